//! What a code editor does beyond a plain text field. Places are counted in characters.

const INDENT: &str = "  ";

fn byte_at(text: &str, place: usize) -> usize {
    text.char_indices()
        .nth(place)
        .map_or(text.len(), |(at, _)| at)
}

/// Drops the carriage returns that a paste brings, and gives a new line the indent of the one
/// above. Returns where the cursor is afterwards.
pub fn tidy(text: &mut String, cursor: usize, is_enter: bool) -> usize {
    let split = byte_at(text, cursor);
    let mut before = text[..split].replace('\r', "");
    if let Some(above) = before
        .strip_suffix('\n')
        .filter(|_| is_enter)
        .and_then(|it| it.rsplit('\n').next())
    {
        let indent = above[..above.len() - above.trim_start().len()].to_owned();
        before += &indent;
    }
    let cursor = before.chars().count();
    *text = before + &text[split..];
    cursor
}

/// Tab, or with `is_back` Shift+Tab: moves each selected line in or out. Returns the new selection.
pub fn indent(text: &mut String, [start, end]: [usize; 2], is_back: bool) -> [usize; 2] {
    if start == end && !is_back {
        text.insert_str(byte_at(text, start), INDENT);
        return [start + INDENT.len(); 2];
    }
    let lines = text[..byte_at(text, start)]
        .rfind('\n')
        .map_or(0, |at| at + 1)..byte_at(text, end);
    let shift = |line: &str| {
        if is_back {
            line.strip_prefix(INDENT).unwrap_or(line).into()
        } else {
            format!("{INDENT}{line}")
        }
    };
    let shifted: String = text[lines.clone()]
        .split_inclusive('\n')
        .map(shift)
        .collect();
    let first = text[..lines.start].chars().count();
    text.replace_range(lines, &shifted);
    let last = first + shifted.chars().count();
    [if start == end { last } else { first }, last]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tab_moves_lines_and_never_deletes_them() {
        let mut text = String::from("é\nb\nc\n");
        assert_eq!(
            (indent(&mut text, [1, 4], false), &*text),
            ([0, 8], "  é\n  b\nc\n")
        );
        assert_eq!(
            (indent(&mut text, [7, 7], true), &*text),
            ([5, 5], "  é\nb\nc\n")
        );
        assert_eq!(
            (indent(&mut text, [6, 6], false), &*text),
            ([8, 8], "  é\nb\n  c\n")
        );
    }

    #[test]
    fn a_new_line_keeps_its_indent_and_a_paste_loses_its_carriage_returns() {
        let mut text = String::from("a\r\n  b\nend");
        assert_eq!((tidy(&mut text, 7, true), &*text), (8, "a\n  b\n  end"));
    }
}
