//! `moonsnake check` loads rules, lets bots play them, and prints the problems.

mod exploring;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use self::exploring::Meddling;
use super::unknown::note_no_rules;
use super::{CommandError, CommandResult, ModsAndBots, output, run_command};
use crate::engine::marking::{GoalMarks, GoalVerdict, MarkingRequest};
use crate::engine::runner::{PilotChoice, RunLimits, Runner};
use crate::game::bots::BotKind;
use crate::game::{Button, Direction, PlayerButton, SEATS, SeedRule, SnakeSpec, World};
use crate::language::tr;
use crate::problem::Problem;
use crate::rules::Script;
use crate::source::Version;
use crate::text::one_line;
use crate::{limits, terminal};

const OWN_BOT_GAMES: u64 = 3;
/// `greedy` soon dies, in every way that there is. `careful` lives to reach high scores.
const BOT_GAMES: &[(BotKind, u64)] = &[(BotKind::Greedy, 20), (BotKind::Careful, 2)];
const MAX_GAME: u64 = 3000;
/// Rules that are slow to play get fewer steps. These are counts of Lua instructions and not
/// times, so that a file gets the same verdict on every run and every machine.
const WORK_FOR_EACH_WALL: u64 = 25_000_000;
const WORK_FOR_EACH_BOT: u64 = 100_000_000;
const WORK_FOR_ALL_KEYS: u64 = 300_000_000;
const WORK_FOR_CLICKS: u64 = 100_000_000;
const WORK_FOR_CHOICES: u64 = 200_000_000;

/// The arguments of `moonsnake check`.
#[derive(clap::Args)]
pub struct CheckArgs {
    #[arg(required = true)]
    rules: Vec<PathBuf>,
    #[arg(long = "mod", value_name = "NAME", help = tr!("usage-mod"))]
    mods: Vec<String>,
}

impl CheckArgs {
    pub fn execute(self) -> CommandResult {
        let mods_and_bots = ModsAndBots {
            bots: Vec::new(),
            mods: self.mods,
        };
        let mut result = Ok(());
        for rules in &self.rules {
            let name = rules.display().to_string();
            let error = match check(rules, &mods_and_bots) {
                Ok(marks) => {
                    output::print(&verdict(&name, marks.as_ref()))?;
                    continue;
                }
                Err(error) => error,
            };
            if matches!(error, CommandError::Usage(_)) {
                return Err(error);
            }
            result = Err(CommandError::AlreadyReported);
            if let CommandError::NoRules(no_rules) = error {
                note_no_rules(&no_rules);
            } else if self.rules.len() > 1 {
                // Files from a whole class are all called rules.lua.
                output::print(&tr!("command-check-failed", name))?;
            }
        }
        result
    }
}

/// Describes rules that have no problem. Goals that are not met are listed, so that they do not
/// pass for "all is well".
fn verdict(name: &str, marks: Option<&GoalMarks>) -> String {
    let Some(marks) = marks else {
        return tr!("command-check-clean", name);
    };
    let (met, all) = (marks.count_met(), marks.0.len());
    let mut text = if met == all {
        tr!("command-check-all-met", name, met, all)
    } else {
        tr!("command-check-some-met", name, met, all)
    };
    for mark in &marks.0 {
        let tick = if mark.is_met() { 'x' } else { ' ' };
        text += &format!(
            "\n  [{tick}] {}",
            one_line(&mark.title.to_string(), limits::TEXT)
        );
        if let GoalVerdict::NotMet(Some(reason)) = &mark.verdict {
            text += &format!("\n      {reason}");
        }
    }
    text
}

/// Checks one rules file, and returns its marks if it has goals.
fn check(rules: &Path, mods_and_bots: &ModsAndBots) -> Result<Option<GoalMarks>, CommandError> {
    let version = Arc::new(mods_and_bots.rules(Some(rules))?);
    let script = Script::start_without_saves(&version, 1).map_err(|refusal| {
        terminal::printed(&refusal.printed);
        refusal.problem
    })?;
    if let Some(warning) = script.warning() {
        return Err(warning.into());
    }
    let checker = RulesChecker {
        rules,
        mods: &mods_and_bots.mods,
        version: script.version(),
        first_seed: match script.world().settings.seed {
            Some(SeedRule::Fixed(seed)) => seed,
            // A verdict that changed with the date would be of no use.
            Some(SeedRule::Daily) | None => 1,
        },
    };
    // A bot never runs into a wall while it has a choice.
    for &direction in Direction::ALL {
        checker.run_into_wall(direction)?;
    }
    if script.world().snakes[0].spec.pilot.is_some() {
        checker.let_bot_play(PilotChoice::Rules, OWN_BOT_GAMES)?;
    }
    for &(bot, games) in BOT_GAMES {
        checker.let_bot_play(PilotChoice::Bot(bot), games)?;
    }
    checker.press_every_key(&script.world().settings.snakes)?;
    let mentions = |word| checker.version.files().any(|file| file.text.contains(word));
    if script.listens_to_clicks() || mentions("pointer") {
        checker.explore(BotKind::Careful, Meddling::Clicks, WORK_FOR_CLICKS)?;
    }
    if mentions(":ask") {
        for &(bot, _) in BOT_GAMES {
            checker.explore(bot, Meddling::Nothing, WORK_FOR_CHOICES)?;
        }
    }
    let Some(marking_request) = MarkingRequest::of(&checker.version) else {
        return Ok(None);
    };
    let marks = marking_request.mark()?;
    if let Some(problem) = marks.problem().or(marks.mistakes().next()) {
        return Err(problem.clone().into());
    }
    Ok(Some(marks))
}

/// To reach the wall behind it, a snake must first step aside.
fn key_toward(world: &World, wall: Direction) -> Direction {
    let snake = &world.snakes[0];
    if snake.can_turn(wall) {
        return wall;
    }
    let mut directions = Direction::ALL.iter().copied();
    let aside = directions.find(|&direction| {
        direction != wall.opposite() && world.grid.is_open(snake.head().toward(direction))
    });
    aside.unwrap_or(wall)
}

/// Plays one set of rules in several ways, to find problems that loading does not show.
struct RulesChecker<'a> {
    rules: &'a Path,
    mods: &'a [String],
    version: Arc<Version>,
    first_seed: u64,
}

impl RulesChecker<'_> {
    fn start(&self, pilot: PilotChoice, limits: RunLimits) -> Result<Runner<Script>, Problem> {
        Runner::without_journal(&self.version, self.first_seed, pilot, limits)
    }

    fn press_every_key(&self, snakes: &[SnakeSpec]) -> CommandResult {
        let mut keys = Vec::new();
        for snake in snakes {
            for binding in snake.keys.iter() {
                if let (Some(seat), Button::Named(_)) = (snake.seat, &binding.button) {
                    let button = binding.button.clone();
                    keys.push((snake, PlayerButton { seat, button }));
                }
            }
        }
        for (player, key) in &keys {
            let work = WORK_FOR_ALL_KEYS / keys.len() as u64;
            self.explore(BotKind::Careful, Meddling::Key(player, key), work)?;
        }
        Ok(())
    }

    fn run_into_wall(&self, direction: Direction) -> CommandResult {
        let mut runner = self.start(PilotChoice::Rules, RunLimits::UNTIL_STALLED)?;
        let width = runner.world().grid.width();
        let height = runner.world().grid.height();
        runner.limits.steps = width.max(height) as u64 + 2;
        runner.limits.work = WORK_FOR_EACH_WALL;
        let mut moves = String::new();
        while runner.goes_on() {
            let key = key_toward(&runner.world(), direction);
            moves.push(key.letter());
            if let Err(error) = runner.step_with([Some(key); SEATS].into()) {
                return Err(self.report(&error.problem, self.first_seed, &["--moves", &moves]));
            }
        }
        Ok(())
    }

    fn let_bot_play(&self, pilot: PilotChoice, games: u64) -> CommandResult {
        let options = match pilot {
            PilotChoice::Bot(bot) => vec!["--bot", bot.word()],
            _ => Vec::new(),
        };
        let mut work_left = WORK_FOR_EACH_BOT;
        for game in 0..games {
            let seed = self.first_seed.wrapping_add(game);
            let played = self.play_game(pilot, seed, work_left);
            let work = played.map_err(|problem| self.report(&problem, seed, &options))?;
            if work >= work_left {
                break;
            }
            work_left -= work;
        }
        Ok(())
    }

    /// Returns the work that the game took.
    fn play_game(&self, pilot: PilotChoice, seed: u64, work_left: u64) -> Result<u64, Problem> {
        let limits = RunLimits {
            steps: MAX_GAME,
            work: work_left,
            ..RunLimits::UNTIL_STALLED
        };
        let mut runner = Runner::without_journal(&self.version, seed, pilot, limits)?;
        runner.play_to_end()?;
        Ok(runner.work_done())
    }

    /// Prints a problem, with the `run` command that shows it again.
    fn report(&self, problem: &Problem, seed: u64, options: &[impl AsRef<str>]) -> CommandError {
        terminal::problem(problem);
        let mut options: Vec<&str> = options.iter().map(AsRef::as_ref).collect();
        for name in self.mods {
            options.extend(["--mod", name]);
        }
        let command = run_command(self.rules, seed, &options);
        terminal::indented_note(&tr!("command-check-to-see", command));
        CommandError::AlreadyReported
    }
}
