//! `moonsnake sim`

use std::io::{IsTerminal, Write};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use unicode_width::UnicodeWidthStr;

use super::summary::{self, Summary};
use super::{Done, Extras, Stop, output, run_command};
use crate::engine::sim::{Batch, Failure, Outcome, Trial, bot_for};
use crate::limits;
use crate::source::Version;
use crate::terminal;
use crate::text::one_line;

#[derive(clap::Args)]
pub struct Sim {
    #[arg(required = true)]
    rules: Vec<PathBuf>,
    /// Games for each set of rules
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = clap::value_parser!(u64).range(1..=limits::GAMES))]
    games: u64,
    /// The first game's seed. The others count on from it
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    extras: Extras,
    /// Games to play at once. One for each core if left out
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    /// Print a line of JSON for each set of rules, in place of the table
    #[arg(long)]
    json: bool,
}

impl Sim {
    pub fn execute(self) -> Done {
        let mut versions = Vec::new();
        for rules in &self.rules {
            versions.push(Arc::new(self.extras.rules(Some(rules))?));
        }
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        let batch = Batch {
            first_seed: self.seed,
            games: self.games,
            bot: self.extras.built_in_bot(),
            jobs: self.jobs.map_or(cores, usize::from),
        };
        let mut summaries = Vec::new();
        let mut done = Ok(());
        for (rules, version) in self.rules.iter().zip(&versions) {
            note_unused_seed(rules, version, &batch);
            match play_with_progress(&batch, rules, version) {
                Ok(outcomes) if self.json => output::print_json(&Summary::of(rules, &outcomes))?,
                Ok(outcomes) => summaries.push(Summary::of(rules, &outcomes)),
                Err(failure) => {
                    self.tell(rules, version, &failure);
                    done = Err(Stop::Told);
                }
            }
        }
        if !summaries.is_empty() {
            output::print(&summary::table(&summaries))?;
        }
        done
    }

    fn tell(&self, rules: &Path, version: &Arc<Version>, failure: &Failure) {
        let seed = failure.seed;
        let mut options = Vec::new();
        let named_bot = self.extras.bot.as_deref();
        if let Some(bot) = named_bot.or_else(|| usual_bot(version, seed)) {
            options.extend(["--bot", bot]);
        }
        for name in &self.extras.mods {
            options.extend(["--mod", name]);
        }
        terminal::problem(&failure.problem);
        terminal::note(&format!(
            "  That was the game with seed {seed}. To see it again: {}",
            run_command(rules, seed, &options)
        ));
    }
}

/// One game played many times would have no spread.
fn note_unused_seed(rules: &Path, version: &Arc<Version>, batch: &Batch) {
    if let Ok(trial) = Trial::start(version, batch.first_seed, batch.bot)
        && trial.world().settings.seed.is_some()
    {
        terminal::note(&format!(
            "{}: `rules.seed` is left out here, so that each game is a different one.",
            rules.display()
        ));
    }
}

/// The built-in bot that plays these rules when none is named.
fn usual_bot(version: &Arc<Version>, seed: u64) -> Option<&'static str> {
    let trial = Trial::start(version, seed, None).ok()?;
    let bot = bot_for(&trial.world(), None)?;
    Some(bot.word())
}

fn play_with_progress(
    batch: &Batch,
    rules: &Path,
    version: &Arc<Version>,
) -> Result<Vec<Outcome>, Failure> {
    if !std::io::stderr().is_terminal() {
        return batch.play(version, &|| ());
    }
    let name = one_line(&rules.to_string_lossy(), 40);
    let line = |played: u64| format!("{name}: {played} of {} games", batch.games);
    let write_over_line =
        |text: &str| _ = std::io::stderr().write_all(format!("\r{text}").as_bytes());
    let games_played = AtomicU64::new(0);
    let outcomes = batch.play(version, &|| {
        let played = games_played.fetch_add(1, Ordering::Relaxed) + 1;
        if played.is_multiple_of(batch.games.div_ceil(100)) {
            write_over_line(&line(played));
        }
    });
    write_over_line(&" ".repeat(line(batch.games).width()));
    write_over_line("");
    outcomes
}
