//! A look at pupils' work from the wall. The window's workspace is then one in memory, so nothing
//! that the teacher types, saves or scores can reach the pupil's folder or the teacher's own.

use crate::workspace::Workspace;

#[derive(Clone, Copy, PartialEq)]
pub enum Visited {
    /// The card at this place.
    Pupil(usize),
    BestBots,
}

pub struct Visit {
    pub of: Visited,
    /// The teacher's own things, put aside until the visit ends.
    pub home: Workspace,
    pub was_teaching: bool,
}
