//! Which lines a change has touched.

use std::collections::BTreeSet;

use similar::{DiffTag, TextDiff};

/// Comparing takes time by the square of this. A longer stretch counts as changed all through.
const MOST_LINES_COMPARED: usize = 2000;

/// The lines of `new`, counted from 1, that are not in `old`.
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
    if old.len() + new.len() > MOST_LINES_COMPARED {
        return (0..new.len()).map(line_number).collect();
    }
    let diff = TextDiff::configure().diff_slices(&old, &new);
    let changes = diff.ops().iter().filter(|op| op.tag() != DiffTag::Equal);
    let indices = changes.flat_map(|change| change.new_range());
    indices.map(line_number).collect()
}
