//! Which lines of an old text are which lines of a new one.

use std::ops::Range;

use similar::{DiffTag, TextDiff};

/// Comparing takes time by the square of this. A longer stretch counts as changed all through.
const MAX_LINES_COMPARED: usize = 2000;

/// The lines that two texts have in common. Lines are counted from 1.
pub struct LineMap {
    /// The stretches of lines that are the same, in order.
    stretches: Vec<Stretch>,
    new_lines: usize,
}

struct Stretch {
    old: Range<usize>,
    new: Range<usize>,
}

impl LineMap {
    pub fn between(old: &str, new: &str) -> Self {
        let old: Vec<&str> = old.split('\n').collect();
        let new: Vec<&str> = new.split('\n').collect();
        let is_same = |(old, new): &(&&str, &&str)| old == new;
        let head = old.iter().zip(&new).take_while(is_same).count();
        let from_end = old[head..].iter().rev().zip(new[head..].iter().rev());
        let tail = from_end.take_while(is_same).count();
        let (old_middle, new_middle) = (&old[head..old.len() - tail], &new[head..new.len() - tail]);

        let stretch = |old: usize, new: usize, length: usize| Stretch {
            old: old + 1..old + 1 + length,
            new: new + 1..new + 1 + length,
        };
        let mut stretches = vec![stretch(0, 0, head)];
        if old_middle.len() + new_middle.len() <= MAX_LINES_COMPARED {
            let diff = TextDiff::configure().diff_slices(old_middle, new_middle);
            for same in diff.ops().iter().filter(|op| op.tag() == DiffTag::Equal) {
                let (old, new) = (same.old_range(), same.new_range());
                stretches.push(stretch(head + old.start, head + new.start, old.len()));
            }
        }
        stretches.push(stretch(old.len() - tail, new.len() - tail, tail));
        Self {
            stretches,
            new_lines: new.len(),
        }
    }

    /// Where an old line is now, if it is unchanged.
    pub fn new_line(&self, old: usize) -> Option<usize> {
        let stretch = self
            .stretches
            .iter()
            .find(|stretch| stretch.old.contains(&old))?;
        Some(stretch.new.start + old - stretch.old.start)
    }

    /// Where a new line was, if it is unchanged.
    pub fn old_line(&self, new: usize) -> Option<usize> {
        let stretch = self
            .stretches
            .iter()
            .find(|stretch| stretch.new.contains(&new))?;
        Some(stretch.old.start + new - stretch.new.start)
    }

    /// Where an old line is now, or else the line that stands in its place.
    pub fn nearest_new_line(&self, old: usize) -> usize {
        let earlier = self
            .stretches
            .partition_point(|stretch| stretch.old.start <= old);
        let before = &self.stretches[earlier.saturating_sub(1)];
        let mut line = before.new.start + old.saturating_sub(before.old.start);
        if let Some(after) = self
            .stretches
            .get(earlier)
            .filter(|_| old >= before.old.end)
        {
            line = line.min(after.new.start - 1).max(before.new.end);
        }
        line.clamp(1, self.new_lines.max(1))
    }

    /// The new lines that were not in the old text.
    pub fn changed_lines(&self) -> impl Iterator<Item = usize> {
        self.stretches
            .windows(2)
            .flat_map(|pair| pair[0].new.end..pair[1].new.start)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_are_followed_through_insertions_changes_and_deletions() {
        let map = LineMap::between("a\nb\nc\nd\ne\nf", "new\na\nB\nc\nf");
        let new_lines = Vec::from_iter((1..=6).map(|line| map.new_line(line)));
        assert_eq!(new_lines, [Some(2), None, Some(4), None, None, Some(5)]);
        assert_eq!(
            Vec::from_iter((1..=6).map(|line| map.nearest_new_line(line))),
            [2, 3, 4, 5, 5, 5]
        );
        assert_eq!((map.old_line(1), map.old_line(4)), (None, Some(3)));
        assert_eq!(Vec::from_iter(map.changed_lines()), [1, 3]);
    }
}
