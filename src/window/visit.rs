//! A look at pupils' work from the wall. The window's workspace is then one in memory, so nothing
//! that the teacher types, saves or scores can reach the pupil's folder or the teacher's own.

use crate::workspace::Workspace;

/// What a teacher has opened from the wall: one pupil's work, or a match of the best bots.
#[derive(Clone, Copy, PartialEq)]
pub enum VisitTarget {
    /// The work on the card at this position.
    Pupil(usize),
    BestBots,
}

/// A teacher's look at work from the wall, with what to go back to when it ends.
pub struct Visit {
    pub of: VisitTarget,
    /// The teacher's own things, put aside until the visit ends.
    pub home: Workspace,
    pub was_teaching: bool,
}
