//! `moonsnake sim`

use std::collections::BTreeMap;
use std::io::{IsTerminal, Write};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::{Done, Extras, Stop, output, run_command};
use crate::engine::sim::{Batch, Failure, Outcome, Spread, bot_for};
use crate::game::Fate;
use crate::limits;
use crate::rules::Script;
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

#[derive(Serialize)]
struct Summary {
    rules: String,
    games: usize,
    steps: u64,
    wins: usize,
    mean_score: f64,
    stalled: usize,
    /// Ended by the rules, with the snake alive.
    finished: usize,
    deaths: BTreeMap<String, usize>,
    score: Spread,
    length: Spread,
    seconds: Spread,
}

impl Sim {
    pub fn execute(self) -> Done {
        let versions = self
            .rules
            .iter()
            .map(|rules| self.extras.rules(Some(rules)).map(Arc::new));
        let versions: Vec<_> = versions.collect::<Result<_, _>>()?;
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        let jobs = self.jobs.map_or(cores, usize::from);
        let batch = Batch {
            first_seed: self.seed,
            games: self.games,
            bot: self.extras.built_in_bot(),
            jobs,
        };
        let mut summaries = Vec::new();
        let mut verdict = Ok(());
        for (rules, version) in self.rules.iter().zip(&versions) {
            match with_progress(rules, self.games, |on_game| batch.play(version, on_game)) {
                Ok(outcomes) if self.json => output::print_json(&Summary::of(rules, &outcomes))?,
                Ok(outcomes) => summaries.push(Summary::of(rules, &outcomes)),
                Err(failure) => {
                    self.tell(rules, version, &failure);
                    verdict = Err(Stop::Told);
                }
            }
        }
        if !summaries.is_empty() {
            output::print(&table(&summaries))?;
        }
        verdict
    }

    fn tell(&self, rules: &Path, version: &Arc<Version>, Failure { seed, problem }: &Failure) {
        let usual_bot = || {
            bot_for(&Script::start_trial(version, *seed).ok()?.world(), None).map(|bot| bot.word())
        };
        let bot = self
            .extras
            .bot
            .as_deref()
            .or_else(usual_bot)
            .into_iter()
            .flat_map(|bot| ["--bot", bot]);
        let options: Vec<&str> = bot
            .chain(self.extras.mods.iter().flat_map(|name| ["--mod", name]))
            .collect();
        terminal::problem(problem);
        terminal::note(&format!(
            "  That was the game with seed {seed}. To see it again: {}",
            run_command(rules, *seed, &options)
        ));
    }
}

fn with_progress<T>(rules: &Path, games: u64, play: impl FnOnce(&(dyn Fn() + Sync)) -> T) -> T {
    if !std::io::stderr().is_terminal() {
        return play(&|| ());
    }
    let (name, done) = (one_line(&rules.to_string_lossy(), 40), AtomicU64::new(0));
    let line = |done: u64| format!("{name}: {done} of {games} games");
    let result = play(&|| {
        let done = done.fetch_add(1, Ordering::Relaxed) + 1;
        if done.is_multiple_of(games.div_ceil(100)) {
            _ = std::io::stderr().write_all(format!("\r{}", line(done)).as_bytes());
        }
    });
    _ = write!(std::io::stderr(), "\r{}\r", " ".repeat(line(games).width()));
    result
}

impl Summary {
    fn of(rules: &Path, outcomes: &[Outcome]) -> Self {
        let count = |fate: Option<Fate>| outcomes.iter().filter(|it| it.fate == fate).count();
        let spread = |figure: fn(&Outcome) -> f64| Spread::of(outcomes.iter().map(figure));
        let mut deaths = BTreeMap::new();
        for outcome in outcomes {
            if let Some(Fate::Died(cause)) = &outcome.fate {
                *deaths.entry(cause.word().to_owned()).or_default() += 1;
            }
        }
        let score = spread(|it| it.score as f64);
        Self {
            rules: rules.to_string_lossy().into(),
            games: outcomes.len(),
            steps: outcomes.iter().map(|it| it.steps).sum(),
            wins: count(Some(Fate::Won)),
            mean_score: score.mean,
            stalled: count(None),
            finished: count(Some(Fate::Finished)),
            deaths,
            score,
            length: spread(|it| it.length as f64),
            seconds: spread(|it| it.seconds),
        }
    }
}

/// One column for each set of rules.
fn table(summaries: &[Summary]) -> String {
    let row = |label: &str, cell: &dyn Fn(&Summary) -> String| -> Vec<String> {
        std::iter::once(label.into())
            .chain(summaries.iter().map(cell))
            .collect()
    };
    let share =
        |it: &Summary, count: usize| format!("{:.1}%", 100.0 * count as f64 / it.games as f64);
    let mut rows = vec![
        row("", &|it| one_line(&it.rules, 60)),
        row("games", &|it| it.games.to_string()),
    ];
    type Figure = fn(&Summary) -> Spread;
    let figures: [(_, Figure); 3] = [
        ("score", |it| it.score),
        ("length", |it| it.length),
        ("seconds survived", |it| it.seconds),
    ];
    for (label, spread) in figures {
        rows.push(row(label, &|it| {
            format!("{:.1} ± {:.1}", spread(it).mean, spread(it).deviation)
        }));
        rows.push(row("  range", &|it| {
            format!("{:.0} to {:.0}", spread(it).lowest, spread(it).highest)
        }));
    }
    rows.push(row("won", &|it| share(it, it.wins)));
    let causes: std::collections::BTreeSet<&String> =
        summaries.iter().flat_map(|it| it.deaths.keys()).collect();
    for cause in causes {
        rows.push(row(&format!("died: {}", one_line(cause, 30)), &|it| {
            share(it, it.deaths.get(cause).copied().unwrap_or(0))
        }));
    }
    if summaries.iter().any(|it| it.finished > 0) {
        rows.push(row("ended by the rules", &|it| share(it, it.finished)));
    }
    rows.push(row("stalled", &|it| share(it, it.stalled)));

    let widths: Vec<usize> = (0..=summaries.len())
        .map(|at| rows.iter().map(|row| row[at].width()).max().unwrap_or(0))
        .collect();
    let line = |row: &Vec<String>| -> String {
        let cells = row
            .iter()
            .zip(&widths)
            .enumerate()
            .map(|(at, (cell, width))| {
                let padding = " ".repeat(width - cell.width());
                if at == 0 {
                    format!("{cell}{padding}")
                } else {
                    format!("   {padding}{cell}")
                }
            });
        cells.collect::<String>() + "\n"
    };
    rows.iter().map(line).collect::<String>() + "Figures are the mean ± the standard deviation."
}
