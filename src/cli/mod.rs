//! The command line: one file for each command.

mod bots;
mod check;
mod clicks;
mod columns;
mod language;
mod list;
mod mark;
mod mods_and_bots;
mod new;
mod output;
mod play;
mod presses;
mod replay;
mod run;
mod sim;
mod summary;
mod unknown;
mod usage;
mod why;

use std::fmt;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use self::mods_and_bots::ModsAndBots;
use crate::engine::lua_thread;
use crate::language::{Language, Message, tr};
use crate::platform;
use crate::problem::Problem;
use crate::source::LocateError;
use crate::terminal;
use crate::text::{harmless, nearest, reason};
use crate::workspace::replays::ReplayFileError;

const WRONG_USAGE: u8 = 2;

#[derive(Parser)]
#[command(version, about = tr!("usage-about"), after_help = tr!("usage-examples"))]
#[command(args_conflicts_with_subcommands = true, arg = language::argument())]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::PlayArgs,
}

#[derive(Subcommand)]
enum Command {
    #[command(about = tr!("usage-command-new"))]
    New(new::NewArgs),
    #[command(about = tr!("usage-command-list"))]
    List,
    #[command(about = tr!("usage-command-check"))]
    Check(check::CheckArgs),
    #[command(about = tr!("usage-command-mark"))]
    Mark(mark::MarkArgs),
    #[command(about = tr!("usage-command-run"))]
    Run(Box<run::RunArgs>),
    #[command(about = tr!("usage-command-replay"))]
    Replay(replay::ReplayArgs),
    #[command(about = tr!("usage-command-sim"))]
    Sim(sim::SimArgs),
    #[command(about = tr!("usage-command-completions"))]
    Completions { shell: clap_complete::Shell },
}

/// Why a command did not succeed, which decides what is printed and the exit code.
#[derive(Debug)]
pub enum CommandError {
    /// This sentence has yet to be printed.
    Message(String),
    NoRules(LocateError),
    /// The problems have been printed already.
    AlreadyReported,
    /// The command was used wrongly, as this sentence says.
    Usage(String),
    /// The program that was reading our output has closed the pipe.
    ClosedPipe,
}

type CommandResult = Result<(), CommandError>;

impl fmt::Display for CommandError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Message(sentence) | Self::Usage(sentence) => out.write_str(sentence),
            Self::NoRules(no_rules) => write!(out, "{no_rules}"),
            Self::AlreadyReported => out.write_str(&tr!("command-problems-above")),
            Self::ClosedPipe => out.write_str(&tr!("command-output-closed")),
        }
    }
}

impl std::error::Error for CommandError {}

impl From<ReplayFileError> for CommandError {
    fn from(fault: ReplayFileError) -> Self {
        Self::Message(fault.to_string())
    }
}

impl From<String> for CommandError {
    fn from(sentence: String) -> Self {
        Self::Message(sentence)
    }
}

impl From<Message> for CommandError {
    fn from(sentence: Message) -> Self {
        Self::Message(sentence.to_string())
    }
}

impl From<LocateError> for CommandError {
    fn from(no_rules: LocateError) -> Self {
        Self::NoRules(no_rules)
    }
}

impl From<Problem> for CommandError {
    fn from(problem: Problem) -> Self {
        terminal::problem(&problem);
        Self::AlreadyReported
    }
}

impl From<std::io::Error> for CommandError {
    fn from(error: std::io::Error) -> Self {
        match error.kind() {
            std::io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Message(tr!("command-output-failed", reason = reason(&error))),
        }
    }
}

pub fn main() -> ExitCode {
    let Arguments { command, play } = match parse_arguments() {
        Ok(arguments) => arguments,
        Err(error) => {
            terminal::note(&error.to_string());
            return ExitCode::from(WRONG_USAGE);
        }
    };
    let may_be_a_double_click = command.is_none();
    if may_be_a_double_click {
        platform::leave_own_console();
    }
    let alert = |sentence: &str| {
        if may_be_a_double_click {
            platform::alert(&harmless(sentence));
        }
    };
    let report = |sentence: &str| {
        terminal::note(sentence);
        alert(sentence);
    };
    let result = match command {
        None => play.execute(),
        Some(Command::New(new)) => new.execute(),
        Some(Command::List) => list::execute(),
        Some(Command::Check(check)) => with_lua(|| check.execute()),
        Some(Command::Mark(mark)) => with_lua(|| mark.execute()),
        Some(Command::Run(run)) => with_lua(|| run.execute()),
        Some(Command::Replay(replay)) => replay.execute(),
        Some(Command::Sim(sim)) => with_lua(|| sim.execute()),
        Some(Command::Completions { shell }) => print_completions(shell),
    };
    match result {
        Ok(()) | Err(CommandError::ClosedPipe) => ExitCode::SUCCESS,
        Err(CommandError::AlreadyReported) => ExitCode::FAILURE,
        Err(CommandError::Message(sentence)) => {
            report(&sentence);
            ExitCode::FAILURE
        }
        Err(CommandError::NoRules(no_rules)) => {
            unknown::note_no_rules(&no_rules);
            alert(&no_rules.to_string());
            ExitCode::FAILURE
        }
        Err(CommandError::Usage(sentence)) => {
            report(&sentence);
            ExitCode::from(WRONG_USAGE)
        }
    }
}

/// Also makes the user's language current. If help or the version is asked for, it prints that
/// and ends the program.
fn parse_arguments() -> Result<Arguments, CommandError> {
    let mut words = platform::arguments();
    language::choose(&mut words)?;
    let matches = usage::translated(Arguments::command()).try_get_matches_from(words);
    let arguments = matches.and_then(|matches| Arguments::from_arg_matches(&matches));
    arguments.map_err(|error| match usage::error_in_words(&error) {
        Some(words) => CommandError::Usage(words),
        None => error.exit(),
    })
}

fn print_completions(shell: clap_complete::Shell) -> CommandResult {
    let mut script = Vec::new();
    let mut command = usage::translated(Arguments::command());
    clap_complete::generate(shell, &mut command, "moonsnake", &mut script);
    output::print(String::from_utf8_lossy(&script).trim_end())
}

/// Runs `work` on a thread with a stack that is big enough for Lua. On some systems the main
/// thread's is not, and a window needs that thread.
fn with_lua<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    let language = Language::current();
    let work = move || {
        language.make_current();
        work()
    };
    std::thread::scope(|scope| {
        let thread = lua_thread()
            .spawn_scoped(scope, work)
            .expect("a thread can be started");
        thread
            .join()
            .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

/// Makes paths absolute, so that `.` and a bare `rules.lua` have their folder's name. A path that
/// does not exist stays as typed.
fn absolute_paths(paths: &[PathBuf]) -> Vec<PathBuf> {
    let whole = |path: &PathBuf| match std::path::absolute(path) {
        Ok(whole) if whole.exists() => whole,
        _ => path.clone(),
    };
    paths.iter().map(whole).collect()
}

fn as_argument(rules: &Path) -> String {
    let mut rules = rules.to_string_lossy().into_owned();
    if rules.starts_with('-') {
        // A path that starts with `-` would be taken for an option.
        rules.insert_str(0, "./");
    }
    rules
}

/// Writes out a `run` command that shows a game again.
fn run_command(rules: &Path, seed: u64, options: &[&str]) -> String {
    let rules = as_argument(rules);
    let seed = seed.to_string();
    let mut words = vec!["moonsnake", "run", &rules, "--seed", &seed];
    words.extend(options);
    platform::command_line(&words)
}

/// A word that is nearly a command, and names no rules, was meant as the command.
fn misspelt_command(word: &Path) -> Option<String> {
    let command = Arguments::command();
    let names = command.get_subcommands().map(clap::Command::get_name);
    let guess = nearest(word.to_str()?, names)?;
    Some(tr!("command-misspelt", word = word.to_str()?, guess))
}
