//! Two whole apps on one store, in which a user does things at random. After each, no other game has
//! changed, all that was typed can be reached, and what plays is what is stored and shown.
//!
//! `SECONDS_AT_RANDOM=600 cargo test at_random` goes on to further seeds for that long.

use std::collections::{BTreeMap, BTreeSet};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use moonsnake::source::FileReader;
use moonsnake::window::{Focus, Incoming};
use moonsnake::workspace::{MemoryStore, Store};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::driver::{Window, everything, store_with};
use crate::pictures::png;

const USUAL_SEEDS: u64 = 6;
const ACTS_IN_A_SEED: usize = 40;
const RULES: &str = "local size = 50\nrequire 'extra'\nrules.title = 'first'\n";

#[derive(Clone, Copy, Debug, PartialEq)]
enum Act {
    Type,
    TypeInSecondFile,
    Undo,
    Save,
    Drag,
    Open,
    OpenBuiltIn,
    Rename,
    Delete,
    DropPicture,
    Reload,
    SaveOutside,
    FailStore,
    MendStore,
}

/// Typing and saving come most often.
const ACTS: &[Act] = {
    use Act::*;
    &[
        Type,
        Type,
        Type,
        TypeInSecondFile,
        Undo,
        Save,
        Save,
        Save,
        Drag,
        Open,
        Open,
        OpenBuiltIn,
        Rename,
        Delete,
        DropPicture,
        Reload,
        SaveOutside,
        FailStore,
        MendStore,
        MendStore,
    ]
};

type Files = BTreeMap<PathBuf, Vec<u8>>;

struct Room {
    store: MemoryStore,
    windows: Vec<Window>,
    random: Xoshiro256PlusPlus,
    /// Each is typed once, and was never undone.
    typed: BTreeSet<String>,
    words_made: usize,
    is_failing: bool,
}

fn opened(store: &MemoryStore) -> Window {
    let mut window = Window::started(store.clone());
    window.keys("T");
    window
}

/// The name of the user's game that is open, as the screen has it.
fn name_on_screen(window: &mut Window) -> Option<String> {
    let title = window.app().take_output().title;
    let mut from_title = window.texts().into_iter().skip_while(|text| *text != title);
    let caption = from_title.nth(1).expect("the title is shown");
    (caption != "Score").then(|| caption.to_owned())
}

fn last_title_in(rules: &str) -> &str {
    let (_, last) = rules.rsplit_once("rules.title = ").unwrap();
    last[1..].split(['\'', '"']).next().unwrap()
}

fn leave_the_code(window: &mut Window) {
    while window.app().focus() != Focus::Game {
        window.keys("Escape");
    }
}

/// Says whether it has such a tab.
fn open_tab(window: &mut Window, name: &str) -> bool {
    let tab = window
        .texts()
        .into_iter()
        .find(|text| text.trim_end_matches(", not saved") == name);
    tab.inspect(|tab| window.click(tab)).is_some()
}

fn open_main_tab(window: &mut Window) {
    assert!(open_tab(window, "rules.lua") || open_tab(window, "classic.lua"));
}

impl Room {
    fn new(seed: u64) -> Self {
        let store = store_with(&[
            ("/games/a/rules.lua", RULES),
            ("/games/a/extra.lua", "-- a\n"),
            ("/games/b/rules.lua", RULES),
            ("/games/b/extra.lua", "-- b\n"),
        ]);
        Self {
            windows: vec![opened(&store), opened(&store)],
            random: Xoshiro256PlusPlus::seed_from_u64(seed),
            typed: BTreeSet::new(),
            words_made: 0,
            is_failing: false,
            store,
        }
    }

    fn new_word(&mut self) -> String {
        self.words_made += 1;
        format!("w{}w", self.words_made)
    }

    fn any_game(&mut self) -> Option<PathBuf> {
        let name = self.windows[0].games().choose(&mut self.random)?.clone();
        Some(Path::new("/games").join(name))
    }

    fn mend_store(&mut self) {
        self.store.allow_writes();
        self.is_failing = false;
        // Long enough for a draft to be tried again.
        self.windows.iter_mut().for_each(|window| window.pass(6000));
    }

    fn act(&mut self, which: usize, act: Act) {
        let word = self.new_word();
        let game = self.any_game();
        let window = &mut self.windows[which];
        match act {
            Act::Type | Act::TypeInSecondFile => {
                let typing = if act == Act::TypeInSecondFile && open_tab(window, "extra.lua") {
                    format!(" note = '{word}'")
                } else {
                    open_main_tab(window);
                    format!(" rules.title = '{word}'")
                };
                leave_the_code(window);
                window.keys("E Ctrl+End");
                window.type_text(&typing);
                assert!(window.code().contains(&word));
                self.typed.insert(word);
            }
            Act::Undo => {
                let before = window.code().to_owned();
                window.keys("E Ctrl+Z");
                self.typed
                    .retain(|word| !before.contains(word) || window.code().contains(word));
            }
            Act::Save => window.keys("Ctrl+S"),
            Act::Drag if window.code().starts_with("local size") => {
                let code = window.code().to_owned();
                window.drag(&code[13..], 2)
            }
            Act::Drag => {}
            Act::Open => window.receive(Incoming::Paths(Vec::from_iter(game))),
            Act::OpenBuiltIn => {
                window.keys("M");
                window.click("Modes");
                window.finish_jobs();
                window.click("Classic");
            }
            Act::Rename | Act::Delete if game.is_none() => {}
            Act::Rename => {
                window.keys("M");
                window.click("My games");
                window.click_in_first_row("More…");
                window.click("Rename");
                window.type_text(&format!("game{}", self.words_made));
                window.keys("Enter");
            }
            Act::Delete => {
                window.keys("M");
                window.click("My games");
                window.click_in_first_row("More…");
                window.click("Delete");
            }
            Act::DropPicture => {
                window.drop_files(&[("me.png", &png([self.random.random(), 0, 0]))])
            }
            Act::Reload => {
                self.mend_store();
                std::mem::replace(&mut self.windows[which], opened(&self.store)).close();
            }
            Act::SaveOutside => {
                self.mend_store();
                if let Some(main) = game.map(|game| game.join("rules.lua")) {
                    let text = RULES
                        .replace("require 'extra'\n", "")
                        .replace("first", &word);
                    self.store.replace(&main, text.as_bytes()).unwrap();
                }
            }
            Act::FailStore => {
                self.store
                    .refuse_writes(Path::new("/"), ErrorKind::StorageFull);
                self.is_failing = true;
            }
            Act::MendStore => self.mend_store(),
        }
        for window in &mut self.windows {
            leave_the_code(window);
            window.pass(1100);
        }
    }

    fn check_typing(&self) {
        let files = everything(&self.store, Path::new("/"));
        let texts: Vec<_> = files
            .values()
            .map(|bytes| String::from_utf8_lossy(bytes))
            .collect();
        for word in &self.typed {
            assert!(
                texts.iter().any(|text| text.contains(word)),
                "`{word}` is nowhere"
            );
        }
    }

    fn check_what_plays(&mut self, which: usize) {
        let window = &mut self.windows[which];
        let title = window.app().take_output().title;
        let Some(name) = name_on_screen(window) else {
            return assert_eq!(title, "Classic");
        };
        let has_saved_rules_open = window.texts().contains(&"rules.lua".into())
            && !["-- a\n", "-- b\n"]
                .iter()
                .any(|start| window.code().starts_with(start));
        let is_shown = |folder: &PathBuf| {
            let stored = self.store.read(&folder.join("rules.lua"), usize::MAX);
            stored.is_ok_and(|bytes| {
                let text = String::from_utf8(bytes).unwrap();
                title == last_title_in(&text) && (!has_saved_rules_open || window.code() == text)
            })
        };
        assert!(
            folders_called(&name).iter().any(is_shown),
            "window {which} plays {title}, which is not what {name} has"
        );
    }
}

/// A window stays with its game when the other window deletes that.
fn folders_called(name: &str) -> [PathBuf; 2] {
    ["/games", "/games/.deleted"].map(|place| Path::new(place).join(name))
}

/// Besides the open game, a game may only be new. Renaming and deleting change no file's bytes.
fn check_other_games(act: Act, open_game: Option<String>, before: &Files, after: &Files) {
    if matches!(act, Act::Rename | Act::Delete) {
        let contents = |files: &Files| {
            let mut contents: Vec<_> = files.values().cloned().collect();
            contents.sort();
            contents
        };
        return assert!(contents(before) == contents(after));
    }
    let game_of = |path: &PathBuf| {
        let depth = if path.starts_with("/games/.deleted") {
            4
        } else {
            3
        };
        path.iter().take(depth).collect::<PathBuf>()
    };
    let earlier_games: BTreeSet<_> = before.keys().map(game_of).collect();
    let paths = before.keys().chain(after.keys());
    let changed: BTreeSet<_> = paths
        .filter(|&path| before.get(path) != after.get(path))
        .map(game_of)
        .filter(|game| earlier_games.contains(game))
        .collect();
    let is_open = |game| {
        open_game
            .as_ref()
            .is_some_and(|name| folders_called(name).contains(game))
    };
    assert!(
        changed.len() <= 1 && changed.iter().all(is_open),
        "{changed:?} changed"
    );
}

fn play(seed: u64) {
    let mut room = Room::new(seed);
    for _ in 0..ACTS_IN_A_SEED {
        let which = room.random.random_range(0..2);
        let act = *ACTS.choose(&mut room.random).unwrap();
        let open_game = name_on_screen(&mut room.windows[which]);
        println!("seed {seed}: {act:?} in window {which}, on {open_game:?}");
        let before = everything(&room.store, Path::new("/games"));
        room.act(which, act);
        if act != Act::SaveOutside {
            check_other_games(
                act,
                open_game,
                &before,
                &everything(&room.store, Path::new("/games")),
            );
        }
        if !room.is_failing {
            room.check_typing();
        }
        (0..2).for_each(|which| room.check_what_plays(which));
    }
    room.mend_store();
    room.check_typing();
}

#[test]
fn nothing_that_a_user_does_replaces_a_game_or_loses_typing() {
    let seconds = std::env::var("SECONDS_AT_RANDOM").map_or(0, |seconds| seconds.parse().unwrap());
    let first_seed = std::env::var("FIRST_SEED").map_or(0, |seed| seed.parse().unwrap());
    let end = Instant::now() + Duration::from_secs(seconds);
    (first_seed..)
        .take_while(|&seed| seed < USUAL_SEEDS || Instant::now() < end)
        .for_each(play);
}
