//! How often a snake or a creature moves.

/// The part of a move that is left over from earlier steps.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stride(f64);

impl Stride {
    /// The whole moves that are due in this step, at `pace` moves a step.
    pub fn take_moves(&mut self, pace: f64) -> usize {
        // Ten tenths add up to just under 1.
        const ROUNDING: f64 = 1e-9;
        self.0 += pace;
        let moves = (self.0 + ROUNDING) as usize;
        self.0 -= moves as f64;
        moves
    }
}
