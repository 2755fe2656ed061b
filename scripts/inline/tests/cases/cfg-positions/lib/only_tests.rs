#![cfg(test)]

mod unneeded_missing;
