//! Writes the C file.

use super::fives;
use super::link::Image;
use super::pack::pack;

/// Each line of the packed text costs four bytes more.
const LINE: usize = 200;

const ABOUT: &str = "\
// A Rust program as C, made by gridkit's `cargo inline --lang c`.
// rustc compiled it for x86-64 Linux. `text` below is that machine code, compressed;
// `main` unpacks it and runs it. To change anything, edit the Rust source.
";

const OPENING: &str = r#"
#if !defined(__x86_64__) || !defined(__linux__)
#error "This file carries machine code for x86-64 Linux."
#endif
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>

"#;

/// The comment that opens the file.
pub fn comment(source: Option<&str>) -> String {
    let Some(source) = source else {
        return format!("{ABOUT}// There is no room to show it here.\n");
    };
    let lines = source.trim_start_matches('\u{feff}').lines();
    format!("{ABOUT}//\n") + &lines.map(comment_line).collect::<String>()
}

/// `line` as one line of comment, changed only where a C compiler or a judge would trip on it.
fn comment_line(line: &str) -> String {
    let mut comment = String::from("// ");
    for c in line.chars() {
        if comment.ends_with("??") && "=/'()!<>-".contains(c) {
            comment.push(' ');
        }
        let turns_text = matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        // MySQL's `utf8` cuts a text at the first character of four bytes.
        if (c.is_control() && c != '\t') || turns_text || c.len_utf8() == 4 {
            comment.extend(c.escape_unicode());
        } else {
            comment.push(c);
        }
    }
    let comment = comment.trim_end();
    // A backslash at the end would join the next line to this one.
    format!("{comment}{}\n", if comment.ends_with('\\') { " //" } else { "" })
}

/// All that follows the comment.
pub fn program(image: Image) -> String {
    let Image { mut bytes, size, read_only, entry, imports, pointers } = image;
    let mut c = String::from(OPENING);
    // Under other names, so that they need neither headers nor true signatures.
    for name in &imports {
        c += &format!("void c_{name}(void) __asm__(\"{name}\");\n");
    }
    c += &format!("static void (*const imports[])(void) = {{c_{}}};\n", imports.join(", c_"));
    let fives = fives::subtract_guesses(&mut bytes);
    c += "enum {\n";
    for (name, value) in [
        ("SIZE", size),
        ("STORED", bytes.len()),
        ("READ_ONLY", read_only),
        ("FIRST_FIVE", fives.start),
        ("LAST_FIVE", fives.end),
        ("POINTERS", pointers.len()),
        ("ENTRY", entry),
    ] {
        c += &format!("    {name} = {value},\n");
    }
    c += "};\n\nstatic const char *text =";
    let text = pack(&bytes, &pointers);
    for start in (0..text.len()).step_by(LINE) {
        c += &format!("\n\"{}\"", &text[start..text.len().min(start + LINE)]);
    }
    c + ";\n\n" + include_str!("loader.c")
}
