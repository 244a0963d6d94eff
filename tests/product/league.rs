//! A bot from outside the rules may only look, steer and choose its colours.

use std::collections::BTreeSet;
use std::sync::Arc;

use moonsnake::engine::{Game, Input, replay};
use moonsnake::game::{Event, Figure};
use moonsnake::source::{Version, builtin};
use serde_json::Value;

use crate::helpers::{Folder, version};

const SNIFFER: &str = include_str!("../../scripts/bots/sniffer.lua");
const UP: &str = "function rules.snake.bot() return 'up' end";

fn with_bots(rules: &str, bots: &[(&str, &str)]) -> Arc<Version> {
    let mut rules = Version::clone(&version(rules));
    for (name, text) in bots {
        rules.add_bot(name, &version(text));
    }
    Arc::new(rules)
}

fn play_on(game: &mut Game, steps: u64) {
    for _ in 0..steps {
        if !game.world().is_over() {
            game.step(Input::default()).unwrap();
        }
    }
}

fn names(lines: &[Value]) -> Vec<&str> {
    let names = lines.iter().map(|line| line["bot"].as_str().unwrap());
    names.collect()
}

#[test]
fn bots_are_ranked_on_the_same_seeds() {
    let folder = Folder::with(&[("bots/ada.lua", UP), ("bots/bo/rules.lua", SNIFFER)]);
    let league = "sim classic --bot bots --bot careful --games 3";
    let lines = folder.run(&format!("{league} --json")).succeeds().lines();
    assert_eq!(names(&lines), ["careful", "bo", "ada"]);
    let alone = folder.run("sim classic --bot sniffer --games 3 --json");
    assert_eq!(alone.succeeds().lines()[0]["score"], lines[1]["score"]);

    let table = folder.run(league).succeeds().out;
    let (_, command) = table.trim().rsplit_once("moonsnake ").unwrap();
    assert!(
        command.starts_with("classic --bot careful --bot "),
        "{table}"
    );
    let last = folder.run(&format!("run {command} --steps 5")).succeeds();
    assert_eq!(last.error, "");
}

#[test]
fn a_bot_that_tries_more_or_fails_is_named_and_left_out() {
    let in_play = [
        "snake.score = 17000",
        "pcall(function() snake.score = 17000 end)",
        "rawset(snake, 'score', 17000)",
        "snake:grow(-1)",
        "snake.pace = 2",
        "game.snakes[2].color = 'red'",
        "game.snakes[2]:kill()",
        "game.foods[1]:move(snake.x + 1, snake.y)",
        "game.foods[1].points = 100",
        "game:add_food()",
        "game:finish('Won', true)",
        "game.kept.coins = 1",
        "grid:set(1, 1, 'wall')",
        "rules.walls = 'wrap'",
        "rules.on_eat(snake)",
        "while true do end",
        "return 'sideways'",
    ];
    let in_play = in_play.map(|code| format!("function rules.snake.bot(snake) {code} end"));
    let at_the_top = [
        "oops(",
        "game.kept.coins = 1",
        "rules.snake.bot = 'careful'",
        "require 'sniffer'",
    ];
    let at_the_top = at_the_top.map(|code| format!("{UP} {code}"));
    let rules = "rules.rivals.viper = { bot = 'careful' } function rules.on_eat() end";
    let folder = Folder::with(&[("game.lua", rules), ("bots/honest.lua", UP)]);
    let cheats: Vec<_> = in_play.iter().chain(&at_the_top).collect();
    for (number, cheat) in cheats.iter().enumerate() {
        folder.write(&format!("bots/cheat{number}.lua"), cheat);
    }
    let ran = folder
        .run("sim game.lua --bot bots --games 1 --json")
        .succeeds();
    assert_eq!(names(&ran.lines()), ["honest"]);
    for (number, cheat) in cheats.iter().enumerate() {
        let is_named = ran.error.contains(&format!("`cheat{number}` is left out"));
        assert!(is_named, "{cheat}");
    }
    folder
        .run("sim classic --bot bots/cheat0.lua")
        .fails(1, "cheat0.lua:1: A bot may only");
}

#[test]
fn other_rules_in_a_bots_file_are_ignored_with_a_note() {
    let extras = [
        (
            "rules.title = 'Mine' rules.speed = 20",
            "`rules.speed` and `rules.title`",
        ),
        ("rules.snake.image = 'cat'", "`rules.snake.image`"),
        (
            "rules.foods.apple.points = 1000",
            "`rules.foods.apple.points`",
        ),
        (
            "function rules.on_step() snake.score = 999 end",
            "`rules.on_step`",
        ),
        (
            "rules.snake.length = 1 require 'borderless'",
            "`rules.snake.length` and `rules.walls`",
        ),
    ];
    let folder = Folder::with(&[("bots/plain.lua", SNIFFER)]);
    for (number, (extra, _)) in extras.iter().enumerate() {
        folder.write(
            &format!("bots/bot{number}.lua"),
            format!("{SNIFFER}{extra}"),
        );
    }
    let ran = folder
        .run("sim classic --bot bots --games 3 --json")
        .succeeds();
    let lines = ran.lines();
    assert_eq!(lines.len(), extras.len() + 1);
    assert!(lines.iter().all(|line| line["score"] == lines[0]["score"]));
    assert_eq!(ran.error.lines().count(), extras.len(), "{}", ran.error);
    for ((_, ignored), note) in extras.iter().zip(ran.error.lines()) {
        assert!(note.ends_with(&format!("is ignored: {ignored}.")), "{note}");
    }
}

#[test]
fn bots_that_chose_the_same_colour_are_given_different_ones() {
    let pink = format!("{UP} rules.snake.color = 'hotpink'");
    let bots = ["ada", "bo", "cy", "di"].map(|name| (name, &*pink));
    let game = Game::start(&with_bots("", &bots), 1).unwrap();
    let world = game.world();
    let colors: BTreeSet<_> = world
        .snakes
        .iter()
        .map(|snake| snake.stripes()[0].color.0)
        .collect();
    assert_eq!(colors.len(), 4);
    assert_eq!(&*world.snakes[0].stripes()[0].name, "hotpink");
}

#[test]
fn a_match_of_bots_that_only_circle_comes_to_an_end() {
    let circle = "function rules.snake.bot()
        return ({ 'right', 'down', 'left', 'up' })[game.step % 4 + 1] end";
    let rules = "function rules.place_food() return 20, 20 end";
    let mut game = Game::start(&with_bots(rules, &[("ada", circle), ("bo", circle)]), 1).unwrap();
    play_on(&mut game, 1000);
    assert_eq!((game.steps(), game.world().is_over()), (401, true));
}

#[test]
fn bots_that_the_board_cannot_hold_are_named() {
    let names: Vec<String> = (1..=66).map(|number| format!("bot{number}")).collect();
    let bots: Vec<_> = names.iter().map(|name| (&**name, UP)).collect();
    let game = Game::start(
        &with_bots("rules.grid = { width = 80, height = 80 }", &bots),
        1,
    )
    .unwrap();
    let told =
        "There are more bots than this board holds. It has no place for `bot65` and `bot66`.";
    let events = game.script().take_events();
    let mut lines = events.iter().filter_map(Event::printed_line);
    assert!(lines.any(|line| line == told));
}

#[test]
fn a_bot_shares_nothing_with_the_rules() {
    let rules = "bonus = 1
        function rules.on_step()
          snake.score = snake.score + bonus + (snake.data.bonus or 0) + math.random(1000) + ('a'):len()
          snake.score = snake.score + math.abs(1) + grid:random_free()
        end";
    let meddler = "rules.snake.color = 'red'
        function rules.snake.bot(snake)
          bonus, snake.data.bonus, string.len, math.abs = 99, 99, nil, nil
          math.randomseed(math.random(9))
          grid:random_free()
          snake.color = 'blue'
          return 'up'
        end";
    let [honest, meddled] = [UP, meddler].map(|bot| {
        let mut game = Game::start(&with_bots(rules, &[("ada", bot)]), 1).unwrap();
        play_on(&mut game, 5);
        game.world().score()
    });
    assert_eq!(honest, meddled);
}

#[test]
fn several_bots_share_a_board_until_the_last_is_out() {
    let cheat = "function rules.snake.bot(snake) snake.score = 9 end";
    let bots = [("ada", UP), ("bo", SNIFFER), ("cy", cheat), ("di", "(")];
    let mut game = Game::start(&with_bots("", &bots), 1).unwrap();
    play_on(&mut game, 20);
    let events = game.script().take_events();
    for name in ["`cy`", "`di`"] {
        let tells = |event: &Event| event.printed_line().is_some_and(|line| line.contains(name));
        assert!(events.iter().any(tells), "{name}");
    }
    let world = game.world();
    let alive = world.snakes.iter().map(|snake| snake.is_alive());
    assert!(alive.eq([false, true, false]) && !world.is_over());
    let label = &world.drawing.marks[0].figure;
    assert!(matches!(label, Figure::Text(text) if text.starts_with("bo ")));
}

#[test]
fn bots_keep_their_state_over_a_save_and_play_again_in_a_replay() {
    let counter = "local steps = 0
        function rules.snake.bot(snake)
          steps = steps + 1
          foods, snake.data.seen = rules.foods, (snake.data.seen or 0) + 1
          local turn = (steps + snake.data.seen) // 4 + (math.random(9) == 1 and 1 or 0)
          return ({ 'right', 'down', 'left', 'up' })[turn % 4 + 1]
        end";
    let bots = [("ada", counter), ("bo", SNIFFER)];
    let classic = &builtin::classic().file.text;
    let rules = format!("{classic} function rules.foods.apple.on_eat() end");
    let mut plain = Game::start(&with_bots(&rules, &bots), 1).unwrap();
    let mut saved = Game::start(&with_bots(&rules, &bots), 1).unwrap();
    play_on(&mut plain, 40);
    play_on(&mut saved, 3);
    saved
        .save(&with_bots(&format!("{rules} rules.title = 'New'"), &bots))
        .unwrap();
    play_on(&mut saved, 37);
    assert_eq!(saved.journal().checks, plain.journal().checks);

    let journal = replay::decode(&replay::encode(saved.journal()).unwrap()).unwrap();
    let again = Game::rebuild(&journal, journal.steps(), |_| {}).unwrap();
    assert_eq!(again.journal().checks, plain.journal().checks);
}

#[test]
fn a_bot_that_is_slow_but_not_endless_is_left_out() {
    let slow = "local WAYS = { 'right', 'down', 'left', 'up' }
        local long = ('x'):rep(1e6)
        function rules.snake.bot()
          for count = 1, 100 do local _ = long .. count end
          return WAYS[game.step % 4 + 1]
        end";
    let folder = Folder::with(&[("bots/slow.lua", slow), ("bots/quick.lua", UP)]);
    let ran = folder
        .run("sim classic --bot bots --games 1 --json")
        .succeeds();
    assert_eq!(names(&ran.lines()), ["quick"]);
    assert!(
        ran.error.contains("slow.lua:1: This bot thinks too long"),
        "{}",
        ran.error
    );
}
