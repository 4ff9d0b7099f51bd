//! The methods that people learn, as lessons: each step has its words, and directs its own picture.

mod beginner;
mod cfop;
mod choice;
mod last_layer;
mod roux;
mod teacher;
#[cfg(test)]
mod tests;
mod words;

pub(super) use choice::solve;
