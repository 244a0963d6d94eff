//! The parts of the classroom view that the user has put away.

#[derive(Clone, Copy, Default, PartialEq)]
pub struct HiddenPanels {
    pub code: bool,
    /// The tasks, the figures, the plots and the variables.
    pub details: bool,
    pub timeline: bool,
}
