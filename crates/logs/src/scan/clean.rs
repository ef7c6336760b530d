//! Takes off what terminals, mail and bad transfers add to a log.

/// Appends `raw` without colours, mail quotes, control characters and invalid bytes. Line feeds are kept, so
/// lines can still be counted; a carriage return survives only where it ends a line by itself.
pub(super) fn clean(raw: &[u8], out: &mut String) {
    for chunk in raw.utf8_chunks() {
        let mut rest = chunk.valid();
        while !rest.is_empty() {
            if out.is_empty() || out.ends_with(['\n', '\r']) {
                let quotes = rest.len() - rest.trim_start_matches(['>', ' ']).len();
                rest = &rest[rest[..quotes].rfind('>').map_or(0, |last| last + 1)..];
            }
            let plain = rest.bytes().position(|byte| !(b' '..0x7f).contains(&byte)).unwrap_or(rest.len());
            out.push_str(&rest[..plain]);
            let mut after = rest[plain..].chars();
            match after.next() {
                Some('\x1b') => {
                    let (next, marks_a_match) = skip_escapes(&rest[plain..]);
                    let in_a_word = |c: char| c.is_ascii_alphanumeric();
                    // A change of colour between two letters is where a line end was lost, unless grep made it.
                    out.extend(
                        (!marks_a_match && out.ends_with(in_a_word) && next.starts_with(in_a_word))
                            .then_some(' '),
                    );
                    after = next.chars();
                }
                Some('\r') if after.as_str().starts_with(['\r', '\n']) => {}
                Some(end @ ('\r' | '\n')) => out.push(end),
                Some(space) if space.is_whitespace() => out.push(' '),
                Some('\u{feff}' | '\u{200b}' | '\u{fffd}') | None => {}
                Some(other) => out.extend(Some(other).filter(|other| !other.is_control())),
            }
            rest = after.as_str();
        }
    }
}

/// Skips control sequences such as `ESC [1;31m`, and says whether they end as grep's do.
fn skip_escapes(mut text: &str) -> (&str, bool) {
    let mut erases = false;
    while let Some(sequence) = text.strip_prefix('\x1b') {
        text = sequence.strip_prefix(['[', '(']).map_or(sequence, |sequence| {
            let last = sequence.trim_start_matches(|c| ('0'..='?').contains(&c));
            erases = last.starts_with('K');
            last.strip_prefix(|c| ('@'..='~').contains(&c)).unwrap_or(last)
        });
    }
    (text, erases)
}
