//! The score files.

use std::fs;

use moonsnake::engine::session::GameResult;
use moonsnake::scores::{Score, ScoreBook};

use crate::helpers::{Folder, play, version};

const FILE: &str = "scores/built-in-rules.jsonl";

fn score(points: i64, source: &str, is_practice: bool) -> Score {
    Score {
        score: points,
        ..Score::of(&GameResult {
            view: play(source).0.view(),
            version: version(source),
            is_practice,
        })
    }
}

fn open(folder: &Folder) -> ScoreBook {
    ScoreBook::open(folder.0.path(), &version(""))
}

#[test]
fn a_best_score_counts_only_real_games_under_the_same_rules() {
    let folder = Folder::with(&[]);
    for score in [
        score(10, "", false),
        score(90, "", true),
        score(70, "rules.speed = 2", false),
        score(20, "-- a comment", false),
    ] {
        open(&folder).add(score).unwrap();
    }
    assert_eq!(
        (
            open(&folder).best(&version("")),
            open(&folder).best(&version("rules.speed=2"))
        ),
        (Some(20), Some(70))
    );
}

#[test]
fn two_windows_lose_nothing() {
    let folder = Folder::with(&[]);
    std::thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| {
                let mut book = open(&folder);
                (0..100).for_each(|points| book.add(score(points, "", false)).unwrap());
            });
        }
    });
    assert_eq!(open(&folder).under(&version("")).count(), 200);
}

#[test]
fn version_1_opens_around_damaged_lines_and_is_only_appended_to() {
    let stored = include_bytes!("../stored/scores-1.jsonl");
    let damaged = [b"\xff\x00 not JSON\n", &stored[..], b"{\"version\":1,\"sco"].concat();
    let folder = Folder::with(&[]);
    let path = folder.write(FILE, &damaged);
    open(&folder).add(score(5, "", false)).unwrap();
    assert_eq!(
        open(&folder)
            .under(&version("rules.speed = 9"))
            .map(|it| it.score)
            .collect::<Vec<_>>(),
        [30, 12]
    );
    assert_eq!(open(&folder).best(&version("")), Some(5));
    assert!(fs::read(path).unwrap().starts_with(&damaged));
}

#[test]
fn a_folder_that_cannot_be_written_keeps_scores_for_this_run() {
    let folder = Folder::with(&[("scores", "a file where the folder should be")]);
    let mut book = open(&folder);
    assert!(book.add(score(7, "", false)).is_err());
    assert_eq!(book.best(&version("")), Some(7));
}
