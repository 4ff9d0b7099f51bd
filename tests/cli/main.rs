//! End-to-end tests, in one binary because each binary is slow to link.

mod snapshot;
mod state;
mod support;
