//! Sums up the games of `sim`, and lays the figures out as tables.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use serde::Serialize;

use super::columns;
use super::output::cause_label;
use crate::engine::Spread;
use crate::engine::sim::GameStats;
use crate::game::Fate;
use crate::language::tr;
use crate::text::one_line;

/// The figures of all the games that one bot played under one set of rules.
#[derive(Default, Serialize)]
pub struct SimSummary {
    rules: String,
    pub bot: String,
    games: usize,
    steps: u64,
    wins: usize,
    pub mean_score: f64,
    stalled: usize,
    /// How many games the rules ended with the snake alive.
    finished: usize,
    deaths: BTreeMap<String, usize>,
    score: Spread,
    length: Spread,
    seconds: Spread,
}

impl SimSummary {
    pub fn of(rules: &Path, bot: &str, outcomes: &[GameStats]) -> Self {
        let score = Spread::of(outcomes.iter().map(|outcome| outcome.score as f64));
        let mut summary = Self {
            rules: rules.to_string_lossy().into(),
            bot: bot.into(),
            games: outcomes.len(),
            mean_score: score.mean,
            score,
            length: Spread::of(outcomes.iter().map(|outcome| outcome.length as f64)),
            seconds: Spread::of(outcomes.iter().map(|outcome| outcome.seconds)),
            ..Self::default()
        };
        for outcome in outcomes {
            summary.steps += outcome.steps;
            let count = match &outcome.fate {
                None => &mut summary.stalled,
                Some(Fate::Won) => &mut summary.wins,
                Some(Fate::Finished) => &mut summary.finished,
                Some(Fate::Died(cause)) => summary.deaths.entry(cause.word().into()).or_default(),
            };
            *count += 1;
        }
        summary
    }
}

/// Lays out one column for each set of rules.
pub fn table(summaries: &[SimSummary]) -> String {
    let mut table = Table {
        summaries,
        rows: Vec::new(),
    };
    table.add_row("", |summary| one_line(&summary.rules, 60));
    table.add_row(&tr!("sim-games"), |summary| summary.games.to_string());
    table.add_spread(&tr!("sim-score"), |summary| summary.score);
    table.add_spread(&tr!("sim-length"), |summary| summary.length);
    table.add_spread(&tr!("sim-seconds"), |summary| summary.seconds);
    table.add_share(&tr!("sim-won"), |summary| summary.wins);
    let causes: BTreeSet<&String> = summaries
        .iter()
        .flat_map(|summary| summary.deaths.keys())
        .collect();
    for cause in causes {
        let label = tr!("sim-died", cause = cause_label(cause));
        table.add_share(&label, |summary| *summary.deaths.get(cause).unwrap_or(&0));
    }
    if summaries.iter().any(|summary| summary.finished > 0) {
        table.add_share(&tr!("sim-finished"), |summary| summary.finished);
    }
    table.add_share(&tr!("sim-stalled"), |summary| summary.stalled);
    columns::lay_out(&table.rows).join("\n") + "\n" + &tr!("sim-table-note")
}

/// Lays out one row for each bot, in the order given. Bots with the same mean share a place.
pub fn league(ranked: &[SimSummary]) -> String {
    let mut rows = vec![vec![
        one_line(&ranked[0].rules, 60),
        tr!("sim-place"),
        tr!("sim-score"),
        tr!("sim-best"),
        tr!("sim-length"),
        tr!("sim-won"),
        tr!("sim-stalled"),
    ]];
    for summary in ranked {
        let better = ranked
            .iter()
            .filter(|other| other.mean_score > summary.mean_score);
        rows.push(vec![
            one_line(&summary.bot, 60),
            (better.count() + 1).to_string(),
            format!("{:.1} ± {:.1}", summary.score.mean, summary.score.deviation),
            format!("{:.0}", summary.score.highest),
            format!("{:.1}", summary.length.mean),
            summary.wins.to_string(),
            summary.stalled.to_string(),
        ]);
    }
    columns::lay_out(&rows).join("\n") + "\n" + &tr!("sim-league-note", games = ranked[0].games)
}

struct Table<'a> {
    summaries: &'a [SimSummary],
    /// Each row is a label, and then a cell for each summary.
    rows: Vec<Vec<String>>,
}

impl Table<'_> {
    fn add_row(&mut self, label: &str, cell: impl Fn(&SimSummary) -> String) {
        let mut row = vec![label.to_owned()];
        row.extend(self.summaries.iter().map(cell));
        self.rows.push(row);
    }

    fn add_spread(&mut self, label: &str, spread_of: impl Fn(&SimSummary) -> Spread) {
        self.add_row(label, |summary| {
            let spread = spread_of(summary);
            format!("{:.1} ± {:.1}", spread.mean, spread.deviation)
        });
        self.add_row(&format!("  {}", tr!("sim-range")), |summary| {
            let spread = spread_of(summary);
            let [lowest, highest] = [spread.lowest, spread.highest].map(|end| format!("{end:.0}"));
            tr!("sim-from-to", lowest, highest)
        });
    }

    fn add_share(&mut self, label: &str, count_of: impl Fn(&SimSummary) -> usize) {
        self.add_row(label, |summary| {
            let percent = 100.0 * count_of(summary) as f64 / summary.games as f64;
            format!("{percent:.1}%")
        });
    }
}
