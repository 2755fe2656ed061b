//! The judge through its command line, and every problem on its cases.

mod advice;
mod bad_input;
mod bench;
mod cases;
mod checkout;
mod compilers;
mod files;
mod json;
mod languages;
mod limits;
mod machine;
mod mistakes;
mod new;
mod practice;
mod problems;
mod processes;
mod replay;
mod report;
mod sites;
mod stress;
mod support;
mod terminal;
mod usage;
