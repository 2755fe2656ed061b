//! The language of the desktop, where no variable tells it.

/// Whether Windows shows its own menus in Korean.
#[cfg(windows)]
pub fn desktop_is_korean() -> bool {
    const PRIMARY_LANGUAGE: u16 = 0x3FF;
    const KOREAN: u16 = 0x12;
    #[link(name = "kernel32")]
    extern "system" {
        fn GetUserDefaultUILanguage() -> u16;
    }
    // SAFETY: this is the function's signature, and it takes nothing.
    let language = unsafe { GetUserDefaultUILanguage() };
    language & PRIMARY_LANGUAGE == KOREAN
}

/// The terminals of Linux and macOS pass the language on in `LANG`.
#[cfg(not(windows))]
pub fn desktop_is_korean() -> bool {
    false
}
