//! Plays games in which a bot steers while something is pressed or clicked, until every choice of
//! every menu that comes up has been taken.

use std::collections::{HashSet, VecDeque};

use super::{MAX_GAME, RulesChecker};
use crate::cli::CommandResult;
use crate::cli::clicks::Click;
use crate::cli::presses::Press;
use crate::engine::runner::{PilotChoice, RunLimits};
use crate::game::bots::BotKind;
use crate::game::{Cell, Input, PlayerButton, Prompt, Random, SnakeSpec, Stream, Text, World};
use crate::problem::Problem;

/// A key is pressed several times in a row, to use up whatever it spends, and again when the snake
/// has grown.
const STEPS_TO_ACT_AT: &[u64] = &[1, 2, 3, 4, 5, 20, 60, 150];
/// A game lasts this long after a key or a choice, so that a shot or the like has time to meet
/// something.
const STEPS_TO_SEE_IT_OUT: u64 = 200;

/// Words that change each time make no end of new choices.
const MAX_PLANS: usize = 300;
/// A choice may go wrong only later on, or after another. These games choose by chance.
const GAMES_OF_CHANCE: u64 = 6;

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
            let is_new = self.planned.len() < MAX_PLANS
                && self.planned.insert((menu.text.clone(), choice.clone()));
            if is_new && position > 0 {
                self.waiting.push_back([answers, &[position]].concat());
            }
        }
    }
}

impl RulesChecker<'_> {
    /// Stops when no choice is left untried, or `work` is used up.
    pub(super) fn explore(&self, bot: BotKind, meddling: Meddling, work: u64) -> CommandResult {
        let mut plans = Plans::default();
        let play = |plan, chance, plans: &mut Plans, work| {
            let mut game = ExploredGame::new(bot, meddling, plan, chance);
            let played = game.play(self, plans, work);
            played.map_err(|problem| self.report(&problem, self.first_seed, &game.options()))
        };
        let share = work / 3;
        play(Vec::new(), None, &mut plans, share)?;
        if plans.waiting.is_empty() {
            return Ok(());
        }
        let mut used = 0;
        while used < share
            && let Some(plan) = plans.waiting.pop_front()
        {
            used += play(plan, None, &mut plans, share - used)?;
        }
        for seed in 0..GAMES_OF_CHANCE {
            let chance = Some(Random::new(seed, Stream::Bots));
            play(Vec::new(), chance, &mut plans, share / GAMES_OF_CHANCE)?;
        }
        Ok(())
    }
}

struct ExploredGame<'a> {
    bot: BotKind,
    meddling: Meddling<'a>,
    plan: Vec<usize>,
    /// What chooses once the plan has run out. With none, the first choice is taken.
    chance: Option<Random>,
    answers: Vec<usize>,
    /// The `--press` and `--click` options that `run` needs to play the same game.
    options: Vec<String>,
}

impl<'a> ExploredGame<'a> {
    fn new(bot: BotKind, meddling: Meddling<'a>, plan: Vec<usize>, chance: Option<Random>) -> Self {
        Self {
            bot,
            meddling,
            plan,
            chance,
            answers: Vec::new(),
            options: Vec::new(),
        }
    }

    /// All that `run` needs to play the same game.
    fn options(&self) -> Vec<String> {
        let mut options = vec!["--bot".to_owned(), self.bot.word().to_owned()];
        let last_chosen = self.answers.iter().rposition(|&choice| choice > 0);
        for choice in &self.answers[..last_chosen.map_or(0, |last| last + 1)] {
            options.extend(["--answer".into(), (choice + 1).to_string()]);
        }
        [options, self.options.clone()].concat()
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
            let by_chance = self
                .chance
                .as_mut()
                .map(|chance| chance.index(menu.choices.len()));
            self.answers.push(planned.or(by_chance).unwrap_or(0));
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
