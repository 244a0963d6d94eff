//! `moonsnake run` plays one game with no window.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::clicks::Click;
use super::presses::Press;
use super::why::{LineArgument, StepPrinter};
use super::{CommandError, CommandResult, ModsAndBots, output};
use crate::engine::runner::{PilotChoice, RunLimits, Runner, StopReason};
use crate::engine::{Game, Journal, StartOptions, StepError};
use crate::game::{Button, Direction, Event, Input, PlayerButton, Prompt, World};
use crate::language::tr;
use crate::problem::Problem;
use crate::rules::LoadError;
use crate::source::Version;
use crate::terminal;
use crate::text::one_line;
use crate::workspace::{DiskStore, Store, replays};

/// The arguments of `moonsnake run`.
#[derive(clap::Args)]
pub struct RunArgs {
    rules: PathBuf,
    #[arg(long, value_name = "N", help = tr!("usage-seed"))]
    seed: Option<u64>,
    #[arg(long, value_name = "RRU.L", value_parser = parse_moves, help = tr!("usage-run-moves"))]
    moves: Option<Moves>,
    #[arg(long = "press", value_name = "STEP=KEY", value_parser = Press::parse)]
    #[arg(help = tr!("usage-run-press"))]
    presses: Vec<Press>,
    #[arg(long = "click", value_name = "STEP=X,Y", value_parser = Click::parse)]
    #[arg(help = tr!("usage-run-click"))]
    clicks: Vec<Click>,
    #[arg(long = "answer", value_name = "N", value_parser = parse_answer)]
    #[arg(help = tr!("usage-run-answer"))]
    answers: Vec<usize>,
    #[command(flatten)]
    mods_and_bots: ModsAndBots,
    #[arg(long, value_name = "N", help = tr!("usage-run-steps"))]
    steps: Option<u64>,
    #[arg(long = "swap", value_name = "STEP=RULES", value_parser = parse_swap)]
    #[arg(help = tr!("usage-run-swap"))]
    swaps: Vec<Swap>,
    #[arg(long, value_name = "FILE", help = tr!("usage-run-record"))]
    record: Option<PathBuf>,
    #[arg(long, help = tr!("usage-run-json"))]
    json: bool,
    #[arg(long, help = tr!("usage-run-why"))]
    why: bool,
    #[arg(long, value_name = "LINE", value_parser = LineArgument::parse, conflicts_with = "json")]
    #[arg(help = tr!("usage-run-why-not"))]
    why_not: Option<LineArgument>,
}

#[derive(Clone)]
struct Moves(Vec<Option<Direction>>);

fn parse_moves(text: &str) -> Result<Moves, String> {
    let letters = text.to_uppercase().replace(char::is_whitespace, "");
    match Direction::from_letters(&letters) {
        Ok(moves) => Ok(Moves(moves)),
        Err(letter) => Err(tr!(
            "usage-not-a-move",
            letter = letter.escape_debug().to_string()
        )),
    }
}

/// Returns the choice's position, counted from 0.
fn parse_answer(text: &str) -> Result<usize, String> {
    match text.trim().parse::<usize>() {
        Ok(number @ 1..) => Ok(number - 1),
        _ => Err(tr!("usage-answer-form")),
    }
}

#[derive(Clone)]
struct Swap {
    step: u64,
    rules: PathBuf,
}

fn parse_swap(text: &str) -> Result<Swap, String> {
    let advice = || tr!("usage-swap-form");
    let (step, rules) = text.split_once('=').ok_or_else(advice)?;
    Ok(Swap {
        step: step.parse().map_err(|_| advice())?,
        rules: rules.into(),
    })
}

/// The versions to save after each step.
type Saves = BTreeMap<u64, Vec<Arc<Version>>>;

/// Tells each problem once, and remembers whether there was any.
#[derive(Default)]
struct ReportedProblems(Vec<Problem>);

impl ReportedProblems {
    fn report(&mut self, problem: Problem, printed: &[Event]) {
        terminal::printed(printed);
        if !self.0.contains(&problem) {
            terminal::problem(&problem);
            self.0.push(problem);
        }
    }
}

impl RunArgs {
    pub fn execute(self) -> CommandResult {
        let version = Arc::new(self.mods_and_bots.rules(Some(&self.rules))?);
        let mut saves = Saves::new();
        for swap in &self.swaps {
            let swapped = self.swapped(&swap.rules, &version)?;
            saves.entry(swap.step).or_default().push(swapped);
        }
        if let Some(path) = &self.record {
            replays::check_target(&DiskStore::usual(), path)?;
        }

        let start_options = StartOptions {
            today: Some(DiskStore::usual().local_day()),
            ..StartOptions::new(self.seed)
        };
        let started = start_options.start(&version).inspect_err(|refusal| {
            terminal::printed(&refusal.printed);
        });
        let mut game = started.map_err(Problem::from)?;
        let mut problems = ReportedProblems::default();
        let mut printer = self.why.then(StepPrinter::default);
        let mut after_step = |game: &mut Game| {
            self.print_step(game, printer.as_mut())?;
            make_saves(game, &saves, &start_options, &mut problems);
            Ok(())
        };
        // A save before the first step can change the seed, which the pilot goes by.
        let begun = after_step(&mut game);
        let bot = self.mods_and_bots.built_in_bot();
        let pilot = bot.map_or(PilotChoice::Rules, PilotChoice::Bot);
        let mut runner = Runner::new(game, pilot, self.limits());
        let played = begun.and_then(|()| self.play(&mut runner, after_step));
        if let Ok(Err(error)) = &played {
            problems.report(error.problem.clone(), &error.printed);
        }
        let journal = runner.game().journal();
        if let Some(path) = &self.record {
            replays::write(&DiskStore::usual(), journal, path)?;
        }

        if played?.is_err() {
            if !self.json {
                let before_failure = Game::rebuild(journal, journal.steps(), |_| ())?;
                output::print_board(&before_failure)?;
            }
            self.answer_why_not(journal)?;
            return Err(CommandError::AlreadyReported);
        }
        let game = runner.game();
        if !self.json {
            output::print_board(game)?;
        }
        self.answer_why_not(journal)?;
        if !problems.0.is_empty() {
            return Err(CommandError::AlreadyReported);
        }
        match game.script().warning() {
            Some(warning) => Err(warning.into()),
            None => Ok(()),
        }
    }

    fn answer_why_not(&self, journal: &Journal) -> CommandResult {
        match &self.why_not {
            Some(line) => output::print(&line.answer(journal)?),
            None => Ok(()),
        }
    }

    /// Loads a `--swap` file as if it were saved over the first file, so `require` looks in the
    /// same folder. It keeps its own name, so that a problem says which file to mend.
    fn swapped(&self, rules: &Path, first: &Version) -> Result<Arc<Version>, CommandError> {
        let mut version = self.mods_and_bots.rules(Some(rules))?;
        if first.main.path().is_some() {
            version.folder = first.folder.clone();
            version.main = Arc::new(version.main.in_place_of(&first.main));
        }
        Ok(Arc::new(version))
    }

    /// The game stops at `--steps` or after the last of `--moves`, whichever comes first.
    fn limits(&self) -> RunLimits {
        let last_move = self.moves.as_ref().map(|moves| {
            let presses = self.presses.iter().map(|press| press.step);
            let clicks = self.clicks.iter().map(|click| click.step);
            presses.chain(clicks).fold(moves.0.len() as u64, u64::max)
        });
        let last_step = self.steps.into_iter().chain(last_move).min();
        last_step.map_or(RunLimits::UNTIL_STALLED, RunLimits::until_step)
    }

    /// The outer error is the command's own, such as a wrong `--press`. The inner one is the rules'.
    fn play(
        &self,
        runner: &mut Runner<Game>,
        mut after_step: impl FnMut(&mut Game) -> CommandResult,
    ) -> Result<Result<(), StepError>, CommandError> {
        let mut answers = self.answers.iter().copied();
        while runner.goes_on() {
            let presses = self.next_presses(&runner.world())?;
            let mut input = runner.input_pressing(&presses);
            input.answers = next_answers(&mut answers, &runner.world())?;
            self.add_clicks(&mut input, &runner.world())?;
            if let Err(error) = runner.step_with(input) {
                return Ok(Err(error));
            }
            after_step(runner.game_mut())?;
        }
        if runner.stop_reason() == Some(StopReason::Stalled) {
            terminal::note(&tr!("command-run-stalled"));
        }
        self.check_presses_left(&runner.world())?;
        Ok(Ok(()))
    }

    /// Prints what the rules have printed, with the step's line or its story if that is wanted.
    fn print_step(&self, game: &Game, why: Option<&mut StepPrinter>) -> CommandResult {
        let events = game.script().take_events();
        // A story has the printed lines in it.
        if why.is_none() || self.json {
            terminal::printed(&events);
        }
        match (why, self.json) {
            (Some(printer), true) => printer.print_json(game),
            (Some(printer), false) => printer.print_words(game),
            (None, true) => output::print_step(&game.world()),
            (None, false) => Ok(()),
        }
    }

    /// Reports a wrong key name even if the game has ended before its step, unless a later swap
    /// might have made it right.
    fn check_presses_left(&self, world: &World) -> CommandResult {
        if self.swaps.iter().any(|swap| swap.step > world.step) {
            return Ok(());
        }
        for press in self.presses.iter().filter(|press| press.step > world.step) {
            press.button(&world.settings)?;
        }
        Ok(())
    }

    fn add_clicks(&self, input: &mut Input, world: &World) -> CommandResult {
        input.pointer = world.input.pointer;
        for click in self
            .clicks
            .iter()
            .filter(|click| click.step == world.step + 1)
        {
            input.click(click.cell_on(&world.grid)?);
        }
        Ok(())
    }

    fn next_presses(&self, world: &World) -> Result<Vec<PlayerButton>, CommandError> {
        let mut presses = Vec::new();
        if let Some(moves) = &self.moves
            && let Some(&Some(direction)) = moves.0.get(world.step as usize)
        {
            let button = Button::Move(direction);
            presses.push(PlayerButton { seat: 0, button });
        }
        for press in &self.presses {
            if press.step == world.step + 1 {
                presses.push(press.button(&world.settings)?);
            }
        }
        Ok(presses)
    }
}

/// Takes an answer for each open menu, as long as there are any left.
fn next_answers(
    answers: &mut impl Iterator<Item = usize>,
    world: &World,
) -> Result<Vec<usize>, CommandError> {
    let checked = |(menu, choice): (&Prompt, usize)| {
        if choice < menu.choices.len() {
            return Ok(choice);
        }
        Err(CommandError::Usage(tr!(
            "command-run-no-such-choice",
            answer = choice + 1,
            menu = one_line(&menu.text, 60),
            last = menu.choices.len()
        )))
    };
    world.agenda.menus().zip(answers).map(checked).collect()
}

/// Makes the saves that `--swap` has asked for after the latest step.
fn make_saves(
    game: &mut Game,
    saves: &Saves,
    start_options: &StartOptions,
    problems: &mut ReportedProblems,
) {
    for version in saves.get(&game.steps()).into_iter().flatten() {
        match save(game, version, start_options) {
            Ok(()) => terminal::printed(&game.script().take_events()),
            Err(refusal) => problems.report(refusal.problem, &refusal.printed),
        }
    }
}

/// Before the first step, a save can still change the seed.
fn save(
    game: &mut Game,
    version: &Arc<Version>,
    start_options: &StartOptions,
) -> Result<(), Box<LoadError>> {
    game.save(version)?;
    if game.steps() == 0 && start_options.other_seed_for(game).is_some() {
        *game = start_options.start(version)?;
    }
    Ok(())
}
