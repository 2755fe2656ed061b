//! The judge through its command line, and every problem on its cases.

mod bad_input;
mod bench;
mod cases;
mod checkout;
mod json;
mod languages;
mod limits;
mod new;
mod practice;
mod problems;
mod replay;
mod report;
mod stress;
mod support;
mod usage;
