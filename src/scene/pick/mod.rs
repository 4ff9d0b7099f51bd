//! From pixels back to the puzzle: which sticker is under the pointer, and which layers a drag turns.

mod grab;
mod handle;
mod layers;
mod ray;
#[cfg(test)]
mod tests;

pub(crate) use grab::Grab;
pub(crate) use handle::Handle;
