//! How soon a session answers: saves, scrubbing, and long work in a game of heavy steps.

use std::fmt;
use std::time::Duration;

use moonsnake::clock::Moment;
use moonsnake::engine::Session;
use moonsnake::engine::jobs::JobRunner;
use moonsnake::engine::marking::MarkingRequest;
use moonsnake::engine::protocol::{
    Answer, Command, Job, JobId, Opening, PlayOptions, Revision, RevisionKind, RevisionNumber, Task,
};
use moonsnake::engine::why::{CodeLine, Course, Question, Subject};
use moonsnake::game::bots::BotKind;
use moonsnake::source::{Version, builtin};

use crate::{memory, milliseconds, percentile, version};

/// A session on a made-up clock, so that only its work takes time.
pub struct Bench {
    session: Session,
    now: Moment,
}

/// In milliseconds. A command never waits for longer than a tick.
#[derive(Default)]
struct Timing {
    first_tick: f64,
    longest_tick: f64,
    total: f64,
}

impl fmt::Display for Timing {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self {
            longest_tick,
            total,
            ..
        } = self;
        write!(out, "{total:.1} ms, longest tick {longest_tick:.1} ms")
    }
}

impl Bench {
    fn opening(opening: Opening) -> Self {
        let now = Moment::START;
        let session = Session::open(opening, now);
        Self { session, now }
    }

    pub fn playing(source: &str, bot: Option<BotKind>) -> Self {
        let mut bench = Self::opening(Opening::Play {
            version: version(source),
            options: PlayOptions { seed: Some(1), bot },
        });
        bench.pass(Duration::ZERO);
        bench
    }

    fn pass(&mut self, time: Duration) -> Timing {
        let end = self.now + time;
        let mut ticks = Vec::new();
        while let Some(due) = self.session.due()
            && due <= end
        {
            self.now = self.now.max(due);
            ticks.push(milliseconds(|| {
                self.session.tick(self.now);
                self.session.take_news();
            }));
        }
        self.now = end;
        Timing {
            first_tick: ticks.first().copied().unwrap_or(0.0),
            longest_tick: ticks.iter().copied().fold(0.0, f64::max),
            total: ticks.iter().sum(),
        }
    }

    /// With all the work that the command leads to.
    fn update(&mut self, command: Command) -> Timing {
        let handling = milliseconds(|| self.session.handle(command, self.now));
        let mut timing = self.pass(Duration::ZERO);
        timing.first_tick += handling;
        timing.total += handling;
        timing
    }

    fn save(&mut self, source: &str) -> Timing {
        self.update(Command::Revise(Revision {
            number: RevisionNumber::default(),
            kind: RevisionKind::Saved,
            files: version(source),
        }))
    }
}

pub fn saves() {
    let classic = &builtin::classic().file.text;
    let mut bench = Bench::playing(classic, Some(BotKind::Perfect));
    let memory_before = memory("self", "VmRSS");
    let mut times = Vec::new();
    for number in 0..1000 {
        bench.update(Command::StepForward);
        let source = format!("{classic}\nrules.title = 'Save {number}'");
        times.push(bench.save(&source).first_tick);
    }
    println!(
        "1,000 saves: {:.2} ms each at first, {:.2} ms at the end; {:.1} MiB more",
        percentile(&mut times[..100], 50),
        percentile(&mut times[900..], 50),
        memory("self", "VmRSS") - memory_before
    );
}

pub fn classroom() {
    let classic = &builtin::classic().file.text;
    let wrapping = classic.replace("= \"solid\"", "= \"wrap\"");
    let mut bench = Bench::playing(classic, Some(BotKind::Perfect));
    for _ in 0..10_000 {
        bench.update(Command::StepForward);
    }
    assert_eq!(bench.session.frame().last_step, 10_000);
    let jumps = (0..1000).map(|jump| bench.update(Command::Scrub(jump * 7919 % 10_000)).total);
    let slowest = jumps.fold(0.0, f64::max);
    bench.update(Command::Scrub(9990));
    let what_if = bench.save(&wrapping);
    println!("10,000 steps: slowest scrub {slowest:.3} ms; what-if {what_if}");

    compare("classic", classic, &wrapping);
    compare(
        "light",
        "require 'light'",
        "require 'light' rules.walls = 'wrap'",
    );

    mark_a_class();
    mark_many_files();

    let huge = "rules.grid = { width = 500, height = 500 }";
    let bot = Bench::playing(huge, Some(BotKind::Careful)).pass(Duration::from_secs(10));
    println!("10 seconds of `careful` on 500 by 500: {bot}");
}

/// Loose files, each with a picture of its own beside it.
fn mark_many_files() {
    let mut picture = std::io::Cursor::new(Vec::new());
    let pixels = image::RgbImage::new(32, 32);
    pixels
        .write_to(&mut picture, image::ImageFormat::Png)
        .unwrap();
    for count in [300, 3000] {
        let folder = tempfile::tempdir().unwrap();
        for pupil in 0..count {
            let rules = format!("rules.foods.apple = {{ image = 'face{pupil}.png' }}");
            let path = |name: String| folder.path().join(name);
            std::fs::write(path(format!("pupil{pupil}.lua")), rules).unwrap();
            std::fs::write(path(format!("face{pupil}.png")), picture.get_ref()).unwrap();
        }
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_moonsnake"));
        command
            .args(["mark", "lesson1", ".", "--json"])
            .current_dir(&folder);
        let time = milliseconds(|| {
            let rows = String::from_utf8(command.output().unwrap().stdout).unwrap();
            assert_eq!(rows.matches(r#""problem":null"#).count(), count);
        });
        println!("marking {count} loose files with pictures by lesson 1: {time:.0} ms");
    }
}

/// The whole command, from its start: thirty pupils and ten goals.
fn mark_a_class() {
    let goal = "goal { 'It eats', feed = { 'apple', 'apple' }, moves = ('.'):rep(30), \
                check = function() return snake.eaten >= 2 end }\n";
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("goals.lua"), goal.repeat(10)).unwrap();
    for endless in [0, 3] {
        for pupil in 0..30 {
            let rules = if pupil < endless {
                "function rules.on_step() while true do end end"
            } else {
                &builtin::classic().file.text
            };
            std::fs::write(folder.path().join(format!("pupil{pupil}.lua")), rules).unwrap();
        }
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_moonsnake"));
        command
            .args(["mark", "goals.lua", ".", "--json"])
            .current_dir(&folder);
        let time = milliseconds(|| {
            let rows = String::from_utf8(command.output().unwrap().stdout).unwrap();
            assert_eq!(rows.matches(r#""problem":null"#).count(), 30 - endless);
        });
        println!("marking 30 pupils by 10 goals, {endless} of them endless: {time:.0} ms");
    }
    let lesson = builtin::named("lesson9").unwrap();
    let marking_request = MarkingRequest::of(&Version::around(lesson.file.clone()).into()).unwrap();
    let time = milliseconds(|| assert!(marking_request.mark().is_ok()));
    println!("the goals of lesson 9: {time:.1} ms");
}

fn compare(name: &str, old: &str, new: &str) {
    let mut runner = JobRunner::default();
    runner.submit(Job {
        id: JobId(1),
        task: Task::Compare {
            versions: vec![version(old).into(), version(new).into()],
            top_score: 100,
        },
    });
    let mut games = 0;
    let time = milliseconds(|| {
        while runner.is_busy() {
            if let Some(result) = runner.tick()
                && let Answer::Comparison(plot_data) = result.answer
            {
                games = plot_data[0].scores.len();
            }
        }
    });
    println!("{games} bot games of {name} under each of two versions: {time:.0} ms");
}

/// The last of 200 heavy steps is followed by one that fails.
pub fn heavy_steps() {
    let rules = |last_good_step: u64, title: &str| {
        format!(
            "rules.title = '{title}' rules.speed = 25 rules.walls = 'wrap' rules.food_count = 0
            function rules.on_step()
              local sum = 0
              for number = 1, 2500000 do sum = sum + number end
              assert(game.step <= {last_good_step})
            end"
        )
    };
    let long_enough = Duration::from_secs(10);
    let mut bench = Bench::playing(&rules(200, "First"), None);
    bench.update(Command::Toggle);
    println!("200 steps, each taken twice: {}", bench.pass(long_enough));
    assert_eq!(bench.session.frame().last_step, 200);
    println!("a mend: {}", bench.save(&rules(200, "Second")));

    bench.update(Command::Toggle);
    println!("failing again: {}", bench.pass(long_enough));
    println!("a second mend: {}", bench.save(&rules(200, "Third")));

    bench.update(Command::Scrub(190));
    println!(
        "a what-if near the end: {}",
        bench.save(&rules(999, "Fourth"))
    );
    println!("the next one there: {}", bench.save(&rules(999, "Fifth")));
    assert!(bench.session.frame().what_if.is_some());
    println!("playing on from there: {}", bench.update(Command::Toggle));

    let mut replay = Bench::opening(Opening::Watch(bench.session.journal().clone()));
    println!("opening its replay: {}", replay.pass(Duration::ZERO));
}

pub fn why() {
    let classic = &builtin::classic().file.text;
    let played = |source: &str, steps: u32, is_explaining: bool| {
        let mut bench = Bench::playing(source, Some(BotKind::Perfect));
        bench.update(Command::Explain(is_explaining));
        let times = (0..steps).map(|_| bench.update(Command::StepForward).total);
        let each = times.sum::<f64>() / f64::from(steps);
        assert_eq!(bench.session.frame().last_step, u64::from(steps));
        (bench, each)
    };
    let ask = |question| Command::Ask(question, Course::OnScreen);
    let about_score = || ask(Question::About(Subject::Score));

    let (mut bench, unasked) = played(classic, 10_000, false);
    let (_, explained) = played(classic, 10_000, true);
    println!(
        "a live step of classic: {:.1} microseconds with nobody asking, {:.1} explained",
        1000.0 * unasked,
        1000.0 * explained
    );
    println!(
        "the first answer, after 10,000 steps: {}",
        bench.update(about_score())
    );
    let line = CodeLine {
        file: "rules.lua".into(),
        line: 16,
    };
    println!("a later one: {}", bench.update(ask(Question::WhyNot(line))));
    bench.update(Command::Explain(true));
    let jumps = (0..1000).map(|jump| bench.update(Command::Scrub(jump * 7919 % 10_000)).total);
    println!(
        "the slowest of 1,000 explained jumps: {:.2} ms",
        jumps.fold(0.0, f64::max)
    );

    for (rounds, steps) in [(20_000, 200), (2_000_000, 3)] {
        let source = format!(
            "function rules.on_step() local sum = 0 for i = 1, {rounds} do
               if i % 3 == 0 then sum = sum + i end
             end end"
        );
        let (mut bench, each) = played(&source, steps, false);
        let answer = bench.update(about_score());
        println!(
            "{steps} live steps of {rounds} rounds and {each:.1} ms each; an answer: {answer}"
        );
    }
}
