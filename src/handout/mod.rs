//! Things to print and to hand out: a film as a sheet of steps, and a sheet of algorithms.

mod algs;
mod pages;
mod steps;

pub(crate) use algs::{AlgSheet, PageMedia, ShownAlg, ShownCase};
pub(crate) use steps::{Each, StepSheet};
