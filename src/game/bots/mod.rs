//! The built-in players. A bot looks at the world and presses a key; it changes nothing.

mod careful;
mod perfect;

use super::{Cell, Direction, Food, Id, Random, Snake, Stream, World};

words! {
    /// Which of the built-in bots plays.
    BotKind { Greedy = "greedy", Careful = "careful", Perfect = "perfect" }
}

/// How many blocked moves a bot remembers. It is enough for every side of a few foods.
const REFUSALS_KEPT: usize = 16;

/// A built-in bot that steers one snake, with what it has learnt about the rules so far.
#[derive(Clone, Debug)]
pub struct Bot {
    pub kind: BotKind,
    random: Random,
    last_move: Option<(Cell, Direction)>,
    /// Moves since the last meal that looked safe but got nowhere: rules can block unseen.
    refused: Vec<(Cell, Direction)>,
    /// Foods that the head has been on since the last meal, and that the rules did not let it eat.
    not_for_it: Vec<Id>,
    meals: u64,
    last_meal_step: u64,
}

impl Bot {
    pub fn new(kind: BotKind, seed: u64) -> Self {
        Self {
            kind,
            random: Random::new(seed, Stream::Bots),
            last_move: None,
            refused: Vec::new(),
            not_for_it: Vec::new(),
            meals: 0,
            last_meal_step: 0,
        }
    }

    /// The key to press for the snake at this position in the world.
    pub fn choose(&mut self, world: &World, index: usize) -> Direction {
        let snake = &world.snakes[index];
        world.grid.effort.add(world.foods.len());
        self.learn(world, snake);
        let choice = match self.kind {
            BotKind::Greedy => self.greedy(world, snake),
            BotKind::Careful => self.careful(world, snake),
            BotKind::Perfect => self
                .perfect(world, snake)
                .or_else(|| self.careful(world, snake)),
        };
        // A cornered bot tries any way that the rules might let it through.
        let direction = choice
            .or_else(|| {
                self.moves(world, snake)
                    .next()
                    .map(|(direction, _)| direction)
            })
            .unwrap_or(snake.direction);
        self.last_move = Some((snake.head(), direction));
        direction
    }

    fn learn(&mut self, world: &World, snake: &Snake) {
        if snake.eaten != self.meals || self.refused.len() >= REFUSALS_KEPT {
            self.meals = snake.eaten;
            self.last_meal_step = world.step;
            self.refused.clear();
            self.not_for_it.clear();
        } else if let Some((from, direction)) = self.last_move
            && from == snake.head()
            && snake.moves > 0
        {
            self.refused.push((from, direction));
        }
        if let Some(food) = world.food_at(snake.head())
            && food.is_passed_over
            && !self.not_for_it.contains(&food.id)
        {
            self.not_for_it.push(food.id);
        }
    }

    fn moves(&self, world: &World, snake: &Snake) -> impl Iterator<Item = (Direction, Cell)> {
        let head = snake.head();
        Direction::ALL.iter().filter_map(move |&direction| {
            let allowed = snake.can_turn(direction) && !self.refused.contains(&(head, direction));
            if !allowed {
                return None;
            }
            Some((direction, world.grid.neighbor(head, direction)?))
        })
    }

    fn safe_moves(&self, world: &World, snake: &Snake) -> impl Iterator<Item = (Direction, Cell)> {
        self.moves(world, snake)
            .filter(|&(_, cell)| world.is_safe(cell))
    }

    /// The safe move nearest to food.
    fn greedy(&self, world: &World, snake: &Snake) -> Option<Direction> {
        let mut moves = [None; 4];
        for (place, (direction, cell)) in moves.iter_mut().zip(self.safe_moves(world, snake)) {
            *place = Some((direction, cell, i32::MAX));
        }
        for food in self.wanted_foods(world) {
            for (_, cell, distance) in moves.iter_mut().flatten() {
                *distance = world.grid.distance(*cell, food.cell).min(*distance);
            }
        }
        let rank = |&(_, cell, distance): &(_, Cell, i32)| (is_threatened(world, cell), distance);
        let best = moves.into_iter().flatten().min_by_key(rank);
        best.map(|(direction, ..)| direction)
    }

    fn wanted_foods<'a>(&self, world: &'a World) -> impl Iterator<Item = &'a Food> {
        let is_wanted = |food: &&Food| food.points() >= 0 && !self.not_for_it.contains(&food.id);
        world.foods.iter().filter(is_wanted)
    }
}

/// Whether a deadly creature could get to the cell in this step.
fn is_threatened(world: &World, cell: Cell) -> bool {
    !world.creatures.is_empty() && world.has_deadly_creature_near(cell, 1)
}
