//! `moonsnake sim` lets bots play many games, to compare sets of rules or to rank the bots.

use std::io::{IsTerminal, Write};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use unicode_width::UnicodeWidthStr;

use super::bots::{self, NamedBot};
use super::summary::{self, SimSummary};
use super::{CommandError, CommandResult, ModsAndBots, as_argument, output, run_command};
use crate::engine::runner::{PilotChoice, RunLimits};
use crate::engine::sim::{GameStats, SimBatch, SimError};
use crate::language::{Language, message, tr};
use crate::limits;
use crate::problem::Problem;
use crate::rules::Script;
use crate::source::Version;
use crate::text::one_line;
use crate::{platform, terminal};

/// The arguments of `moonsnake sim`.
#[derive(clap::Args)]
pub struct SimArgs {
    #[arg(required = true)]
    rules: Vec<PathBuf>,
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = parse_count::<{ limits::GAMES }>)]
    #[arg(help = tr!("usage-sim-games"))]
    games: u64,
    #[arg(long, value_name = "N", default_value_t = 1, help = tr!("usage-sim-seed"))]
    seed: u64,
    #[command(flatten)]
    mods_and_bots: ModsAndBots,
    #[arg(long, value_name = "N", value_parser = parse_count::<MAX_JOBS>)]
    #[arg(help = tr!("usage-sim-jobs"))]
    jobs: Option<u64>,
    #[arg(long, help = tr!("usage-sim-json"))]
    json: bool,
}

/// How many of the best bots are offered for watching on one board.
const FINALISTS: usize = 4;
const MAX_JOBS: u64 = 1024;

fn parse_count<const MOST: u64>(text: &str) -> Result<u64, String> {
    match text.parse() {
        Ok(count) if (1..=MOST).contains(&count) => Ok(count),
        _ => Err(tr!("usage-count", most = MOST)),
    }
}

impl SimArgs {
    pub fn execute(self) -> CommandResult {
        let mut contests = Vec::new();
        for rules in &self.rules {
            let version = self.mods_and_bots.rules_without_bots(Some(rules))?;
            let bots = bots::find(&self.mods_and_bots.bots, &version)?;
            contests.push((rules, Arc::new(version), bots));
        }
        let is_league = contests.iter().any(|(_, _, bots)| bots.len() > 1);
        let mut summaries = Vec::new();
        let mut result = Ok(());
        for (rules, version, bots) in &contests {
            note_unused_seed(rules, version, self.seed);
            let played = if is_league {
                self.hold_league(rules, version, bots)
            } else {
                match self.play(rules, version, bots.first(), is_league) {
                    Some(summary) if self.json => output::print_json(&summary),
                    Some(summary) => {
                        summaries.push(summary);
                        Ok(())
                    }
                    None => Err(CommandError::AlreadyReported),
                }
            };
            match played {
                Err(CommandError::AlreadyReported) => result = Err(CommandError::AlreadyReported),
                other => other?,
            }
        }
        if !summaries.is_empty() {
            output::print(&summary::table(&summaries))?;
        }
        result
    }

    /// Ranks the bots under one set of rules. It succeeds if any bot is left in the table.
    fn hold_league(
        &self,
        rules: &Path,
        version: &Arc<Version>,
        bots: &[NamedBot],
    ) -> CommandResult {
        // The rules are loaded alone first, or every bot would be blamed if they do not load.
        Script::start_without_saves(version, self.seed).map_err(Problem::from)?;
        let mut ranked = Vec::new();
        for bot in bots {
            match self.play(rules, version, Some(bot), true) {
                Some(summary) => ranked.push(summary),
                None => terminal::indented_note(&tr!(
                    "sim-bot-left-out",
                    name = one_line(&bot.name, 60)
                )),
            }
        }
        ranked.sort_by(|one, other| other.mean_score.total_cmp(&one.mean_score));
        if ranked.is_empty() {
            return Err(CommandError::AlreadyReported);
        }
        if self.json {
            return ranked.iter().try_for_each(output::print_json);
        }
        output::print(&summary::league(&ranked))?;
        let rules = as_argument(rules);
        let mut words = vec!["moonsnake", &rules];
        for summary in ranked.iter().take(FINALISTS) {
            let bot = bots.iter().find(|bot| bot.name == summary.bot);
            words.extend(bot.iter().flat_map(|bot| ["--bot", &bot.argument]));
        }
        words.extend(self.mod_options());
        let command = platform::command_line(&words);
        output::print(&tr!("sim-to-watch", command))
    }

    /// Plays one bot's games. `None` if they failed, which has then been printed.
    fn play(
        &self,
        rules: &Path,
        version: &Arc<Version>,
        bot: Option<&NamedBot>,
        is_league: bool,
    ) -> Option<SimSummary> {
        let mut version = version.clone();
        if let Some(bot) = bot.filter(|bot| bot.built_in.is_none()) {
            match &bot.files {
                Ok(files) => Arc::make_mut(&mut version).add_bot(&bot.name, files),
                Err(sentence) => {
                    terminal::note(sentence);
                    return None;
                }
            }
            check_guest_bot(bot, &version, self.seed, is_league)
                .inspect_err(terminal::problem)
                .ok()?;
        }
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        let built_in_bot = bot.and_then(|bot| bot.built_in);
        // A bot that is not in a league may think for as long as it likes.
        let limits = if is_league {
            RunLimits::LEAGUE
        } else {
            RunLimits::UNTIL_STALLED
        };
        let batch = SimBatch {
            first_seed: self.seed,
            games: self.games,
            pilot: built_in_bot.map_or(PilotChoice::USUAL, PilotChoice::Bot),
            limits,
            threads: self.jobs.map_or(cores, |jobs| jobs as usize),
        };
        let label = bot.map_or(rules, |bot| Path::new(&bot.name));
        match play_with_progress(&batch, label, &version) {
            Ok(outcomes) => {
                let name = bot.map(|bot| &*bot.name);
                let name = name.or_else(|| usual_bot(&version, self.seed));
                Some(SimSummary::of(rules, name.unwrap_or("own"), &outcomes))
            }
            Err(error) => {
                let argument = bot.map(|bot| &*bot.argument);
                let argument = argument.or_else(|| usual_bot(&version, error.seed));
                self.report(rules, argument, &error);
                None
            }
        }
    }

    fn mod_options(&self) -> impl Iterator<Item = &str> {
        self.mods_and_bots
            .mods
            .iter()
            .flat_map(|name| ["--mod", name])
    }

    fn report(&self, rules: &Path, bot: Option<&str>, error: &SimError) {
        let seed = error.seed;
        let mut options = Vec::new();
        if let Some(bot) = bot {
            options.extend(["--bot", bot]);
        }
        options.extend(self.mod_options());
        terminal::problem(&error.problem);
        let command = run_command(rules, seed, &options);
        terminal::indented_note(&tr!("sim-to-see-again", seed, command));
    }
}

/// Checks that a bot may enter, and prints what is ignored in its file. If it does not load, its
/// games will report that.
fn check_guest_bot(
    bot: &NamedBot,
    entry: &Arc<Version>,
    seed: u64,
    is_league: bool,
) -> Result<(), Problem> {
    let Ok(script) = Script::start_without_saves(entry, seed) else {
        return Ok(());
    };
    let is_named_built_in = entry.bots[0].files.main.is_built_in();
    if is_league && !is_named_built_in {
        script.check_league_entry()?;
    }
    if let Some(note) = script.note_on_bot() {
        terminal::note(&tr!("sim-bot-plays", name = one_line(&bot.name, 60), note));
    }
    Ok(())
}

fn note_unused_seed(rules: &Path, version: &Arc<Version>, seed: u64) {
    if let Ok(script) = Script::start_without_saves(version, seed)
        && script.world().settings.seed.is_some()
    {
        terminal::note(&tr!(
            "sim-seed-left-out",
            name = rules.display().to_string()
        ));
    }
}

/// The built-in bot that plays these rules when none is named.
fn usual_bot(version: &Arc<Version>, seed: u64) -> Option<&'static str> {
    let script = Script::start_without_saves(version, seed).ok()?;
    let bot = PilotChoice::USUAL.bot_in(&script.world())?;
    Some(bot.word())
}

fn play_with_progress(
    batch: &SimBatch,
    rules: &Path,
    version: &Arc<Version>,
) -> Result<Vec<GameStats>, SimError> {
    if !std::io::stderr().is_terminal() {
        return batch.play(version, &|| ());
    }
    let name = one_line(&rules.to_string_lossy(), 40);
    // The threads that play the games write this line, and they have no language of their own.
    let language = Language::current();
    let line = |played: u64| {
        message!("sim-progress", name = &name, played, games = batch.games).in_language(language)
    };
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
