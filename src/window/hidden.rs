//! The parts of the classroom view that the user has put away.

/// Which parts of the classroom view the user has hidden.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct HiddenPanels {
    pub code: bool,
    /// The tasks, the figures, the plots and the variables.
    pub details: bool,
    pub timeline: bool,
}
