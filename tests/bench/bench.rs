//! Measures every figure in `docs/performance.md`. `cargo bench -- sim` runs the parts with that in their name.

#[cfg(target_os = "linux")]
mod outside;
#[cfg(target_os = "linux")]
#[path = "../window/screen.rs"]
mod screen;

use std::path::Path;
use std::process::Command as Process;
use std::sync::Arc;
use std::time::{Duration, Instant};

use moonsnake::engine::session::{Command, Options, Session};
use moonsnake::engine::study::Study;
use moonsnake::engine::{Autopilot, Game, Worker};
use moonsnake::game::bots::BotKind;
use moonsnake::source::{SourceFile, Version};
use moonsnake::window::{App, Launch};

fn main() {
    let wanted: Vec<String> = std::env::args()
        .skip(1)
        .filter(|it| !it.starts_with('-'))
        .collect();
    let parts: &[(&str, fn())] = &[
        ("sim", sim),
        ("frame", frame),
        ("growth", growth),
        ("saves", saves),
        ("files", files),
        ("classroom", classroom),
        ("runaways", runaways),
        #[cfg(target_os = "linux")]
        ("window", outside::measure),
        ("build", build),
    ];
    for (name, measure) in parts
        .iter()
        .filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|it| name.contains(it)))
    {
        println!("== {name}");
        measure();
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
    kilobytes.map_or(f64::NAN, |it| it / 1024.0)
}

fn sim() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/bench");
    let rate = |program: &str, arguments: &str| {
        let mut output = Vec::new();
        let time = milliseconds(|| {
            output = Process::new(program)
                .args(arguments.split(' '))
                .current_dir(&folder)
                .output()
                .unwrap()
                .stdout
        });
        serde_json::from_slice::<serde_json::Value>(&output).unwrap()["steps"]
            .as_f64()
            .unwrap()
            / time
            / 1000.0
    };
    let ours = |jobs| {
        rate(
            env!("CARGO_BIN_EXE_moonsnake"),
            &format!("sim rules.lua --bot greedy --games 5000 --json --jobs {jobs}"),
        )
    };
    let rounds = [(); 5].map(|()| [rate("lua5.4", "plain.lua 5000"), ours(1), ours(2)]);
    let [plain, one, two] = [0, 1, 2].map(|at| percentile(&mut rounds.map(|round| round[at]), 50));
    println!(
        "million steps a second: plain Lua {plain:.2}; one core {one:.2} ({:.2} times); two cores {two:.2} ({:.2} times one)",
        one / plain,
        two / one
    );
}

/// The whole window's work for a frame, up to the triangles that go to the graphics card.
fn frame() {
    let sweep = "local across = snake.y % 2 == 1 and 'right' or 'left'
        return snake.x == (across == 'right' and 200 or 1) and 'down' or across";
    let source = format!(
        "rules.grid = {{ width = 200, height = 200 }} rules.snake = {{ x = 1, y = 1, length = 10000 }} rules.speed = 60
        function rules.snake.bot(snake) {sweep} end"
    );
    for (width, height) in [(1280.0, 720.0), (3840.0, 2160.0)] {
        let rules = version(&source);
        let (worker, frame) = Worker::start(|| {
            let mut session = Session::new(rules, Options::default(), Instant::now());
            (0..10_000).for_each(|_| session.handle(Command::StepForward, Instant::now()));
            session.handle(Command::Toggle, Instant::now());
            Ok(session)
        })
        .unwrap();
        assert!(frame.view.snakes[0].body.len() >= 10_000);
        let (mut app, context) = (
            App::new(Launch {
                worker,
                frame,
                is_teaching: false,
                record: None,
            }),
            egui::Context::default(),
        );
        app.dress(&context);
        let screen_rect = Some(egui::Rect::from_min_size(
            egui::Pos2::ZERO,
            egui::vec2(1280.0, 720.0),
        ));
        context.set_pixels_per_point(height / 720.0);
        let mut times = [(); 200].map(|()| {
            std::thread::sleep(Duration::from_millis(10));
            milliseconds(|| {
                let output = context.run(
                    egui::RawInput {
                        screen_rect,
                        ..Default::default()
                    },
                    |context| app.show(context),
                );
                std::hint::black_box(context.tessellate(output.shapes, output.pixels_per_point));
            })
        });
        println!(
            "10,000 cells at {width} by {height}: median {:.2} ms, 95th percentile {:.2} ms",
            percentile(&mut times, 50),
            percentile(&mut times, 95)
        );
    }
}

/// Plays as the window does, with a view for each step. Returns microseconds a step.
fn step_cost(source: &str, bot: Option<BotKind>, skipped: u64, steps: u64) -> f64 {
    let mut game = Game::start(&Arc::new(version(source)), 1).unwrap();
    let mut autopilot = bot.map(|kind| Autopilot::new(kind, 1));
    let mut play = |steps| {
        for _ in 0..steps {
            let turns = autopilot
                .as_mut()
                .map(|it| it.turns(&game.world()))
                .unwrap_or_default();
            game.step(turns).unwrap();
            assert!(game.view().ending.is_none());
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

fn saves() {
    let classic = &moonsnake::source::builtin::classic().file.text;
    let mut session = Session::new(
        version(classic),
        Options {
            seed: Some(1),
            bot: Some(BotKind::Perfect),
        },
        Instant::now(),
    );
    let before = memory("self", "VmRSS");
    let mut times = std::array::from_fn::<_, 1000, _>(|save| {
        session.handle(Command::StepForward, Instant::now());
        session.handle(
            Command::Saved(version(&format!("{classic}\nrules.title = 'Save {save}'"))),
            Instant::now(),
        );
        session.take_notices();
        milliseconds(|| session.tick(Instant::now()))
    });
    let (first, last) = (
        percentile(&mut times[..100], 50),
        percentile(&mut times[900..], 50),
    );
    println!(
        "1,000 saves: {first:.2} ms each at first, {last:.2} ms at the end; {:.1} MiB more",
        memory("self", "VmRSS") - before
    );
}

/// Files near the size limit, in the shapes that a search for advice could be slow on.
fn files() {
    let repeated = |piece: &dyn Fn(usize) -> String| {
        let mut text = String::new();
        (0..)
            .map(piece)
            .take_while(|piece| {
                text += piece;
                text.len() < moonsnake::limits::FILE_BYTES - 1000
            })
            .for_each(drop);
        text
    };
    let in_hook = |body: String| format!("function rules.on_eat(snake, food)\n{body}\nend");
    let shapes = [
        (
            "one line with a slip",
            format!("t = {{ {} 2 3 }}", repeated(&|_| "1, ".into())),
        ),
        (
            "one line of statements with a slip",
            repeated(&|at| format!("a = 'x{at}' ")) + "'",
        ),
        (
            "comparisons",
            in_hook(repeated(&|at| {
                format!("if food.name == 'z{at}' then print(1) end\n")
            })),
        ),
        ("globals", repeated(&|at| format!("g{at} = {at}\n"))),
        (
            "globals with no value",
            in_hook(repeated(&|at| format!("print(g{at})\n"))),
        ),
        (
            "functions",
            repeated(&|at| format!("function f{at}(a) return a end\n")),
        ),
        (
            "functions on one line",
            repeated(&|at| format!("function f{at}(a) return a end ")),
        ),
        (
            "keys",
            format!(
                "t = {{\n{}}}",
                repeated(&|at| format!("k{at} = {{ a = 1 }},\n"))
            ),
        ),
        (
            "a block left open",
            in_hook(repeated(&|_| "if snake then print(1) end\n".into()) + "if snake then"),
        ),
    ];
    for (name, source) in shapes {
        let time = milliseconds(|| {
            drop(Session::new(
                version(&source),
                Options::default(),
                Instant::now(),
            ))
        });
        println!("{name}: {time:.0} ms");
    }
}

fn classroom() {
    let classic = &moonsnake::source::builtin::classic().file.text;
    let wrapping = version(&classic.replace("= \"solid\"", "= \"wrap\""));
    let mut session = Session::new(
        version(classic),
        Options {
            seed: Some(1),
            bot: Some(BotKind::Perfect),
        },
        Instant::now(),
    );
    (0..10_000).for_each(|_| session.handle(Command::StepForward, Instant::now()));
    assert_eq!(session.frame().last_step, 10_000);
    let mut obey = |command| {
        milliseconds(|| {
            session.handle(command, Instant::now());
            session.tick(Instant::now());
        })
    };
    let slowest = (0..1000)
        .map(|jump| obey(Command::Scrub(jump * 7919 % 10_000)))
        .fold(0.0, f64::max);
    obey(Command::Scrub(9990));
    println!(
        "10,000 steps: slowest scrub {slowest:.3} ms; what-if {:.0} ms",
        obey(Command::Saved(wrapping.clone()))
    );
    let time = milliseconds(|| {
        let study = Study::start(vec![version(classic).into(), wrapping.into()], 0);
        while study
            .findings()
            .inspect(|found| {
                print!(
                    "{} bot games under each of two versions: ",
                    found[0].scores.len()
                )
            })
            .is_none()
        {
            std::thread::sleep(Duration::from_millis(1));
        }
    });
    println!("{time:.0} ms");
}

fn runaways() {
    let cases = [
        include_str!("../cases/mistakes.toml"),
        include_str!("../cases/more_mistakes.toml"),
    ]
    .map(|it| toml::from_str::<toml::Table>(it).unwrap());
    let sources: Vec<&str> = cases
        .iter()
        .flat_map(|it| it["runaway"].as_array().unwrap())
        .map(|it| it["source"].as_str().unwrap())
        .collect();
    let stop = |source: &&str| {
        milliseconds(|| {
            let problem = Game::start(&Arc::new(version(source)), 1).map(|mut game| {
                let mut bot = Autopilot::new(BotKind::Greedy, 1);
                (0..100).any(|_| {
                    let turns = bot.turns(&game.world());
                    game.step(turns).is_err()
                })
            });
            assert!(problem.unwrap_or(true), "{source}");
        })
    };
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
