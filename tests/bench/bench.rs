//! Measures every figure in `docs/performance.md`. `cargo bench -- sim` runs the parts with that in their name.

mod calls;
mod files;
mod frame;
#[cfg(target_os = "linux")]
mod outside;
mod painting;
#[cfg(target_os = "linux")]
#[path = "../window/screen.rs"]
mod screen;
mod session;
mod typing;

use std::path::Path;
use std::process::Command as Process;
use std::sync::Arc;
use std::time::Instant;

use moonsnake::engine::runner::{PilotChoice, RunLimits, Runner};
use moonsnake::engine::{Autopilot, Game};
use moonsnake::game::bots::BotKind;
use moonsnake::source::builtin::{self, BuiltInKind};
use moonsnake::source::{SourceFile, Version};

fn main() {
    let wanted: Vec<String> = std::env::args()
        .skip(1)
        .filter(|word| !word.starts_with('-'))
        .collect();
    let parts: &[(&str, fn())] = &[
        ("sim", sim),
        ("built-ins", built_ins),
        ("calls", calls::measure),
        ("typing", typing::measure),
        ("painting", painting::measure),
        ("frame", frame::measure),
        ("growth", growth),
        ("saves", session::saves),
        ("files", files::measure),
        ("classroom", session::classroom),
        ("heavy", session::heavy_steps),
        ("why", session::why),
        ("runaways", runaways),
        #[cfg(target_os = "linux")]
        ("window", outside::measure),
        ("build", build),
    ];
    for (name, measure) in parts {
        if wanted.is_empty() || wanted.iter().any(|word| name.contains(word)) {
            println!("== {name}");
            measure();
        }
    }
}

fn version(source: &str) -> Version {
    Version::of(SourceFile::new("rules.lua", source))
}

fn milliseconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1000.0
}

fn percentile(figures: &mut [f64], percent: usize) -> f64 {
    figures.sort_by(f64::total_cmp);
    figures[(figures.len() * percent).div_ceil(100).max(1) - 1]
}

/// A line of `/proc/PID/status`, such as `VmRSS`, in MiB.
fn memory(process: &str, key: &str) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
    let kilobytes = status.lines().find_map(|line| {
        line.strip_prefix(key)?
            .split_whitespace()
            .nth(1)?
            .parse::<f64>()
            .ok()
    });
    kilobytes.map_or(f64::NAN, |kilobytes| kilobytes / 1024.0)
}

/// Runs a program that prints its steps as JSON. Returns millions of steps a second.
fn rate(program: &str, arguments: &str) -> f64 {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/bench");
    let mut process = Process::new(program);
    process.args(arguments.split(' ')).current_dir(folder);
    let start = Instant::now();
    let output = process.output().unwrap().stdout;
    let seconds = start.elapsed().as_secs_f64();
    let summary: serde_json::Value = serde_json::from_slice(&output).unwrap();
    summary["steps"].as_f64().unwrap() / seconds / 1e6
}

fn sim() {
    let ours = |jobs| {
        rate(
            env!("CARGO_BIN_EXE_moonsnake"),
            &format!("sim rules.lua --bot greedy --games 5000 --json --jobs {jobs}"),
        )
    };
    let rounds = [(); 5].map(|()| [rate("lua5.4", "plain.lua 5000"), ours(1), ours(2)]);
    let median = |column: usize| percentile(&mut rounds.map(|round| round[column]), 50);
    let [plain, one, two] = [0, 1, 2].map(median);
    println!(
        "million steps a second: plain Lua {plain:.2}; one core {one:.2} ({:.2} times); two cores {two:.2} ({:.2} times one)",
        one / plain,
        two / one
    );
}

/// Every mode, and every mod on `classic`, against the plain game in plain Lua.
fn built_ins() {
    let median = |measure: &dyn Fn() -> f64| percentile(&mut [(); 3].map(|()| measure()), 50);
    let plain = median(&|| rate("lua5.4", "plain.lua 5000"));
    let mut rates = Vec::new();
    for script in builtin::all() {
        let rules = match script.kind {
            BuiltInKind::Mode => script.name.to_string(),
            BuiltInKind::Mod => format!("classic --mod {}", script.name),
            BuiltInKind::Bot | BuiltInKind::Lesson => continue,
        };
        let ours = |games: u32| {
            let arguments = format!("sim {rules} --bot greedy --games {games} --json --jobs 1");
            rate(env!("CARGO_BIN_EXE_moonsnake"), &arguments)
        };
        // Enough games that starting the program does not count.
        let mut games = 8;
        while milliseconds(|| _ = ours(games)) < 400.0 {
            games *= 2;
        }
        rates.push((median(&|| ours(games)), script.name));
    }
    rates.sort_by(|one, other| one.0.total_cmp(&other.0));
    println!("the slowest, in million steps a second, against {plain:.2} for plain Lua:");
    for (ours, name) in &rates[..5] {
        println!("{name} {ours:.3} ({:.3} times)", ours / plain);
    }
}

/// Plays as the window does, with a view for each step. Returns microseconds a step.
fn step_cost(source: &str, bot: Option<BotKind>, skipped: u64, steps: u64) -> f64 {
    let mut game = Game::start(&Arc::new(version(source)), 1).unwrap();
    let mut autopilot = bot.map(|kind| Autopilot::new(kind, 1));
    let mut play = |steps| {
        for _ in 0..steps {
            let turns = match &mut autopilot {
                Some(autopilot) => autopilot.turns(&game.world()),
                None => Default::default(),
            };
            game.step(turns).unwrap();
            assert!(!game.view().is_over());
        }
    };
    play(skipped);
    1000.0 * milliseconds(|| play(steps)) / steps as f64
}

fn growth() {
    let rules = |side, length| {
        format!(
            "rules.grid = {{ width = {side}, height = {side} }} rules.snake.length = {length} rules.foods.apple.grow = 0"
        )
    };
    let cost =
        |side, length, steps| step_cost(&rules(side, length), Some(BotKind::Perfect), 2000, steps);
    println!(
        "microseconds a step: 20 by 20 {:.2}; 200 by 200 {:.2}",
        cost(20, 3, 100_000),
        cost(200, 3, 100_000)
    );
    println!(
        "microseconds a step: 100 cells {:.2}; 1,000 cells {:.2}",
        cost(200, 100, 100_000),
        cost(200, 1000, 100_000)
    );
    println!(
        "microseconds a step: 10,000 steps {:.2}; 100,000 steps {:.2}",
        cost(20, 3, 10_000),
        cost(20, 3, 100_000)
    );
}

fn is_stopped(source: &str) -> bool {
    let rules = Arc::new(version(source));
    let pilot = PilotChoice::Bot(BotKind::Greedy);
    let Ok(mut runner) = Runner::without_journal(&rules, 1, pilot, RunLimits::NONE) else {
        return true;
    };
    (0..100).any(|_| runner.step().is_err())
}

fn runaways() {
    let files = [
        include_str!("../cases/mistakes.toml"),
        include_str!("../cases/more_mistakes.toml"),
    ];
    let tables = files.map(|text| toml::from_str::<toml::Table>(text).unwrap());
    let sources: Vec<&str> = tables
        .iter()
        .flat_map(|table| table["runaway"].as_array().unwrap())
        .map(|case| case["source"].as_str().unwrap())
        .collect();
    let stop = |source: &&str| milliseconds(|| assert!(is_stopped(source), "{source}"));
    for round in 1..=3 {
        let slowest = sources.iter().map(stop).fold(0.0, f64::max);
        println!(
            "round {round} of {} runaways: slowest {slowest:.0} ms; {:.0} MiB in use, {:.0} at the most",
            sources.len(),
            memory("self", "VmRSS"),
            memory("self", "VmHWM")
        );
    }
}

fn build() {
    let target = tempfile::tempdir().unwrap();
    let mut cargo = Process::new(env!("CARGO"));
    cargo
        .args([
            "build",
            "--release",
            "--quiet",
            "--jobs",
            "2",
            "--target-dir",
        ])
        .arg(target.path())
        .current_dir(env!("CARGO_MANIFEST_DIR"));
    println!(
        "cold release build: {:.0} s",
        milliseconds(|| assert!(cargo.status().unwrap().success())) / 1000.0
    );
}
