//! What a game takes from its surroundings, and leaves in them: `game.kept` and `rules.seed`.

use std::path::{Path, PathBuf};

use moonsnake::engine::protocol::{Opening, PlayOptions};
use moonsnake::engine::replay;
use moonsnake::source::FileReader;
use moonsnake::workspace::{Date, MemoryStore, Store};
use serde_json::{Value, json};

use super::driver::{RULES, Window};
use crate::helpers::Folder;

/// Each step earns a coin, and notes the way that it went.
const COINS: &str = "rules.speed = 'turns' rules.walls = 'wrap' rules.food_count = 0
    function rules.on_step()
      game.kept.coins = (game.kept.coins or 0) + 1
      game.kept.ways = game.kept.ways or {}
      game.kept.ways[snake.direction] = true
    end
    function rules.on_draw() game:show('Coins', '<' .. (game.kept.coins or 0) .. '>') end";

fn kept_path(store: &MemoryStore) -> PathBuf {
    let name = store.open_game(Path::new(RULES)).main.storage_name();
    store.data_folder().join(format!("kept/{name}.json"))
}

fn kept(store: &MemoryStore) -> Value {
    match store.read(&kept_path(store), usize::MAX) {
        Ok(bytes) => serde_json::from_slice::<Value>(&bytes).unwrap()["kept"].take(),
        Err(_) => Value::Null,
    }
}

fn with_kept_file(rules: &str, text: &str) -> Window {
    let store = Window::playing(rules).close();
    store.replace(&kept_path(&store), text.as_bytes()).unwrap();
    Window::again(store)
}

#[test]
fn the_next_game_begins_with_what_was_kept_even_after_a_close_in_mid_game() {
    let mut window = Window::playing(COINS);
    window.keys("Right Right R");
    window.expect("<2>");
    window.pass(1000);
    assert_eq!(kept(&window.store)["coins"], 2);
    window.keys("Right");
    Window::again(window.close()).expect("<3>");
}

#[test]
fn a_game_that_nobody_plays_keeps_nothing() {
    let mut window = Window::playing("game.kept.plays = (game.kept.plays or 0) + 1");
    window.keys("R R");
    assert_eq!(kept(&window.store), Value::Null);
    window.keys("Right");
    assert_eq!(kept(&window.close()), json!({ "plays": 1 }));
}

#[test]
fn one_window_at_a_time_plays_with_what_is_kept_and_the_other_can_take_over() {
    let mut first = Window::playing(COINS);
    let mut second = Window::again(first.store.clone());
    first.keys("Up");
    second.keys("Down Down");
    second.expect("<3>");
    second.pass(1000);
    first.keys("Left Left Left");
    first.pass(1000);
    first.expect("Another window is playing");
    assert_eq!(
        kept(&first.store),
        json!({ "coins": 3, "ways": { "up": true, "down": true } })
    );

    first.click("Take over, and start again");
    assert!(!first.shows("Another window"));
    first.keys("Right");
    first.pass(1000);
    second.keys("Left");
    second.pass(1000);
    second.expect("Another window is playing");
    first.close();
    assert_eq!(kept(&second.close())["coins"], 4);
}

#[test]
fn playing_on_after_an_undo_takes_values_back_and_removes_no_entry() {
    let mut window = Window::playing(COINS);
    window.keys("Right Up Up");
    window.pass(1000);
    window.keys("Z Z Down");
    let ways = json!({ "right": true, "up": true, "down": true });
    assert_eq!(kept(&window.close()), json!({ "coins": 2, "ways": ways }));
}

#[test]
fn nothing_is_kept_once_a_bot_has_played_nor_by_a_replay() {
    let mut window = Window::playing(COINS);
    window.keys("Right R Right B");
    window.pass(1000);
    window.keys("B Up Left K");
    let store = window.close();
    assert_eq!(kept(&store)["coins"], 2);

    let file = &store.list(&store.data_folder().join("replays"))[0].path;
    let journal = replay::decode(&store.read(file, usize::MAX).unwrap()).unwrap();
    let mut window = Window::open(store, Opening::Watch(journal));
    window.expect("<1>");
    window.pass(9000);
    assert_eq!(kept(&window.close())["coins"], 2);
}

#[test]
fn the_stored_sample_opens_and_what_a_game_leaves_alone_stays_as_it_is() {
    let sample = include_str!("../../stored/kept-1.json");
    let rules = "function rules.on_step()
        assert(game.kept.solved[2] and math.type(game.kept.pace) == 'float' and game.kept['[odd]'])
        game.kept.coins = game.kept.coins + 1
      end";
    let mut window = with_kept_file(rules, sample);
    window.keys("Right");
    let written = window.read(kept_path(&window.store).to_str().unwrap());
    let as_json = |text: &str| serde_json::from_str::<Value>(text).unwrap();
    assert_eq!(as_json(&written), as_json(&sample.replace("40", "41")));
}

#[test]
fn a_damaged_or_newer_file_is_told_and_left_as_it_is() {
    for (text, words) in [
        (r#"{ "version": 1, "kept": { "coi"#, "is damaged"),
        (r#"{ "version": 2, "vault": [] }"#, "a newer Moonsnake"),
    ] {
        let mut window = with_kept_file(COINS, text);
        window.expect(words);
        window.keys("Right Right R");
        window.expect("<2>");
        let store = window.close();
        let left = store.read(&kept_path(&store), usize::MAX).unwrap();
        assert_eq!(left, text.as_bytes());
    }
}

#[test]
fn the_commands_keep_nothing() {
    let folder = Folder::with(&[(
        "rules.lua",
        &COINS.replace("'wrap'", "'solid' rules.grid = { width = 4, height = 4 }"),
    )]);
    for line in [
        "run . --steps 3 --record it.replay",
        "replay it.replay --json",
        "sim . --games 1",
    ] {
        folder.run(line).succeeds();
    }
    assert!(!folder.path("data").exists());
}

const DICE: &str = "local roll = math.random(1000000)
    function rules.on_draw() game:show('Roll', '<' .. roll .. '>') end ";

fn roll_on(seed: u64) -> String {
    let game = crate::helpers::version(DICE);
    let game = moonsnake::engine::Game::start(&game, seed).unwrap();
    game.view().gauges[0].1.to_string()
}

#[test]
fn a_seed_in_the_rules_holds_from_the_top_of_the_file_unless_one_is_given() {
    let mut window = Window::playing(DICE);
    window.save_outside(&format!("{DICE} rules.seed = 7"));
    window.expect(&roll_on(7));
    window.keys("Right R");
    window.expect(&roll_on(7));

    let store = window.close();
    let opening = Opening::Play {
        version: store.open_game(Path::new(RULES)),
        options: PlayOptions {
            seed: Some(8),
            bot: None,
        },
    };
    Window::open(store, opening).expect(&roll_on(8));
}

#[test]
fn the_daily_seed_is_the_date_and_changes_at_midnight() {
    let mut window = Window::playing(&format!("{DICE} rules.seed = 'daily'"));
    window.expect(&roll_on(19700101));
    window.store.set_date(Date(31 * 24 * 3600));
    window.keys("Right");
    window.expect(&roll_on(19700201));
}

#[test]
fn run_follows_the_seed_in_the_rules_and_sim_plays_different_games() {
    let folder = Folder::with(&[
        ("rules.lua", "rules.seed = 7"),
        ("daily.lua", "rules.seed = 'daily'"),
    ]);
    assert!(folder.run("run . --steps 1").out.contains("seed 7"));
    assert!(
        folder
            .run("run . --steps 1 --seed 8")
            .out
            .contains("seed 8")
    );
    assert!(
        folder
            .run("run daily.lua --steps 1")
            .out
            .contains("seed 20")
    );
    let swapped = folder.run("run daily.lua --steps 1 --swap 0=rules.lua");
    assert!(swapped.out.contains("seed 7"));
    let ran = folder.run("sim . --games 4 --json").succeeds();
    assert!(ran.error.contains("`rules.seed` is left out"));
    assert_ne!(ran.lines()[0]["score"]["deviation"], 0.0);
}

#[test]
fn a_print_at_the_top_shows_once_and_knows_what_was_kept() {
    let rules = format!("print('Purse ' .. (game.kept.coins or 0)) {COINS}");
    let mut window = Window::playing(&rules);
    window.keys("Right Right");
    let mut window = Window::again(window.close());
    window.keys("T");
    window.expect("Purse 2");
    assert!(!window.shows("Purse 0"));
}

#[test]
fn a_table_that_play_makes_again_after_an_undo_keeps_its_entries() {
    let mut window = Window::playing(COINS);
    window.keys("Right Up Z Z Down");
    window.pass(1000);
    let ways = json!({ "right": true, "up": true, "down": true });
    assert_eq!(kept(&window.store)["ways"], ways);
}

#[test]
fn an_overtaken_game_does_not_start_to_keep_again() {
    let mut first = Window::playing(COINS);
    first.keys("Right");
    first.pass(1000);
    let mut second = Window::again(first.store.clone());
    second.keys("Right");
    second.pass(1000);
    for _ in 0..4 {
        first.keys("Right");
        first.pass(1000);
    }
    assert_eq!(kept(&first.store)["coins"], 2);
}
