//! When a game is over, and how it ended.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::{Cause, Cell, Edition, Snake, Text, Tile, World};

/// How a game ended: whether it was won, and any last words from the script.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ending {
    pub won: bool,
    /// The text that a script gave to `game:finish`.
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
pub enum WinArea {
    CellByCell,
    /// The rules choose its next cell, which may be in another room.
    Anywhere,
}

/// Ends the game if no player is alive, a match has stalled or the board is full. An open menu puts
/// that off, since its answer may bring a player back.
pub fn judge_ending(world: &mut World, reach: WinArea) {
    if world.is_over() || world.agenda.has_menu() {
        return;
    }
    let is_playing = |snake: &&Snake| snake.is_player() || snake.spec.bot_name.is_some();
    let mut players = world.snakes.iter().filter(is_playing);
    if !players.any(|snake| snake.is_alive()) || is_stalled_match(world) {
        world.finish(Ending {
            won: false,
            text: None,
        });
    } else if is_full(world, reach) {
        world.finish(Ending {
            won: true,
            text: None,
        });
    }
}

/// Bots that go round in circles would never let a match find its winner.
fn is_stalled_match(world: &World) -> bool {
    let steps_to_cross_every_cell = world.grid.area() as u64;
    world.step - world.last_meal_step > steps_to_cross_every_cell
        && !world.foods.is_empty()
        && world.settings.is_bot_match()
}

/// Whether living snakes cover all the ground that the board gave them at its start.
fn is_full(world: &World, reach: WinArea) -> bool {
    let grid = &world.grid;
    // With no tiles, all the ground is in one piece.
    if grid.tiles().is_empty() && !grid.has_no_free_cell() {
        return false;
    }
    let has_room = |head| grid.neighbors(head).any(|cell| grid.is_open(cell));
    if world.heads().any(has_room) {
        return false;
    }
    if world
        .snakes
        .iter()
        .any(|snake| snake.on_board && !snake.is_alive())
    {
        return false;
    }
    let mut pending: Vec<Cell> = world.heads().collect();
    let mut seen = HashSet::new();
    while let Some(cell) = pending.pop() {
        for next in grid.neighbors(cell) {
            if grid.segments_on(next) == 0 {
                let Some(wall) = lasting_wall_at(world, next) else {
                    return false;
                };
                if is_part_of_the_board(world, wall, reach) {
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

fn lasting_wall_at(world: &World, cell: Cell) -> Option<&Tile> {
    let tile = world.grid.tiles().get(&cell)?;
    (tile.kind.solid && tile.kind.lifetime.is_none()).then_some(tile)
}

/// Ground behind any other wall still counts, so that walling yourself in is no win.
fn is_part_of_the_board(world: &World, wall: &Tile, reach: WinArea) -> bool {
    let is_from_the_start = wall.from_map || wall.born == 0;
    (is_from_the_start && reach == WinArea::CellByCell) || world.edition == Edition::First
}
