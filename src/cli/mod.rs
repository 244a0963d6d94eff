//! The command line: one file for each command.

mod check;
mod list;
mod new;
mod output;
mod play;
mod replay;
mod run;
mod sim;

use std::path::Path;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::game::bots::BotKind;
use crate::problem::Problem;
use crate::source::builtin::{self, Kind};
use crate::source::tokens::tokens;
use crate::source::{NoRules, Version, locate};
use crate::terminal;
use crate::text::nearest;

const EXAMPLES: &str = "\
RULES is a Lua file, a folder that holds rules.lua, or a name from `moonsnake list`.

Examples:
  moonsnake                        play, and watch rules.lua for saves
  moonsnake levels --mod portal    play a built-in mode with a mod
  moonsnake new my-snake           make a rules.lua of your own
  moonsnake my-snake --teach       show its rules beside the board
  moonsnake sim classic my-snake   see which is harder";

/// Snake whose rules are a Lua file. Save the file and the running game changes.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Play,
}

#[derive(Subcommand)]
enum Command {
    /// Make a folder with a rules.lua to edit, and completion for your editor
    New(new::New),
    /// List the built-in modes, mods, bots and lessons
    List,
    /// Load rules, let bots play them, and print the problems
    Check(check::Check),
    /// Play one game with no window
    Run(run::Run),
    /// Show a recorded game
    Replay(replay::Replay),
    /// Let a bot play many games under each set of rules, and compare them
    Sim(sim::Sim),
    /// Print the script that makes a shell complete these commands
    Completions { shell: clap_complete::Shell },
}

/// Why a command did not end well.
pub enum Stop {
    /// Still to be told.
    Because(String),
    NoRules(NoRules),
    /// The problems have been told already.
    Told,
    Usage(String),
    /// Whoever read our output has had enough.
    ClosedPipe,
}

type Done = Result<(), Stop>;

impl From<String> for Stop {
    fn from(sentence: String) -> Self {
        Self::Because(sentence)
    }
}

impl From<NoRules> for Stop {
    fn from(no_rules: NoRules) -> Self {
        Self::NoRules(no_rules)
    }
}

impl From<Problem> for Stop {
    fn from(problem: Problem) -> Self {
        terminal::problem(&problem);
        Self::Told
    }
}

impl From<std::io::Error> for Stop {
    fn from(error: std::io::Error) -> Self {
        match error.kind() {
            std::io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            kind => Self::Because(format!("The output cannot be written: {kind}.")),
        }
    }
}

pub fn main() -> ExitCode {
    let Arguments { command, play } = Arguments::parse();
    let done = match command {
        None => play.execute(),
        Some(Command::New(new)) => new.execute(),
        Some(Command::List) => list::execute(),
        Some(Command::Check(check)) => with_lua(|| check.execute()),
        Some(Command::Run(run)) => with_lua(|| run.execute()),
        Some(Command::Replay(replay)) => replay.execute(),
        Some(Command::Sim(sim)) => with_lua(|| sim.execute()),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "moonsnake", &mut script);
            output::print(String::from_utf8_lossy(&script).trim_end())
        }
    };
    match &done {
        Err(Stop::Because(sentence) | Stop::Usage(sentence)) => terminal::note(sentence),
        Err(Stop::NoRules(no_rules)) => terminal::note(&no_rules.to_string()),
        _ => {}
    }
    match done {
        Ok(()) | Err(Stop::ClosedPipe) => ExitCode::SUCCESS,
        Err(Stop::Because(_) | Stop::NoRules(_) | Stop::Told) => ExitCode::FAILURE,
        Err(Stop::Usage(_)) => ExitCode::from(2),
    }
}

/// The main thread's stack is too small for Lua on some systems, and a window needs that thread.
fn with_lua<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    std::thread::scope(|scope| {
        let thread = crate::engine::lua_thread()
            .spawn_scoped(scope, work)
            .expect("a thread can be started");
        thread
            .join()
            .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

/// What can be added to any rules from the command line.
#[derive(clap::Args)]
struct Extras {
    /// Let a bot play: greedy, careful, perfect, or one in Lua (sniffer, or a file)
    #[arg(long, value_name = "NAME")]
    bot: Option<String>,
    /// Add a mod: a built-in name or a file. Can be given again
    #[arg(long = "mod", value_name = "NAME")]
    mods: Vec<String>,
}

impl Extras {
    /// The rules with the mods and any Lua bot added.
    fn rules(&self, typed: Option<&Path>) -> Result<Version, Stop> {
        let mut version = Version::at(&locate(typed)?);
        self.add_to(&mut version)?;
        Ok(version)
    }

    fn add_to(&self, version: &mut Version) -> Done {
        let mods = self.mods.iter().map(|name| (name, Kind::Mod));
        let bot = self
            .bot
            .iter()
            .filter(|_| self.built_in_bot().is_none())
            .map(|name| (name, Kind::Bot));
        for (name, kind) in mods.chain(bot) {
            if Path::new(name).is_file() {
                let file = version.add_file(Path::new(name));
                if kind == Kind::Bot
                    && file.fault.is_none()
                    && !tokens(&file.text).any(|it| it.unquoted() == "bot")
                {
                    return Err(format!(
                        "`{name}` is not a bot: it has no `function rules.snake.bot(snake)`."
                    )
                    .into());
                }
            } else if version.find(name).is_some_and(|file| !file.is_built_in())
                || builtin::of_kind(kind).any(|it| it.name == name)
            {
                version.added.push(name.clone());
            } else {
                return Err(Stop::Usage(unknown(kind, name)));
            }
        }
        Ok(())
    }

    fn built_in_bot(&self) -> Option<BotKind> {
        BotKind::from_word(self.bot.as_ref()?)
    }
}

fn unknown(kind: Kind, name: &str) -> String {
    let in_rust = BotKind::WORDS.iter().copied().filter(|_| kind == Kind::Bot);
    let names: Vec<&str> = in_rust
        .chain(builtin::of_kind(kind).map(|script| script.name))
        .collect();
    let advice = match nearest(name, &names) {
        Some(guess) => format!("Did you mean `{guess}`?"),
        None => format!("It can be {}, or a Lua file.", names.join(", ")),
    };
    format!("There is no {} called `{name}`. {advice}", kind.word())
}

/// A `run` command that shows a game again.
fn run_command(rules: &Path, seed: u64, options: &[&str]) -> String {
    let (rules, seed) = (
        Path::new(if rules.to_string_lossy().starts_with('-') {
            "."
        } else {
            ""
        })
        .join(rules),
        seed.to_string(),
    );
    let rules = rules.to_string_lossy();
    let words = ["moonsnake", "run", &rules, "--seed", &seed]
        .into_iter()
        .chain(options.iter().copied());
    shlex::try_join(words).unwrap_or_default()
}

/// A word that is nearly a command, and names no rules, was meant as the command.
fn misspelt_command(word: &Path) -> Option<String> {
    let command = Arguments::command();
    let guess = nearest(
        word.to_str()?,
        command.get_subcommands().map(clap::Command::get_name),
    )?;
    Some(format!(
        "There are no rules called `{}`. Did you mean the command `moonsnake {guess}`?",
        word.display()
    ))
}
