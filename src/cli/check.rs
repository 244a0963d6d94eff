//! `moonsnake check`

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::{Done, Stop, output, run_command};
use crate::engine::sim::{self, Failure};
use crate::game::Direction;
use crate::game::bots::BotKind;
use crate::rules::Script;
use crate::source::{Version, locate};
use crate::terminal;

/// `greedy` soon dies, in every way that there is. `careful` lives to reach high scores.
const TRIALS: &[(BotKind, u64)] = &[(BotKind::Greedy, 20), (BotKind::Careful, 2)];
const LONGEST_GAME: u64 = 3000;
/// Rules that are slow to play get fewer games.
const TIME: Duration = Duration::from_secs(3);

#[derive(clap::Args)]
pub struct Check {
    #[arg(required = true)]
    rules: Vec<PathBuf>,
}

impl Check {
    pub fn execute(self) -> Done {
        let mut verdict = Ok(());
        for rules in &self.rules {
            match check(rules) {
                Ok(()) => output::print(&format!("{}: no problems found", rules.display()))?,
                Err(stop) => {
                    match stop {
                        Stop::NoRules(no_rules) => terminal::note(&no_rules.to_string()),
                        // Files from a whole class are all called rules.lua.
                        _ if self.rules.len() > 1 => {
                            output::print(&format!("{}: has the problem above", rules.display()))?
                        }
                        _ => {}
                    }
                    verdict = Err(Stop::Told);
                }
            }
        }
        verdict
    }
}

fn check(rules: &Path) -> Done {
    let script = Script::start_trial(&Arc::new(Version::at(&locate(Some(rules))?)), 1).map_err(
        |refusal| {
            terminal::printed(&refusal.printed);
            refusal.problem
        },
    )?;
    script.warning().map_or(Ok(()), Err)?;
    let (version, start) = (script.version(), Instant::now());
    let fail = |Failure { seed, problem }, options: &[&str]| {
        terminal::problem(&problem);
        terminal::note(&format!(
            "  To see it happen: {}",
            run_command(rules, seed, options)
        ));
        Stop::Told
    };
    // A bot never runs into a wall while it has a choice.
    for &direction in Direction::ALL {
        let script = Script::start_trial(&version, 1).map_err(|refusal| refusal.problem)?;
        let steps = script
            .world()
            .grid
            .width()
            .max(script.world().grid.height())
            + 2;
        for step in
            (1..=steps).take_while(|_| !script.world().is_over() && start.elapsed() < TIME / 3)
        {
            let stepped = script.step([Some(direction); 2]);
            let moves = || direction.letter().to_string().repeat(step as usize);
            stepped
                .map_err(|problem| fail(Failure { seed: 1, problem }, &["--moves", &moves()]))?;
        }
    }
    let own_bot = script.world().snakes[0].spec.pilot.map(|_| (None, 3));
    for (bot, games) in own_bot
        .into_iter()
        .chain(TRIALS.iter().map(|&(bot, games)| (Some(bot), games)))
    {
        let options: Vec<&str> = bot
            .into_iter()
            .flat_map(|bot| ["--bot", bot.word()])
            .collect();
        for seed in (1..=games).take_while(|_| start.elapsed() < TIME) {
            let played = sim::play(&version, seed, bot, |world| {
                world.step < LONGEST_GAME && start.elapsed() < TIME
            });
            played.map_err(|failure| fail(failure, &options))?;
        }
    }
    Ok(())
}
