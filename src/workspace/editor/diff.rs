//! Which lines a change has touched.

use std::collections::BTreeSet;

use crate::source::line_map::LineMap;
use crate::text::line_around;

/// Returns the lines of `new`, counted from 1, that are not in `old`.
pub fn changed_lines(old: &str, new: &str) -> BTreeSet<usize> {
    LineMap::between(old, new).changed_lines().collect()
}

/// Returns where a place in one text is in another, in bytes, if its whole line is there unchanged.
pub fn same_place(text: &str, place: usize, other: &str) -> Option<usize> {
    let line = text[..place].matches('\n').count() + 1;
    let other_line = LineMap::between(text, other).new_line(line)?;
    let earlier_lines = other.split_inclusive('\n').take(other_line - 1);
    let column = place - line_around(text, place).start;
    Some(earlier_lines.map(str::len).sum::<usize>() + column)
}
