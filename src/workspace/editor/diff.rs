//! Which lines a change has touched.

use std::collections::BTreeSet;

use similar::{DiffTag, TextDiff};

/// Comparing takes time by the square of this. A longer stretch counts as changed all through.
const MAX_LINES_COMPARED: usize = 2000;

/// Returns the lines of `new`, counted from 1, that are not in `old`.
pub fn changed_lines(old: &str, new: &str) -> BTreeSet<usize> {
    let mut old: Vec<&str> = old.split_inclusive('\n').collect();
    let mut new: Vec<&str> = new.split_inclusive('\n').collect();
    let pairs = old.iter().zip(&new);
    let same_start = pairs.take_while(|(old, new)| old == new).count();
    old.drain(..same_start);
    new.drain(..same_start);
    while !new.is_empty() && old.last() == new.last() {
        old.pop();
        new.pop();
    }
    let line_number = |index: usize| same_start + index + 1;
    if old.len() + new.len() > MAX_LINES_COMPARED {
        return (0..new.len()).map(line_number).collect();
    }
    let diff = TextDiff::configure().diff_slices(&old, &new);
    let changes = diff.ops().iter().filter(|op| op.tag() != DiffTag::Equal);
    let indices = changes.flat_map(|change| change.new_range());
    indices.map(line_number).collect()
}

/// Returns where a place in one text is in another, in bytes, if its whole line is there unchanged.
pub fn same_place(text: &str, place: usize, other: &str) -> Option<usize> {
    let lines: Vec<&str> = text.split('\n').collect();
    let other_lines: Vec<&str> = other.split('\n').collect();
    let index = text[..place].matches('\n').count();
    let other_index = same_line(&lines, index, &other_lines)?;
    let start_of = |lines: &[&str]| lines.iter().map(|line| line.len() + 1).sum::<usize>();
    let column = place - start_of(&lines[..index]);
    Some(start_of(&other_lines[..other_index]) + column)
}

fn same_line(lines: &[&str], index: usize, others: &[&str]) -> Option<usize> {
    let from_end = others.len().checked_sub(lines.len() - index);
    if others.starts_with(&lines[..=index]) {
        return Some(index);
    } else if others.ends_with(&lines[index..]) {
        return from_end;
    } else if lines.len() + others.len() > MAX_LINES_COMPARED {
        return None;
    }
    let diff = TextDiff::configure().diff_slices(lines, others);
    let mut stretches = diff.ops().iter().filter(|op| op.tag() == DiffTag::Equal);
    let same = stretches.find(|same| same.old_range().contains(&index))?;
    Some(same.new_range().start + index - same.old_range().start)
}
