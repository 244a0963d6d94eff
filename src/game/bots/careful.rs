//! The `careful` bot: the shortest way to food that leaves it room to move.

use super::{Bot, is_threatened};
use crate::game::{Cell, Direction, Snake, World};

const NEVER: u32 = u32::MAX;

/// What lies beyond one move.
struct Outlook {
    /// How many cells the snake could go on to, counted only as far as it needs.
    room: usize,
    steps_to_food: u32,
}

impl Bot {
    pub(super) fn careful(&mut self, world: &World, snake: &Snake) -> Option<Direction> {
        let opening = opening_times(world);
        let mut is_food = vec![false; world.grid.area()];
        for food in self.wanted_foods(world) {
            is_food[world.grid.index(food.cell)] = true;
        }
        // Circling in safety for ever gets nowhere, so long hunger makes the bot bold.
        let is_starving = world.step.saturating_sub(self.last_meal_step) > world.grid.area() as u64;
        let needed = if is_starving {
            1
        } else {
            snake.body.len() + snake.growth as usize + 2
        };

        let moves: Vec<_> = self.safe_moves(world, snake).collect();
        let ranked = moves.into_iter().map(|(direction, cell)| {
            let outlook = self.look(world, cell, opening.clone(), &is_food, needed);
            let is_contested = (world.heads())
                .any(|head| head != snake.head() && world.grid.distance(head, cell) == 1);
            let is_bad_food = world.grid.has_food(cell) && !is_food[world.grid.index(cell)];
            let ways_out = world
                .grid
                .neighbors(cell)
                .filter(|&next| world.grid.is_open(next))
                .count();
            let rank = (
                is_threatened(world, cell),
                needed.saturating_sub(outlook.room),
                is_contested,
                is_bad_food,
                outlook.steps_to_food,
                // Keeping close to walls and bodies leaves the open space in one piece.
                if is_starving { 0 } else { ways_out },
                self.random.bits(),
            );
            (rank, direction)
        });
        ranked
            .min_by_key(|(rank, _)| *rank)
            .map(|(_, direction)| direction)
    }

    /// Spreads out from `start` a step at a time, into cells that are open by the time it gets there.
    fn look(
        &self,
        world: &World,
        start: Cell,
        mut opening: Vec<u32>,
        is_food: &[bool],
        needed: usize,
    ) -> Outlook {
        let grid = &world.grid;
        let mut steps_to_food = NEVER;
        let mut reached = vec![(start, 1)];
        opening[grid.index(start)] = NEVER;
        let mut visited = 0;
        while let Some(&(cell, steps)) = reached.get(visited) {
            visited += 1;
            if is_food[grid.index(cell)] {
                steps_to_food = steps_to_food.min(steps);
            }
            if steps_to_food != NEVER && reached.len() >= needed {
                break;
            }
            for &direction in Direction::ALL {
                if let Some(next) = grid.neighbor(cell, direction)
                    && opening[grid.index(next)] <= steps
                    && !self.refused.contains(&(cell, direction))
                {
                    opening[grid.index(next)] = NEVER;
                    reached.push((next, steps + 1));
                }
            }
        }
        grid.effort.add(grid.area() / 32 + 2 * visited);
        Outlook {
            room: reached.len(),
            steps_to_food,
        }
    }
}

/// For each cell, how many steps pass before it is empty.
fn opening_times(world: &World) -> Vec<u32> {
    world.grid.effort.add(world.grid.tiles().len());
    let mut times = vec![0; world.grid.area()];
    for snake in world.snakes.iter().filter(|snake| snake.is_alive()) {
        world.grid.effort.add(snake.body.len() / 2);
        let delay = u32::try_from(snake.growth).unwrap_or(NEVER);
        for (steps, segment) in (1u32..).zip(snake.body.iter().rev()) {
            times[world.grid.index(segment.cell)] = steps.saturating_add(delay);
        }
    }
    for (&cell, _) in world
        .grid
        .tiles()
        .iter()
        .filter(|(_, tile)| tile.kind.solid)
    {
        times[world.grid.index(cell)] = NEVER;
    }
    for creature in world
        .creatures
        .iter()
        .filter(|creature| creature.kind.deadly)
    {
        times[world.grid.index(creature.cell())] = NEVER;
    }
    times
}
