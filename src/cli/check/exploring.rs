//! Plays games in which a bot steers while something is pressed or clicked, until every choice of
//! every menu that comes up has been taken.

use std::collections::{HashSet, VecDeque};

use super::{MAX_GAME, RulesChecker};
use crate::cli::CommandResult;
use crate::cli::clicks::Click;
use crate::cli::presses::Press;
use crate::engine::runner::{PilotChoice, RunLimits};
use crate::game::bots::BotKind;
use crate::game::{Cell, Input, PlayerButton, Prompt, SnakeSpec, Text, World};
use crate::problem::Problem;

/// A key is pressed several times in a row, to use up whatever it spends, and again when the snake
/// has grown.
const STEPS_TO_ACT_AT: &[u64] = &[1, 2, 3, 4, 5, 20, 60, 150];
/// A game lasts this long after a key or a choice, so that a shot or the like has time to meet
/// something.
const STEPS_TO_SEE_IT_OUT: u64 = 200;

/// What is done besides steering.
#[derive(Clone, Copy)]
pub enum Meddling<'a> {
    /// The bot only plays, for as long as it lasts.
    Nothing,
    Key(&'a SnakeSpec, &'a PlayerButton),
    Clicks,
}

/// The lists of answers that are yet to be played. Each ends with a choice that none has taken.
#[derive(Default)]
struct Plans {
    waiting: VecDeque<Vec<usize>>,
    /// Each menu's words, with those of a choice.
    planned: HashSet<(Text, Text)>,
}

impl Plans {
    /// `answers` has led to this menu, which is about to get its first choice.
    fn add_other_choices(&mut self, menu: &Prompt, answers: &[usize]) {
        for (position, choice) in menu.choices.iter().enumerate() {
            let is_new = self.planned.insert((menu.text.clone(), choice.clone()));
            if is_new && position > 0 {
                self.waiting.push_back([answers, &[position]].concat());
            }
        }
    }
}

impl RulesChecker<'_> {
    /// Stops when no choice is left untried, or `work` is used up.
    pub(super) fn explore(&self, bot: BotKind, meddling: Meddling, mut work: u64) -> CommandResult {
        let mut plans = Plans::default();
        plans.waiting.push_back(Vec::new());
        while work > 0
            && let Some(plan) = plans.waiting.pop_front()
        {
            let share = if plan.is_empty() { work / 2 } else { work };
            let mut game = ExploredGame::new(bot, meddling, plan);
            let used = game.play(self, &mut plans, share).map_err(|problem| {
                let options: Vec<&str> = game.options.iter().map(String::as_str).collect();
                self.report(&problem, self.first_seed, &options)
            })?;
            work = work.saturating_sub(used);
        }
        Ok(())
    }
}

struct ExploredGame<'a> {
    bot: BotKind,
    meddling: Meddling<'a>,
    plan: Vec<usize>,
    answers: Vec<usize>,
    /// What `run` needs to play the same game.
    options: Vec<String>,
}

impl<'a> ExploredGame<'a> {
    fn new(bot: BotKind, meddling: Meddling<'a>, plan: Vec<usize>) -> Self {
        let mut options = vec!["--bot".to_owned(), bot.word().to_owned()];
        for choice in &plan {
            options.extend(["--answer".into(), (choice + 1).to_string()]);
        }
        Self {
            bot,
            meddling,
            plan,
            answers: Vec::new(),
            options,
        }
    }

    /// Returns the work that it took.
    fn play(
        &mut self,
        checker: &RulesChecker,
        plans: &mut Plans,
        work: u64,
    ) -> Result<u64, Problem> {
        let mut runner = checker.start(PilotChoice::Bot(self.bot), RunLimits::UNTIL_STALLED)?;
        runner.limits.work = runner.work_done() + work;
        runner.limits.steps = match self.meddling {
            Meddling::Key(..) | Meddling::Clicks if self.plan.is_empty() => STEPS_TO_SEE_IT_OUT,
            _ => MAX_GAME,
        };
        while runner.goes_on() {
            let step = runner.world().step + 1;
            let presses = self.presses(step);
            let mut input = runner.input_pressing(&presses);
            self.click(&mut input, &runner.world());
            let was_following_plan = self.answers.len() < self.plan.len();
            input.answers = self.answer(&runner.world(), plans);
            if was_following_plan && self.answers.len() >= self.plan.len() {
                runner.limits.steps = step + STEPS_TO_SEE_IT_OUT;
            }
            runner.step_with(input)?;
        }
        Ok(runner.work_done())
    }

    fn presses(&mut self, step: u64) -> Vec<PlayerButton> {
        match self.meddling {
            Meddling::Key(player, key) if STEPS_TO_ACT_AT.contains(&step) => {
                self.options
                    .extend(["--press".into(), Press::written(step, player, &key.button)]);
                vec![key.clone()]
            }
            _ => Vec::new(),
        }
    }

    fn click(&mut self, input: &mut Input, world: &World) {
        let step = world.step + 1;
        input.pointer = world.input.pointer;
        let turn = STEPS_TO_ACT_AT.iter().position(|&at| at == step);
        if let (Meddling::Clicks, Some(turn)) = (self.meddling, turn) {
            let cells = cells_worth_clicking(world);
            let cell = cells[turn % cells.len()];
            input.click(cell);
            self.options
                .extend(["--click".into(), Click { step, cell }.to_string()]);
        }
    }

    fn answer(&mut self, world: &World, plans: &mut Plans) -> Vec<usize> {
        let answered_before = self.answers.len();
        for menu in world.agenda.menus() {
            let planned = self.plan.get(self.answers.len()).copied();
            if planned.is_none() {
                plans.add_other_choices(menu, &self.answers);
            }
            self.answers.push(planned.unwrap_or(0));
        }
        self.answers[answered_before..].to_vec()
    }
}

/// One cell with each sort of thing on it, and two corners.
fn cells_worth_clicking(world: &World) -> Vec<Cell> {
    let grid = &world.grid;
    let mut cells = vec![Cell::new(1, 1)];
    cells.extend(world.foods.first().map(|food| food.cell));
    cells.extend(
        world
            .creatures
            .iter()
            .next()
            .map(|creature| creature.cell()),
    );
    cells.extend(world.heads().next());
    cells.extend(grid.tiles().keys().next());
    cells.push(Cell::new(grid.width(), grid.height()));
    cells
}
