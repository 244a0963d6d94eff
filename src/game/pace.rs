//! How often a snake or a creature moves, and where it is shown between its moves.

use serde::{Deserialize, Serialize};

use crate::limits;

/// How many of its last moves a thing remembers, so that it can be shown gliding along them.
pub const REMEMBERED_MOVES: usize = limits::PACE as usize + 2;

/// Turns a pace into whole moves, by keeping the part of a move that earlier steps left over.
#[derive(Clone, Copy, Debug, Default)]
pub struct MoveCounter(f64);

impl MoveCounter {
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

/// How far behind its real cell a moving thing is drawn. Moves are whole cells, so a thing must lag
/// a little to be shown at an even pace. No rule depends on this.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Glide {
    moves: u32,
    /// The lag in cells. It is below 0 in a step that has had time to spare.
    behind: f32,
}

impl Glide {
    pub(super) fn begin_step(&mut self, pace: f64) {
        self.behind = self.lag() - pace as f32;
    }

    pub(super) fn note_move(&mut self) {
        self.moves = self.moves.wrapping_add(1);
        self.behind += 1.0;
    }

    /// How many cells behind the thing is drawn at the end of the step.
    pub fn lag(self) -> f32 {
        self.behind.max(0.0)
    }

    pub fn moves_since(self, before: Self) -> usize {
        self.moves.wrapping_sub(before.moves) as usize
    }

    /// Whether a whole move was due in this step, and was not made.
    pub fn is_held_up(self) -> bool {
        self.behind <= -1.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_pace_is_shown_evenly_and_less_than_a_cell_behind() {
        for pace in [0.1, 0.3, 0.5, 0.75, 1.0, 1.5, 3.0, 9.9] {
            let mut move_counter = MoveCounter::default();
            let mut glide = Glide::default();
            for step in 0..60 {
                let before = glide;
                glide.begin_step(pace);
                (0..move_counter.take_moves(pace)).for_each(|_| glide.note_move());

                let shown_way = before.lag() + glide.moves_since(before) as f32 - glide.lag();
                assert!(glide.lag() < 1.0, "{pace}");
                assert!(
                    step < 20 || (shown_way - pace as f32).abs() < 1e-3,
                    "{pace}"
                );
            }
        }
    }
}
