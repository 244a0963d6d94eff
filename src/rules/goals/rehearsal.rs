//! The throw-away game in which a goal's `score`, `feed`, `press` and `moves` happen.

use std::sync::Arc;

use super::Goal;
use crate::game::food::{self, Wanted};
use crate::game::{
    Button, Cell, Direction, Event, Fate, FoodKind, Id, Input, PlayerButton, Text, Tune, World,
};
use crate::limits;
use crate::problem::Problem;
use crate::rules::Script;
use crate::rules::host::hooks::ScriptHooks;
use crate::rules::host::{Happenings, Host};
use crate::source::Version;
use crate::text::one_line;

/// A slow snake, or one that the rules steer aside, gets this many steps to reach a food.
const STEPS_FOR_A_MEAL: usize = 100;
/// A step in which no Lua runs, in instructions.
const STEP_COST: u64 = 50;

/// Why a goal's game did not get as far as its check.
pub enum Halt {
    /// The rules lack a food or a key. With a sentence that says so.
    Lacks(String),
    Problem(Problem),
}

impl From<Problem> for Halt {
    fn from(problem: Problem) -> Self {
        Self::Problem(problem)
    }
}

pub struct Rehearsal {
    script: Script,
    happenings: Happenings,
    /// Instructions for all that comes after loading.
    allowance: u64,
    work_of_loading: u64,
}

impl Rehearsal {
    pub fn start(rules: &Arc<Version>, seed: u64, allowance: u64) -> Result<Self, Problem> {
        let script = Script::start_trial(rules, seed)?;
        // The message that a game opens with was not reached by anything that the goal did.
        let mut opening = script.take_events();
        opening.retain(|event| !matches!(event, Event::Reached(_)));
        script.host().world.borrow_mut().events.extend(opening);
        let mut rehearsal = Self {
            work_of_loading: script.work_done(),
            script,
            happenings: Happenings::default(),
            allowance,
        };
        rehearsal.note_events();
        Ok(rehearsal)
    }

    pub fn host(&self) -> &Host {
        self.script.host()
    }

    pub fn work_done(&self) -> u64 {
        self.script.work_done() - self.work_of_loading + STEP_COST * self.script.world().step
    }

    pub fn take_happenings(&mut self) -> Happenings {
        std::mem::take(&mut self.happenings)
    }

    /// A sentence about a game that is over, which is often why a goal is not met.
    pub fn how_it_ended(&self) -> Option<String> {
        let world = self.script.world();
        let step = world.step;
        Some(match world.fate()? {
            Fate::Died(cause) => {
                let cause = one_line(cause.word(), 40);
                format!("In this goal's game, the snake died in step {step} ({cause}).")
            }
            Fate::Won | Fate::Finished => format!("This goal's game ended in step {step}."),
        })
    }

    pub fn play(&mut self, goal: &Goal) -> Result<(), Halt> {
        if let Some(score) = goal.score {
            self.set_score(score)?;
        }
        for name in &goal.feed {
            self.feed(name)?;
        }
        for name in &goal.press {
            self.press(name)?;
        }
        for &turn in &goal.moves {
            self.step([turn].into())?;
        }
        Ok(())
    }

    fn set_score(&mut self, score: i64) -> Result<(), Problem> {
        self.host().world.borrow_mut().set_score(0, score);
        self.script.run(|host| {
            ScriptHooks(host).ask_speed()?;
            ScriptHooks(host).ask_message()
        })?;
        self.note_events();
        Ok(())
    }

    /// Done once the head has come to the food, whether or not the rules let it eat.
    fn feed(&mut self, name: &Text) -> Result<(), Halt> {
        let Some(kind) = self.script.world().settings.foods.get(name).cloned() else {
            let name = one_line(name, 40);
            return Err(Halt::Lacks(format!(
                "There is no food called `{name}` yet."
            )));
        };
        let mut served = None;
        for _ in 0..STEPS_FOR_A_MEAL {
            if self.is_over() {
                return Ok(());
            }
            let Some((way, cells)) = clearest_way(&self.script.world()) else {
                break;
            };
            let Some(food) = self.serve(&kind, served, &cells)? else {
                break;
            };
            served = Some(food);
            self.step([Some(way)].into())?;
            let world = self.script.world();
            let food = world.food_index(food).map(|index| &world.foods[index]);
            if food.is_none_or(|food| world.snakes[0].cells().any(|cell| cell == food.cell)) {
                return Ok(());
            }
        }
        let name = one_line(name, 40);
        Err(Halt::Lacks(format!(
            "The snake could not get to the `{name}`."
        )))
    }

    /// Puts the food on the first of these cells, and takes all others off them.
    fn serve(
        &self,
        kind: &Arc<FoodKind>,
        served: Option<Id>,
        cells: &[Cell],
    ) -> Result<Option<Id>, Problem> {
        let world = &self.host().world;
        for &cell in cells {
            let mut world = world.borrow_mut();
            if let Some(index) = world.food_index_at(cell)
                && Some(world.foods[index].id) != served
            {
                world.remove_food(index);
            }
        }
        let wanted = Wanted {
            kind: kind.clone(),
            cell: Some(cells[0]),
            extra: true,
        };
        let food = match served {
            Some(food) => Some(food),
            None => (self.script).run(|host| food::add(world, &ScriptHooks(host), wanted))?,
        };
        // The rules may have moved it since.
        let mut world = world.borrow_mut();
        if let Some(index) = food.and_then(|food| world.food_index(food)) {
            world.move_food(index, cells[0]);
        }
        Ok(food)
    }

    fn press(&mut self, name: &Text) -> Result<(), Halt> {
        let button = Button::from_word(name);
        let keys = self.script.world().snakes[0].spec.keys.clone();
        let turn = match &button {
            Button::Move(direction) => Some(*direction),
            named if keys.iter().any(|binding| binding.button == *named) => None,
            Button::Named(_) => {
                let name = one_line(name, 40);
                return Err(Halt::Lacks(format!("There is no key called `{name}` yet.")));
            }
        };
        let mut input = Input::from([turn]);
        input.presses = Some(vec![PlayerButton { seat: 0, button }]);
        Ok(self.step(input)?)
    }

    fn is_over(&self) -> bool {
        self.script.world().is_over()
    }

    /// Does nothing once the game is over.
    fn step(&mut self, input: Input) -> Result<(), Problem> {
        if self.is_over() {
            return Ok(());
        }
        (self.script).allow_at_most(self.allowance.saturating_sub(self.work_done()));
        self.script.step(&input)?;
        self.note_events();
        Ok(())
    }

    fn note_events(&mut self) {
        let Happenings { said, played } = &mut self.happenings;
        for event in self.script.take_events() {
            match event {
                Event::Said(text) | Event::Reached(text) => said.push(text),
                Event::Played(Tune::Jingle(jingle)) => played.push(jingle.word()),
                Event::Played(Tune::Notes(_)) => played.push("notes"),
                _ => {}
            }
        }
        said.truncate(limits::GOAL_STEPS);
    }
}

/// The way with the most room for one step's moves, and the cells that the head would cross.
/// Straight on is best, and then a right turn, so that a long meal follows the edge of the board.
fn clearest_way(world: &World) -> Option<(Direction, Vec<Cell>)> {
    let snake = &world.snakes[0];
    let moves = snake.pace().ceil().max(1.0) as usize;
    let cells_toward = |way: Direction| -> Vec<Cell> {
        std::iter::successors(Some(snake.head()), |&cell| world.grid.neighbor(cell, way))
            .skip(1)
            .take(moves)
            .take_while(|&cell| world.grid.is_open(cell) && world.is_safe(cell))
            .collect()
    };
    // `Direction::ALL` goes clockwise.
    let clockwise = Direction::ALL.iter().copied().cycle();
    let ways = clockwise.skip_while(|&way| way != snake.direction).take(4);
    ways.filter(|&way| snake.can_turn(way))
        .map(|way| (way, cells_toward(way)))
        .filter(|(_, cells)| !cells.is_empty())
        .min_by_key(|(_, cells)| moves - cells.len())
}
