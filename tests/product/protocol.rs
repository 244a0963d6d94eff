//! The ways to the engine: as bytes, through threads, and directly. Jobs are here too.

use std::sync::Arc;
use std::time::Duration;

use moonsnake::engine::protocol::{
    Answer, Command, EngineOutput, Frame, Job, JobId, Notice, Opening, Phase, PlayOptions,
    PlotData, Task,
};
use moonsnake::engine::wire::{self, NewsReader, NewsWriter, WireError};
use moonsnake::engine::{Client, Day, DirectClient, Recovery, ThreadClient};
use moonsnake::game::Direction;
use moonsnake::game::bots::BotKind;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::helpers::{Seat, version};

fn opening(source: &str, bot: Option<BotKind>) -> Opening {
    Opening::Play {
        version: (*version(source)).clone(),
        options: PlayOptions { seed: Some(1), bot },
    }
}

fn through_bytes<T: Serialize + DeserializeOwned>(message: &T) -> T {
    wire::from_bytes(&wire::to_bytes(message).unwrap()).unwrap()
}

/// A session that can be reached only as bytes.
struct FarSession {
    client: DirectClient,
    writer: NewsWriter,
    reader: NewsReader,
    frames: Vec<Frame>,
}

impl FarSession {
    fn start(opening: &Opening) -> Self {
        Self {
            client: DirectClient::start(through_bytes(opening)).0,
            writer: NewsWriter::default(),
            reader: NewsReader::default(),
            frames: Vec::new(),
        }
    }

    /// Asserts that the news arrives as it was sent, and returns how many bytes that took.
    fn carry_news(&mut self) -> usize {
        let news = self.client.news();
        let notices = through_bytes(&news.notices);
        assert_eq!(notices, news.notices);
        let frame = news.frame.clone();
        let bytes = self.writer.write(&news).unwrap();
        let arrived = self.reader.read(&bytes).unwrap();
        assert_eq!(arrived.notices, notices);
        assert_eq!(arrived.frame, frame);
        if let (Some(arrived), Some(frame)) = (&arrived.frame, &frame) {
            assert_eq!(arrived.files.version, frame.files.version);
            assert_eq!(arrived.good.version, frame.good.version);
        }
        self.frames.extend(arrived.frame);
        bytes.len()
    }

    fn play(&mut self, tenths_of_a_second: usize) {
        for _ in 0..tenths_of_a_second {
            self.client.pass(Duration::from_millis(100));
            self.carry_news();
        }
    }
}

#[test]
fn a_whole_session_goes_through_bytes() {
    let rules = "require 'bricks' require 'light' require 'portal' print('hello')";
    let saved = |more: &str| crate::helpers::saved(&format!("{rules} {more}"));
    let mut far = FarSession::start(&opening(rules, Some(BotKind::Careful)));
    for command in [
        saved("require 'combo'"),
        saved("rules.speed ="),
        saved("rules.speed = 20"),
        Command::Scrub(30),
        saved("rules.walls = 'wrap'"),
        Command::Toggle,
        Command::AskForJournal,
        saved("function rules.on_step() snake:kill() end"),
    ] {
        far.play(30);
        assert_eq!(through_bytes(&command), command);
        far.client.send(through_bytes(&command));
    }
    far.play(30);
    assert!(far.frames.iter().any(|frame| frame.what_if.is_some()));
    assert!(far.frames.iter().any(|frame| frame.problem.is_some()));
    assert!(far.frames.iter().any(|frame| !frame.view.tiles.is_empty()));
    assert!(far.frames.iter().any(|frame| frame.view.is_over()));
}

#[test]
fn files_settings_and_tiles_are_sent_only_when_they_change() {
    let map = format!(
        "{}{}",
        "#".repeat(100) + "\\n",
        (".".repeat(100) + "\\n").repeat(9)
    );
    let rules = format!(
        "rules.grid.map = '{map}' rules.speed = 10 --{}",
        "x".repeat(5000)
    );
    let mut far = FarSession::start(&opening(&rules, None));
    assert!(far.carry_news() > 7000);
    far.client.send(Command::Toggle);
    for _ in 0..30 {
        assert!(far.carry_news() < 300);
        far.client.pass(Duration::from_millis(100));
    }
    assert_eq!(far.frames.last().unwrap().view.step, 30);
}

#[test]
fn what_two_frames_share_is_shared_again_when_they_arrive() {
    let mut far = FarSession::start(&opening("require 'bricks'", Some(BotKind::Careful)));
    far.play(100);
    let [.., earlier, later] = &far.frames[..] else {
        panic!("the bot has not played");
    };
    assert!(later.view.step > 50);
    assert!(Arc::ptr_eq(
        &far.frames[0].good.version,
        &later.good.version
    ));
    assert!(Arc::ptr_eq(&earlier.view.settings, &later.view.settings));
    assert!(Arc::ptr_eq(
        &earlier.view,
        later.glided_from.as_ref().unwrap()
    ));
}

#[test]
fn a_reader_knows_when_it_has_missed_something() {
    let (_, frame) = DirectClient::start(opening("", None));
    let mut writer = NewsWriter::default();
    let [first, second] = [frame.clone(), frame].map(|frame| {
        let news = EngineOutput {
            frame: Some(frame),
            ..EngineOutput::default()
        };
        writer.write(&news).unwrap()
    });
    assert_eq!(
        NewsReader::default().read(&second),
        Err(WireError::Unreadable)
    );
    assert_eq!(
        NewsReader::default().read(&first[..9]),
        Err(WireError::Unreadable)
    );
}

fn comparison(id: u64, sources: &[&str]) -> Job {
    let versions = sources.iter().map(|source| version(source)).collect();
    Job {
        id: JobId(id),
        task: Task::Compare {
            versions,
            top_score: 600,
        },
    }
}

fn findings_of(job: &Job) -> Vec<PlotData> {
    let (client, _) = DirectClient::start(opening("", None));
    client.submit(through_bytes(job));
    client.finish_jobs();
    match through_bytes(&client.news().results[0]).answer {
        Answer::Comparison(plot_data) => plot_data,
        other => panic!("{other:?}"),
    }
}

#[test]
fn bots_compare_the_old_rules_with_the_new() {
    let tiny = "rules.grid = { width = 6, height = 6 }";
    let richer = format!(
        "{tiny} rules.foods.apple.points = 3 function rules.speed(score) return 1 + score end"
    );
    let found = findings_of(&comparison(1, &[tiny, &richer, "rules.on_step = error"]));
    let tripled: Vec<i64> = found[0].scores.iter().map(|score| 3 * score).collect();
    assert_eq!((tripled.len(), &tripled), (200, &found[1].scores));
    assert_eq!(
        (found[0].curve[1], found[1].curve[1]),
        ((10, 8.0), (10, 11.0))
    );
    assert!(found[2].has_failed && found[2].scores.is_empty());
}

#[test]
fn heavy_rules_get_fewer_games_and_as_many_as_the_rules_beside_them() {
    let heavy = "function rules.on_step() for _ = 1, 20000 do end end";
    let found = findings_of(&comparison(1, &["", heavy]));
    assert!((1..200).contains(&found[0].scores.len()));
    assert_eq!(found[0].scores, found[1].scores);
}

#[test]
fn a_newer_job_replaces_only_an_older_one_of_its_kind() {
    let (client, _) = DirectClient::start(opening("", None));
    let versions = vec![version("x ="), version("require 'bricks'")];
    client.submit(comparison(1, &[""]));
    client.submit(Job {
        id: JobId(2),
        task: Task::Preview {
            versions,
            today: Day(20270131),
        },
    });
    client.submit(comparison(3, &["x ="]));
    client.finish_jobs();

    let results = client.news().results;
    let ids: Vec<u64> = results.iter().map(|result| result.id.0).collect();
    assert_eq!(ids, [2, 2, 3]);
    assert_eq!(
        results[0].answer,
        Answer::Preview {
            index: 0,
            preview: None
        }
    );
    let Answer::Preview {
        index: 1,
        preview: Some(preview),
    } = &results[1].answer
    else {
        panic!("{:?}", results[1]);
    };
    assert!(preview.view.step > 0 && preview.version.has_mod("bricks"));
}

#[test]
fn the_threads_answer_commands_and_jobs() {
    let (client, mut frame) = ThreadClient::start(opening("rules.speed = 0.01", None), || {});
    client.send(Command::Turn {
        seat: 0,
        direction: Direction::Up,
    });
    client.submit(comparison(7, &["x ="]));
    let mut results = Vec::new();
    while frame.view.step == 0 || results.is_empty() {
        assert!(client.wait(Duration::from_secs(60)));
        let news = client.news();
        frame = news.frame.unwrap_or(frame);
        results.extend(news.results);
    }
    assert_eq!(
        (frame.view.snakes[0].head().y, results[0].id),
        (9, JobId(7))
    );
}

#[test]
fn a_session_that_panics_is_replaced_by_one_that_goes_on_from_its_journal() {
    let (client, mut frame) = ThreadClient::start(opening("rules.speed = 0.01", None), || {});
    client.send(Command::Turn {
        seat: 0,
        direction: Direction::Up,
    });
    let mut without_rules = Seat::new("", None).session.journal().clone();
    without_rules.versions.clear();
    client.send(Command::Watch(without_rules, Default::default()));
    let mut notices = Vec::new();
    while !notices.contains(&Notice::Recovered(Recovery::SameGame))
        || frame.busy.is_some()
        || frame.view.step == 0
    {
        assert!(client.wait(Duration::from_secs(60)));
        let news = client.news();
        frame = news.frame.unwrap_or(frame);
        notices.extend(news.notices);
    }
    assert_eq!(
        (frame.phase, frame.view.snakes[0].head().y),
        (Phase::Paused, 9)
    );
}
