//! What a code editor does beyond a plain text field. Places are counted in characters.

use std::ops::Range;

const INDENT: &str = "  ";

#[derive(Clone, Copy, PartialEq)]
pub enum Shift {
    In,
    Out,
}

fn byte_at(text: &str, place: usize) -> usize {
    match text.char_indices().nth(place) {
        Some((byte, _)) => byte,
        None => text.len(),
    }
}

/// A paste can bring them. Returns where the cursor is afterwards.
pub fn drop_carriage_returns(text: &mut String, cursor: usize) -> usize {
    let split = byte_at(text, cursor);
    let dropped = text[..split].matches('\r').count();
    text.retain(|character| character != '\r');
    cursor - dropped
}

/// Gives a line that has just begun the indent of the one above. Returns where the cursor is.
pub fn copy_indent(text: &mut String, cursor: usize) -> usize {
    let split = byte_at(text, cursor);
    let Some(before) = text[..split].strip_suffix('\n') else {
        return cursor;
    };
    let above = before.rsplit('\n').next().unwrap_or_default();
    let spaces = above
        .chars()
        .take_while(|character| character.is_whitespace());
    let indent: String = spaces.collect();
    text.insert_str(split, &indent);
    cursor + indent.chars().count()
}

/// Tab or Shift+Tab: moves each selected line in or out. Returns the new selection.
pub fn shift_lines(text: &mut String, selection: Range<usize>, shift: Shift) -> Range<usize> {
    let start = byte_at(text, selection.start);
    if selection.is_empty() && shift == Shift::In {
        text.insert_str(start, INDENT);
        let cursor = selection.start + INDENT.len();
        return cursor..cursor;
    }
    let line_start = text[..start].rfind('\n').map_or(0, |newline| newline + 1);
    let lines = line_start..byte_at(text, selection.end);
    let mut shifted = String::new();
    for line in text[lines.clone()].split_inclusive('\n') {
        match shift {
            Shift::In => shifted += &format!("{INDENT}{line}"),
            Shift::Out => shifted += line.strip_prefix(INDENT).unwrap_or(line),
        }
    }
    text.replace_range(lines, &shifted);

    let first = text[..line_start].chars().count();
    let last = first + shifted.chars().count();
    if selection.is_empty() {
        last..last
    } else {
        first..last
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tab_moves_lines_and_never_deletes_them() {
        let mut text = String::from("é\nb\nc\n");
        assert_eq!(shift_lines(&mut text, 1..4, Shift::In), 0..8);
        assert_eq!(text, "  é\n  b\nc\n");
        assert_eq!(shift_lines(&mut text, 7..7, Shift::Out), 5..5);
        assert_eq!(text, "  é\nb\nc\n");
        assert_eq!(shift_lines(&mut text, 6..6, Shift::In), 8..8);
        assert_eq!(text, "  é\nb\n  c\n");
    }

    #[test]
    fn a_new_line_keeps_its_indent_and_a_paste_loses_its_carriage_returns() {
        let mut text = String::from("a\r\n  b\nend");
        assert_eq!(drop_carriage_returns(&mut text, 7), 6);
        assert_eq!(copy_indent(&mut text, 6), 8);
        assert_eq!(text, "a\n  b\n  end");
    }
}
