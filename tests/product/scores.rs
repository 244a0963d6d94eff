//! The score files and the settings file.

use std::fs;
use std::path::Path;

use moonsnake::source::FileReader;
use moonsnake::workspace::{
    Date, DiskStore, MemoryStore, Preferences, PreferencesError, PreferencesFile, Score, ScoreBook,
    Store,
};

use crate::helpers::{Folder, play, version};

const SCORES: &str = "scores/built-in-rules.jsonl";
const SETTINGS: &str = "/data/settings.json";

fn game(points: i64, source: &str) -> Score {
    let view = play(source).0.view();
    let mut score = Score::of(&view, &version(source), false, Date(0));
    score.score = points;
    score
}

fn book(store: &dyn Store) -> ScoreBook {
    ScoreBook::open(store, &version(""))
}

#[test]
fn a_best_score_counts_only_real_games_under_the_same_rules() {
    let store = MemoryStore::default();
    let mut practice = game(90, "");
    practice.practice = true;
    for score in [
        game(10, ""),
        practice,
        game(70, "rules.speed = 2"),
        game(20, "-- a comment"),
    ] {
        book(&store).add(&store, score).unwrap();
    }
    assert_eq!(book(&store).best(&version("")), Some(20));
    assert_eq!(book(&store).best(&version("rules.speed=2")), Some(70));
}

#[test]
fn two_windows_lose_nothing() {
    let folder = Folder::with(&[]);
    let store = DiskStore::at(folder.0.path());
    let score = game(1, "");
    std::thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| {
                let mut book = book(&store);
                for _ in 0..100 {
                    book.add(&store, score.clone()).unwrap();
                }
            });
        }
    });
    assert_eq!(book(&store).under(&version("")).count(), 200);
}

#[test]
fn version_1_opens_around_damaged_lines_and_is_only_appended_to() {
    let stored = include_bytes!("../stored/scores-1.jsonl");
    let damaged = [b"\xff\x00 not JSON\n", &stored[..], b"{\"version\":1,\"sco"].concat();
    let folder = Folder::with(&[]);
    let store = DiskStore::at(folder.0.path());
    let path = folder.write(SCORES, &damaged);
    book(&store).add(&store, game(5, "")).unwrap();

    let reopened = book(&store);
    let stored_rules = version("rules.speed = 9");
    let scores: Vec<i64> = reopened
        .under(&stored_rules)
        .map(|game| game.score)
        .collect();
    assert_eq!(scores, [30, 12]);
    assert_eq!(reopened.best(&version("")), Some(5));
    assert!(fs::read(path).unwrap().starts_with(&damaged));
}

#[test]
fn a_folder_that_cannot_be_written_keeps_scores_for_this_run() {
    let folder = Folder::with(&[("scores", "a file where the folder should be")]);
    let store = DiskStore::at(folder.0.path());
    let mut book = book(&store);
    assert!(book.add(&store, game(7, "")).is_err());
    assert_eq!(book.best(&version("")), Some(7));
}

fn with_settings(text: &str) -> MemoryStore {
    let store = MemoryStore::default();
    store.create(Path::new(SETTINGS), text.as_bytes()).unwrap();
    store
}

#[test]
fn settings_of_version_1_open_and_are_kept() {
    let store = with_settings(include_str!("../stored/settings-1.json"));
    let (mut file, unusable) = PreferencesFile::open(&store);
    let mut preferences = file.current().clone();
    assert_eq!(unusable, None);
    assert!(!preferences.sound);
    assert!(preferences.less_motion);
    assert_eq!(preferences.code_size, 20);
    assert_eq!(preferences.keys["pause"], "P");

    preferences.sound = true;
    file.set(&store, preferences.clone()).unwrap();
    assert_eq!(PreferencesFile::open(&store).0.current(), &preferences);
}

#[test]
fn damaged_settings_are_set_aside() {
    let aside = Path::new("/data/settings-damaged.json");
    for text in [
        "{\"version\": 1, \"sou",
        "",
        "[]",
        "{\"version\": 1, \"suond\": false}",
    ] {
        let store = with_settings(text);
        let (mut file, unusable) = PreferencesFile::open(&store);
        file.set(&store, Preferences::default()).unwrap();
        assert_eq!(unusable, Some(PreferencesError::SetAside(aside.into())));
        assert_eq!(store.read(aside, usize::MAX).unwrap(), text.as_bytes());
    }
}

#[test]
fn newer_settings_are_left_alone() {
    let text = "{\"version\": 3}";
    let store = with_settings(text);
    let (mut file, unusable) = PreferencesFile::open(&store);
    file.set(&store, Preferences::default()).unwrap();
    assert_eq!(unusable, Some(PreferencesError::Newer));
    let stored = store.read(Path::new(SETTINGS), usize::MAX).unwrap();
    assert_eq!(stored, text.as_bytes());
}
