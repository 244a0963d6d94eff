//! The throw-away game of a pupil's rules that one goal plays.

use std::sync::Arc;

use super::ways::{ClearPath, cells_toward, clearest_way};
use crate::api::goals::GOAL_SEED;
use crate::game::{
    Arrangement, Button, Cell, Direction, Event, Fate, FoodKind, GoalStaging, Id, Input,
    PlayerButton, StagedStep, Text, World,
};
use crate::language::{Message, message};
use crate::limits;
use crate::problem::Problem;
use crate::rules::Script;
use crate::rules::host::{GoalCommand, Host, PastEvent, Restart};
use crate::source::{GuestBot, SourceFile, Version, builtin};
use crate::text::one_line;

/// A slow snake, or one that the rules steer aside, gets this many steps to reach a thing.
const STEPS_TO_REACH: usize = 100;
/// A step in which no Lua runs, in instructions.
const STEP_COST: u64 = 50;
/// The file name of the Lua that `play:restart_with` adds. A card names the goal's line instead.
pub const ADDED_LUA: &str = "the goal's own rules";

/// Why a goal's game cannot go on.
#[derive(Clone)]
pub enum PlayError {
    /// The rules lack a food, a key or a bot, and this sentence says so.
    Lacks(Message),
    Problem(Problem),
}

impl From<Problem> for PlayError {
    fn from(problem: Problem) -> Self {
        Self::Problem(problem)
    }
}

/// The throw-away game of a pupil's rules that one goal plays, with all that has happened in it.
pub struct GoalRun {
    rules: Arc<Version>,
    script: Script,
    history: Vec<PastEvent>,
    inputs: Vec<Input>,
    /// What has been arranged since the last step.
    arrangements: Vec<Arrangement>,
    /// A sentence about the latest thing that the snake could not get to.
    out_of_reach: Option<Message>,
    /// How many instructions may be spent after the first load.
    allowance: u64,
    work_of_first_load: u64,
    work_of_earlier_games: u64,
}

/// All that is needed to play a goal's game again. If the goal has restarted it, this is the last.
pub struct GoalRecording {
    pub version: Arc<Version>,
    pub seed: u64,
    pub inputs: Vec<Input>,
}

impl GoalRun {
    pub fn start(rules: &Arc<Version>, allowance: u64) -> Result<Self, Problem> {
        let script = Script::start_without_saves(rules, GOAL_SEED)?;
        let mut run = Self {
            rules: script.version(),
            work_of_first_load: script.work_done(),
            work_of_earlier_games: 0,
            script,
            history: Vec::new(),
            inputs: Vec::new(),
            arrangements: Vec::new(),
            out_of_reach: None,
            allowance,
        };
        run.note_opening();
        Ok(run)
    }

    pub fn host(&self) -> &Host {
        self.script.host()
    }

    pub fn history(&self) -> &[PastEvent] {
        &self.history
    }

    pub fn recording(&self) -> GoalRecording {
        let mut inputs = self.inputs.clone();
        // An arrangement shows only with the step that follows it.
        if !self.arrangements.is_empty() && !self.is_over() {
            inputs.push(staged(
                Input::default(),
                self.arrangements.clone(),
                GoalStaging::Waiting,
            ));
        }
        GoalRecording {
            version: self.script.version(),
            seed: self.script.world().seed,
            inputs,
        }
    }

    pub fn work_done(&self) -> u64 {
        self.work_of_earlier_games + self.work_of_this_game() - self.work_of_first_load
    }

    fn work_of_this_game(&self) -> u64 {
        self.script.work_done() + STEP_COST * self.script.world().step
    }

    /// A sentence about a game that is over or a snake that is shut in, which is often why a goal
    /// is not met.
    pub fn what_went_wrong(&self) -> Option<Message> {
        let world = self.script.world();
        let step = world.step;
        Some(match world.fate() {
            Some(Fate::Died(cause)) => {
                let cause = one_line(cause.word(), 40);
                message!("unmet-snake-died", step, cause)
            }
            Some(Fate::Won | Fate::Finished) => message!("unmet-game-ended", step),
            None => self.out_of_reach.clone()?,
        })
    }

    /// What went wrong, if that has kept the snake from something that the goal served it.
    pub fn why_cut_short(&self) -> Option<Message> {
        self.out_of_reach
            .as_ref()
            .and_then(|_| self.what_went_wrong())
    }

    pub fn is_over(&self) -> bool {
        self.script.world().is_over()
    }

    /// Does one thing to the game, and says whether it could be done.
    pub fn play(&mut self, play: &GoalCommand) -> Result<bool, PlayError> {
        // Whatever the check has printed is no part of the game.
        self.script.take_events();
        match play {
            GoalCommand::SetScore(score) => self.set_score(*score),
            GoalCommand::Feed(name) => self.feed(name),
            GoalCommand::Press(name) => self.press(name),
            GoalCommand::Answer(choice) => self.answer(choice),
            GoalCommand::Click(cell) => {
                let mut input = Input::default();
                input.click(*cell);
                Ok(self.step(input, GoalStaging::Waiting)?)
            }
            GoalCommand::Move(key) => Ok(self.step([*key].into(), GoalStaging::None)?),
            GoalCommand::Wait => Ok(self.step(Input::default(), GoalStaging::Waiting)?),
            GoalCommand::Meet(name) => self.meet(name),
            GoalCommand::Restart(how) => self.restart(how),
        }
    }

    fn restart(&mut self, how: &Restart) -> Result<bool, PlayError> {
        let mut rules = Version::clone(&self.rules);
        let seed = match how {
            Restart::OnSeed(seed) => *seed,
            Restart::With(lua, seed) => {
                let file = Arc::new(SourceFile::new(ADDED_LUA, lua));
                rules.required.insert(ADDED_LUA.into(), Some(file));
                rules.added.push(ADDED_LUA.into());
                *seed
            }
            Restart::AsBot(seed) => {
                rules = Version::around(builtin::classic().file.clone());
                rules.bots.push(GuestBot {
                    name: "bot".into(),
                    files: self.rules.clone(),
                });
                *seed
            }
        };
        let started = Script::start_without_saves(&Arc::new(rules), seed).map_err(Problem::from);
        let entered = started.and_then(|script| script.check_league_entry().map(|()| script));
        let script = entered.map_err(|problem| match how {
            // These files have loaded as rules, so all that they can lack is a bot.
            Restart::AsBot(_) => PlayError::Lacks(problem.sentence),
            Restart::OnSeed(_) | Restart::With(..) => PlayError::Problem(problem),
        })?;
        self.work_of_earlier_games += self.work_of_this_game();
        self.script = script;
        self.out_of_reach = None;
        self.note_opening();
        Ok(true)
    }

    fn set_score(&mut self, score: i64) -> Result<bool, PlayError> {
        self.arrange(Arrangement::SetScore(score))?;
        Ok(true)
    }

    /// Feeds the snake a food. That is done once the head has come to it, even if the rules do not
    /// let the snake eat.
    fn feed(&mut self, name: &Text) -> Result<bool, PlayError> {
        let kind = self.script.world().settings.foods.get(name).cloned();
        let kind = kind.ok_or_else(|| lacks(name, |name| message!("unmet-no-food", name)))?;
        let mut served = None;
        for _ in 0..STEPS_TO_REACH {
            let Some(way) = self.way_ahead() else {
                break;
            };
            let Some(food) = self.serve(&kind, served, &way.cells)? else {
                break;
            };
            served = Some(food);
            self.step(steering(way.direction), GoalStaging::Sheltered)?;
            let world = self.script.world();
            let food = world.food_index(food).map(|index| &world.foods[index]);
            if food.is_none_or(|food| world.snakes[0].cells().any(|cell| cell == food.cell)) {
                return Ok(true);
            }
        }
        Ok(self.give_up_on(name))
    }

    /// Puts the food on the first of these cells, and takes all others off them.
    fn serve(
        &mut self,
        kind: &Arc<FoodKind>,
        served: Option<Id>,
        cells: &[Cell],
    ) -> Result<Option<Id>, Problem> {
        self.clear_food(cells.to_vec(), served)?;
        let (name, cell) = (kind.name.clone(), cells[0]);
        let food = match served {
            Some(food) => Some(food),
            None => self.arrange(Arrangement::AddFood { name, cell })?,
        };
        // The rules may have moved it since.
        if let Some(food) = food {
            self.arrange(Arrangement::MoveFood { food, cell })?;
        }
        Ok(food)
    }

    fn clear_food(&mut self, cells: Vec<Cell>, spared: Option<Id>) -> Result<(), Problem> {
        self.arrange(Arrangement::ClearFood { cells, spared })
            .map(drop)
    }

    /// Has the snake meet a creature or a tile. That is done once the head has come to it, or the
    /// game has ended on the way.
    fn meet(&mut self, name: &Text) -> Result<bool, PlayError> {
        let settings = self.script.world().settings.clone();
        if !settings.creatures.contains_key(name) && !settings.tiles.contains_key(name) {
            return Err(lacks(name, |name| {
                message!("unmet-no-creature-or-tile", name)
            }));
        }
        let Some(way) = self.way_ahead() else {
            return Ok(self.give_up_on(name));
        };
        self.clear_food(way.cells.clone(), None)?;
        self.arrange(Arrangement::PutInTheWay {
            name: name.clone(),
            cell: way.cells[0],
            facing: way.direction.opposite(),
        })?;
        let travelled = self.script.world().snakes[0].travelled;
        for _ in 0..STEPS_TO_REACH {
            self.step(steering(way.direction), GoalStaging::CreaturesStill)?;
            if self.is_over() || self.script.world().snakes[0].travelled != travelled {
                break;
            }
        }
        Ok(true)
    }

    /// The clearest way for the snake to go. `None` if the game is over, or the snake is shut in.
    fn way_ahead(&self) -> Option<ClearPath> {
        clearest_way(&self.script.world()).filter(|_| !self.is_over())
    }

    fn give_up_on(&mut self, name: &str) -> bool {
        let name = one_line(name, 40);
        self.out_of_reach = Some(message!("unmet-out-of-reach", name));
        false
    }

    fn press(&mut self, name: &Text) -> Result<bool, PlayError> {
        let button = Button::from_word(name);
        let keys = self.script.world().snakes[0].spec.keys.clone();
        let turn = match &button {
            Button::Move(direction) => Some(*direction),
            named if keys.iter().any(|binding| binding.button == *named) => None,
            Button::Named(_) => return Err(lacks(name, |name| message!("unmet-no-key", name))),
        };
        let cells = cells_after(&self.script.world(), turn);
        self.clear_food(cells, None)?;
        let mut input = Input::from([turn]);
        input.presses = Some(vec![PlayerButton { seat: 0, button }]);
        Ok(self.step(input, GoalStaging::None)?)
    }

    /// `choice` is a choice's words, or else its place in the list.
    fn answer(&mut self, choice: &str) -> Result<bool, PlayError> {
        let menu = self.script.world().agenda.menus().next().cloned();
        let menu = menu.ok_or_else(|| PlayError::Lacks(message!("unmet-nothing-asked")))?;
        let by_words = menu.choices.iter().position(|known| **known == *choice);
        let by_place = || (0..menu.choices.len()).find(|index| (index + 1).to_string() == choice);
        let position = by_words
            .or_else(by_place)
            .ok_or_else(|| lacks(choice, |name| message!("unmet-no-choice", name)))?;
        let input = Input {
            answers: vec![position],
            ..Input::default()
        };
        Ok(self.step(input, GoalStaging::Waiting)?)
    }

    /// Takes a step unless the game is over, and says whether it did.
    fn step(&mut self, input: Input, staging: GoalStaging) -> Result<bool, Problem> {
        if self.is_over() {
            return Ok(false);
        }
        let arrangements = std::mem::take(&mut self.arrangements);
        self.inputs
            .push(staged(input.clone(), arrangements, staging));
        self.script.allow_at_most(self.work_left());
        self.script.step(&staged(input, Vec::new(), staging))?;
        self.note_events();
        Ok(true)
    }

    fn work_left(&self) -> u64 {
        self.allowance.saturating_sub(self.work_done())
    }

    /// The change itself is the goal's doing, and so is no event. What hooks do about it is.
    fn arrange(&mut self, arrangement: Arrangement) -> Result<Option<Id>, Problem> {
        let score = self.script.world().score();
        let added = self.script.arrange(&arrangement)?;
        let events = self.script.take_events();
        let own_events = match arrangement {
            Arrangement::SetScore(wanted) => usize::from(wanted != score),
            Arrangement::AddFood { .. } => 1,
            _ => events.len(),
        };
        self.note(events.into_iter().skip(own_events));
        self.arrangements.push(arrangement);
        Ok(added)
    }

    /// The message that a game opens with was not reached by anything that the goal did.
    fn note_opening(&mut self) {
        self.history.clear();
        self.inputs.clear();
        self.arrangements.clear();
        let events = self.script.take_events().into_iter();
        self.note(events.filter(|event| !matches!(event, Event::Reached(_))));
    }

    fn note_events(&mut self) {
        self.note(self.script.take_events().into_iter());
    }

    fn note(&mut self, events: impl Iterator<Item = Event>) {
        let step = self.script.world().step;
        let room = limits::GOAL_EVENTS - self.history.len();
        let events = events.take(room).map(|event| PastEvent { step, event });
        self.history.extend(events);
    }
}

fn staged(input: Input, arrangements: Vec<Arrangement>, staging: GoalStaging) -> Input {
    let staged = Some(Box::new(StagedStep {
        arrangements,
        staging,
    }));
    Input { staged, ..input }
}

/// A turn that `on_key` is not told of, so that a key is never taken for a meal.
fn steering(direction: Direction) -> Input {
    Input::with_presses(Input::from([Some(direction)]).turns, Vec::new())
}

fn lacks(name: &str, sentence_about: fn(String) -> Message) -> PlayError {
    PlayError::Lacks(sentence_about(one_line(name, 40)))
}

/// The cells that the head will cross in a step with this turn.
fn cells_after(world: &World, turn: Option<Direction>) -> Vec<Cell> {
    let snake = &world.snakes[0];
    let direction = turn.filter(|&turn| snake.can_turn(turn));
    cells_toward(world, direction.unwrap_or(snake.direction)).collect()
}
