//! Whether the user reads Korean or English.

use std::env;

use crate::platform;

/// The variables that name the language, the strongest first.
const VARIABLES: [&str; 4] = ["GRIDKIT_LANG", "LC_ALL", "LC_MESSAGES", "LANG"];

/// Whether rules, summaries and advice are to be in Korean.
pub fn korean() -> bool {
    let set = |name| env::var(name).ok().filter(|value| !value.is_empty());
    VARIABLES.into_iter().find_map(set).map_or_else(platform::desktop_is_korean, |locale| {
        let language = locale.split(['_', '-', '.']).next().unwrap_or_default();
        ["ko", "korean"].iter().any(|name| name.eq_ignore_ascii_case(language))
    })
}

/// Whichever of the two the user reads.
pub fn translated<T>(english: T, in_korean: T) -> T {
    if korean() {
        in_korean
    } else {
        english
    }
}
