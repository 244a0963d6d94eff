//! When a game is over, and how it ended.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::{Cause, Cell, Edition, Event, Snake, Text, Tile, World};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ending {
    pub won: bool,
    /// A script's own verdict.
    pub text: Option<Text>,
}

/// How a game ended for the first player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fate {
    Won,
    Died(Cause),
    /// A script ended it, with the snake alive.
    Finished,
}

/// Where the rules let a snake get to, and so what it must fill to win.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    CellByCell,
    /// The rules choose its next cell, which may be in another room.
    Anywhere,
}

impl World {
    pub fn is_over(&self) -> bool {
        self.ending.is_some()
    }

    /// The one answer to how a game ended, for the window and every command. `None` while it goes on.
    pub fn fate(&self) -> Option<Fate> {
        if self.ending.as_ref()?.won {
            return Some(Fate::Won);
        }
        Some(match &self.snakes[0].cause_of_death {
            Some(cause) => Fate::Died(cause.clone()),
            None => Fate::Finished,
        })
    }

    /// A script's own last word, or else the message that the score has reached.
    pub fn verdict(&self) -> Option<&Text> {
        let last_word = self.ending.as_ref().and_then(|ending| ending.text.as_ref());
        last_word.or(self.message.as_ref())
    }

    /// The first ending stands.
    pub fn finish(&mut self, ending: Ending) {
        if !self.is_over() {
            self.events.push(Event::Finished(ending.clone()));
            self.ending = Some(ending);
        }
    }

    /// Ends the game if no player is alive, a match has stalled or the board is full.
    pub fn judge_ending(&mut self, reach: Reach) {
        if self.is_over() {
            return;
        }
        let is_playing = |snake: &&Snake| snake.is_player() || snake.spec.bot_name.is_some();
        let mut players = self.snakes.iter().filter(is_playing);
        if !players.any(|snake| snake.is_alive()) || self.is_stalled_match() {
            self.finish(Ending {
                won: false,
                text: None,
            });
        } else if self.is_full(reach) {
            self.finish(Ending {
                won: true,
                text: None,
            });
        }
    }

    /// Bots that go round in circles would never let a match find its winner.
    fn is_stalled_match(&self) -> bool {
        let steps_to_cross_every_cell = self.grid.area() as u64;
        self.step - self.last_meal_step > steps_to_cross_every_cell
            && !self.foods.is_empty()
            && self.settings.is_bot_match()
    }

    /// Whether living snakes cover all the ground that the board gave them at its start.
    fn is_full(&self, reach: Reach) -> bool {
        let grid = &self.grid;
        // With no tiles, all the ground is in one piece.
        if grid.tiles().is_empty() && !grid.is_crammed() {
            return false;
        }
        let has_room = |head| grid.neighbors(head).any(|cell| grid.is_open(cell));
        if self.heads().any(has_room) {
            return false;
        }
        if self
            .snakes
            .iter()
            .any(|snake| snake.on_board && !snake.is_alive())
        {
            return false;
        }
        let mut pending: Vec<Cell> = self.heads().collect();
        let mut seen = HashSet::new();
        while let Some(cell) = pending.pop() {
            for next in grid.neighbors(cell) {
                if grid.segments_on(next) == 0 {
                    let Some(wall) = self.lasting_wall_at(next) else {
                        return false;
                    };
                    if self.is_part_of_the_board(wall, reach) {
                        continue;
                    }
                }
                if seen.insert(next) {
                    pending.push(next);
                }
            }
        }
        true
    }

    fn lasting_wall_at(&self, cell: Cell) -> Option<&Tile> {
        let tile = self.grid.tiles().get(&cell)?;
        (tile.kind.solid && tile.kind.lifetime.is_none()).then_some(tile)
    }

    /// Ground behind any other wall still counts, so that walling yourself in is no win.
    fn is_part_of_the_board(&self, wall: &Tile, reach: Reach) -> bool {
        let is_from_the_start = wall.from_map || wall.born == 0;
        (is_from_the_start && reach == Reach::CellByCell) || self.edition == Edition::First
    }
}
