#![cfg_attr(not(test), allow(dead_code))]

use std::collections::HashMap;

#[cfg_attr(unix, path = "family/one.rs")]
#[cfg_attr(not(unix), path = "family/other.rs")]
pub mod family;

#[cfg(target_os = "none")]
mod absent;

mod only_tests;

#[cfg_attr(not(test), derive(Debug, Default), cfg_attr(all(), derive(Clone)))]
pub struct Tally {
    #[cfg(test)]
    pub unneeded_log: HashMap<u8, Vec<u8>>,
    pub seen: HashMap<u8, u8>,
    #[cfg(feature = "absent")]
    pub unneeded_last: u8
}

#[derive(Debug)]
pub enum Step { #[cfg(test)] UnneededProbe { depth: u8 }, First, Second }

pub fn describe(#[cfg(test)] probe: u8, step: Step) -> u8 {
    #[cfg(test)]
    let unneeded_note = |a: u8, b: u8| a < b;
    #[cfg(test)]
    if true { unneeded_trace() } else { unneeded_trace() }
    #[cfg(test)]
    unneeded_trace();
    let list = [#[cfg(test)] 1, 2, #[cfg(not(test))] 3];
    let more = vec![#[cfg(test)] 1, #[cfg(not(doc))] 10];
    let base = match step {
        #[cfg(test)]
        Step::UnneededProbe { .. } | Step::First => { 99 }
        #[cfg(test)]
        Step::Second => 98,
        other => other as u8,
    };
    #[cfg(test)]
    { 0 }
    #[cfg(not(test))]
    { base + list.iter().chain(&more).sum::<u8>() + if cfg!(any(test, feature = "absent")) { 100 } else { 0 } }
}

#[test]
fn unneeded_test() {}

pub struct Mode;

pub trait Named { fn name(&self) -> &'static str { "trait" } }
impl Named for Mode {}

impl Mode {
    pub fn name(&self) -> &'static str { "inherent" }
}

#[cfg(debug_assertions)]
pub fn mode() -> &'static str { Mode.name() }
#[cfg(not(debug_assertions))]
pub fn mode() -> &'static str { let _ = Named::name(&Mode); "inherent" }
