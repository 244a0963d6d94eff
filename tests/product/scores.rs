//! The score files and the settings file.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use moonsnake::engine::{Day, Game};
use moonsnake::source::{FileReader, Location, Version, builtin};
use moonsnake::workspace::{
    Date, DiskStore, MemoryStore, Preferences, PreferencesError, PreferencesFile, RecordKey, Score,
    ScoreBook, Store,
};

use crate::helpers::{Folder, play, play_seeded, version};

const SCORES: &str = "scores/built-in-rules.jsonl";
const SETTINGS: &str = "/data/settings.json";

fn game(points: i64, source: &str) -> Score {
    let view = play(source).0.view();
    let mut score = Score::of(&view, &version(source), false, Date(0));
    score.score = points;
    score
}

fn key(source: &str) -> RecordKey {
    RecordKey::of(&version(source), &play(source).0.view())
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
    assert_eq!(book(&store).best(&key("")), Some(20));
    assert_eq!(book(&store).best(&key("rules.speed=2")), Some(70));
}

#[test]
fn a_record_outlasts_new_looks_and_is_set_apart_by_new_play() {
    let store = MemoryStore::default();
    let mut book = book(&store);
    book.add(&store, game(40, "rules.speed = 5")).unwrap();
    let records = |source| (book.best(&key(source)), book.best_elsewhere(&key(source)));
    assert_eq!(
        records("rules.speed = 5 rules.snake.color = 'red'"),
        (Some(40), None)
    );
    assert_eq!(records("rules.speed = 6"), (None, Some(40)));
}

#[test]
fn an_older_record_outlasts_new_looks_once_it_has_been_seen() {
    let store = MemoryStore::default();
    let stored = include_bytes!("../stored/scores-1.jsonl");
    store
        .create(&store.data_folder().join(SCORES), stored)
        .unwrap();
    for _ in 0..2 {
        book(&store).renew_record(&store, &key("rules.speed = 9"));
    }
    let dressed = key("rules.speed = 9 rules.title = 'New'");
    assert_eq!(
        Vec::from_iter(book(&store).under(&dressed).map(|game| game.score)),
        [30]
    );
}

#[test]
fn the_first_releases_records_stay_the_best_of_classic_and_of_its_mods() {
    let store = MemoryStore::default();
    let stored = include_bytes!("../stored/classic-scores-1.jsonl");
    store
        .create(
            &store.data_folder().join("scores/built-in-classic.jsonl"),
            stored,
        )
        .unwrap();
    let best_with = |mods: &[&str]| {
        let mut rules = Version::at(&Location::BuiltIn(builtin::classic()));
        rules.added = mods.iter().map(|&name| name.into()).collect();
        let game = Game::start(&Arc::new(rules), 1).unwrap();
        let rules = game.script().version();
        ScoreBook::open(&store, &rules).best(&RecordKey::of(&rules, &game.view()))
    };
    assert_eq!(best_with(&[]), Some(420));
    assert_eq!(best_with(&["timer", "blaster", "mirror"]), Some(90));
    assert_eq!(best_with(&["fast"]), None);
}

#[test]
fn each_day_has_its_own_best_and_days_in_a_row_make_a_run() {
    const DAILY: &str = "rules.seed = 'daily'";
    let store = MemoryStore::default();
    let mut book = book(&store);
    let view_on = |day| play_seeded(DAILY, day).0.view();
    for (day, points) in [(20270227, 9), (20270228, 5), (20270301, 3), (20270225, 1)] {
        let mut score = Score::of(&view_on(day), &version(DAILY), false, Date(0));
        score.score = points;
        book.add(&store, score).unwrap();
    }
    let first_of_march = RecordKey::of(&version(DAILY), &view_on(20270301));
    assert_eq!(book.best(&first_of_march), Some(3));
    assert_eq!(book.best_elsewhere(&first_of_march), Some(9));
    let runs = [20270301, 20270302, 20270303].map(|day| book.run_of_days(Day(day)));
    assert_eq!(runs, [3, 3, 0]);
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
    assert_eq!(book(&store).under(&key("")).count(), 200);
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
    let stored_rules = key("rules.speed = 9");
    let scores: Vec<i64> = reopened
        .under(&stored_rules)
        .map(|game| game.score)
        .collect();
    assert_eq!(scores, [30, 12]);
    assert_eq!(reopened.best(&key("")), Some(5));
    assert!(fs::read(path).unwrap().starts_with(&damaged));
}

#[test]
fn a_folder_that_cannot_be_written_keeps_scores_for_this_run() {
    let folder = Folder::with(&[("scores", "a file where the folder should be")]);
    let store = DiskStore::at(folder.0.path());
    let mut book = book(&store);
    assert!(book.add(&store, game(7, "")).is_err());
    assert_eq!(book.best(&key("")), Some(7));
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
    let text = "{\"version\": 4}";
    let store = with_settings(text);
    let (mut file, unusable) = PreferencesFile::open(&store);
    file.set(&store, Preferences::default()).unwrap();
    assert_eq!(unusable, Some(PreferencesError::Newer));
    let stored = store.read(Path::new(SETTINGS), usize::MAX).unwrap();
    assert_eq!(stored, text.as_bytes());
}
