//! Reads just enough of a Java file to compile and start it.

/// The names that are needed to compile and start a source file.
#[derive(Default)]
pub struct Outline<'a> {
    /// Empty, or ending in a dot.
    pub package: String,
    pub public: Option<&'a str>,
    /// The top-level class that has a `main` method. If several do, `Main` or else the public one.
    pub main: Option<&'a str>,
}

impl<'a> Outline<'a> {
    pub fn of(text: &'a str) -> Self {
        let tokens = tokens(text);
        let mut outline = Self::default();
        let (mut depth, mut public, mut class) = (0, false, None);
        for start in 0..tokens.len() {
            match (depth, &tokens[start..]) {
                (_, ["{", ..]) => depth += 1,
                (_, ["}", ..]) => depth -= 1,
                (0, ["package", rest @ ..]) => {
                    outline.package.extend(rest.iter().copied().take_while(|&token| token != ";"));
                    outline.package.push('.');
                }
                (0, ["public", ..]) => public = true,
                (0, ["class" | "enum" | "interface" | "record", name, ..])
                    if name.starts_with(is_name_part) =>
                {
                    class = Some(*name);
                    if std::mem::take(&mut public) {
                        outline.public = class;
                    }
                }
                (1, ["void", "main", "(", ..])
                    if outline.main.is_none()
                        || class == Some("Main")
                        || class == outline.public && outline.main != Some("Main") =>
                {
                    outline.main = class;
                }
                _ => {}
            }
        }
        outline
    }
}

/// The words and punctuation of `text`, without comments and literals.
fn tokens(mut text: &str) -> Vec<&str> {
    const SKIPPED: [(&str, &str); 5] =
        [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
    let mut tokens = Vec::new();
    while let Some(first) = text.chars().next() {
        if let Some((open, close)) = SKIPPED.iter().find(|(open, _)| text.starts_with(open)) {
            text = after(&text[open.len()..], close, first != '/');
            continue;
        }
        let word = text.find(|c| !is_name_part(c)).unwrap_or(text.len());
        let (token, rest) = text.split_at(word.max(first.len_utf8()));
        tokens.extend((!first.is_whitespace()).then_some(token));
        text = rest;
    }
    tokens
}

/// What follows the first `close` in `text`.
fn after<'a>(text: &'a str, close: &str, has_escapes: bool) -> &'a str {
    let mut chars = text.chars();
    loop {
        if let Some(rest) = chars.as_str().strip_prefix(close) {
            return rest;
        }
        match chars.next() {
            Some('\\') if has_escapes => _ = chars.next(),
            Some(_) => {}
            None => return "",
        }
    }
}

fn is_name_part(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}
