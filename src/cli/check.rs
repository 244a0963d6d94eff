//! `moonsnake check`

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Done, Stop, output, run_command};
use crate::engine::sim::{Failure, Trial};
use crate::game::bots::BotKind;
use crate::game::{Direction, SEATS, World};
use crate::rules::Script;
use crate::source::{Version, locate};
use crate::terminal;

const OWN_BOT_GAMES: u64 = 3;
/// `greedy` soon dies, in every way that there is. `careful` lives to reach high scores.
const BOT_GAMES: &[(BotKind, u64)] = &[(BotKind::Greedy, 20), (BotKind::Careful, 2)];
const LONGEST_GAME: u64 = 3000;
/// Rules that are slow to play get fewer steps. These are counts of Lua instructions and not
/// times, so that a file gets the same verdict on every run and every machine.
const WORK_FOR_EACH_WALL: u64 = 25_000_000;
const WORK_FOR_EACH_BOT: u64 = 100_000_000;

#[derive(clap::Args)]
pub struct Check {
    #[arg(required = true)]
    rules: Vec<PathBuf>,
}

impl Check {
    pub fn execute(self) -> Done {
        let mut done = Ok(());
        for rules in &self.rules {
            let name = rules.display();
            let Err(stop) = check(rules) else {
                output::print(&format!("{name}: no problems found"))?;
                continue;
            };
            done = Err(Stop::Told);
            if let Stop::NoRules(no_rules) = stop {
                terminal::note(&no_rules.to_string());
            } else if self.rules.len() > 1 {
                // Files from a whole class are all called rules.lua.
                output::print(&format!("{name}: has the problem above"))?;
            }
        }
        done
    }
}

fn check(rules: &Path) -> Done {
    let version = Arc::new(Version::at(&locate(Some(rules))?));
    let script = Script::start_trial(&version, 1).map_err(|refusal| {
        terminal::printed(&refusal.printed);
        refusal.problem
    })?;
    if let Some(warning) = script.warning() {
        return Err(warning.into());
    }
    let checker = Checker {
        rules,
        version: script.version(),
    };
    // A bot never runs into a wall while it has a choice.
    for &direction in Direction::ALL {
        checker.run_into_wall(direction)?;
    }
    if script.world().snakes[0].spec.pilot.is_some() {
        checker.let_bot_play(None, OWN_BOT_GAMES)?;
    }
    for &(bot, games) in BOT_GAMES {
        checker.let_bot_play(Some(bot), games)?;
    }
    Ok(())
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

struct Checker<'a> {
    rules: &'a Path,
    version: Arc<Version>,
}

impl Checker<'_> {
    fn run_into_wall(&self, direction: Direction) -> Done {
        let mut trial = Trial::start(&self.version, 1, None).map_err(|failure| failure.problem)?;
        let width = trial.world().grid.width();
        let height = trial.world().grid.height();
        let mut moves = String::new();
        for _ in 0..width.max(height) + 2 {
            if !trial.goes_on() || trial.work_done() > WORK_FOR_EACH_WALL {
                break;
            }
            let key = key_toward(&trial.world(), direction);
            moves.push(key.letter());
            trial
                .step_with([Some(key); SEATS])
                .map_err(|failure| self.tell(&failure, &["--moves", &moves]))?;
        }
        Ok(())
    }

    /// With no `bot`, the rules' own plays.
    fn let_bot_play(&self, bot: Option<BotKind>, games: u64) -> Done {
        self.play_games(bot, games).map_err(|failure| match bot {
            Some(bot) => self.tell(&failure, &["--bot", bot.word()]),
            None => self.tell(&failure, &[]),
        })
    }

    fn play_games(&self, bot: Option<BotKind>, games: u64) -> Result<(), Failure> {
        let mut work_left = WORK_FOR_EACH_BOT;
        for seed in 1..=games {
            let mut trial = Trial::start(&self.version, seed, bot)?;
            while trial.goes_on()
                && trial.world().step < LONGEST_GAME
                && trial.work_done() < work_left
            {
                trial.step()?;
            }
            if trial.work_done() >= work_left {
                break;
            }
            work_left -= trial.work_done();
        }
        Ok(())
    }

    fn tell(&self, failure: &Failure, options: &[&str]) -> Stop {
        terminal::problem(&failure.problem);
        let command = run_command(self.rules, failure.seed, options);
        terminal::note(&format!("  To see it happen: {command}"));
        Stop::Told
    }
}
