//! What a player meets with no docs: the first screen, mods, verdicts, phones and GIFs.

mod without_a_pointer;

use std::io::Cursor;

use egui::{pos2, vec2};
use image::AnimationDecoder;
use image::codecs::gif::GifDecoder;
use moonsnake::game::Image;
use moonsnake::source::builtin::{self, BuiltInKind};
use moonsnake::window::Request;
use moonsnake::workspace::MemoryStore;

use super::driver::Window;
use super::sheet::{CHROMEBOOK, LYING, PROJECTOR, UPRIGHT, make_a_mistake};

/// One meal, and then the wall.
const ONE_MEAL: &str =
    "rules.speed = 10 rules.grid.width = 10 rules.messages = { [0] = 'Warming up' }
function rules.place_food() if game.step == 0 then return snake.x + 1, snake.y end return 1, 1 end";

fn announcement(window: &mut Window) -> String {
    window.app().take_output().announcement
}

fn play_out(window: &mut Window) {
    window.keys("Right");
    window.pass(4000);
}

#[test]
fn the_speed_is_one_click_and_is_there_with_the_mode_at_the_next_start() {
    let mut window = Window::started(MemoryStore::default());
    window.expect("Moonsnake");
    window.keys("M");
    window.choose("Mazes");
    window.click_through(&["Slow", "Fast"]);
    window.expect("Fast is on. The game goes one and a half times as fast.");
    window.keys("X");
    window.choose("portal");

    let mut window = Window::started(window.close());
    window.expect("Mazes");
    window.expect("Mods: bonus, fast, portal");
    window.expect("10.5");
    window.click("Play");
    window.expect("Get ready");
    assert!(!window.shows("Feast"));
}

#[test]
fn every_mod_has_a_picture_and_its_sentence_before_it_is_switched_on() {
    let mut window = UPRIGHT.open("classic");
    window.tap("Menu");
    window.tap("Mods");
    for script in builtin::of_kind(BuiltInKind::Mod) {
        assert!(
            matches!(Image::parse(script.picture()), Ok(Image::Emoji(_))),
            "{}",
            script.name
        );
        window.expect(&script.summary().to_string());
    }
}

#[test]
fn a_legend_has_no_names_from_the_code() {
    let window = Window::playing("require 'mines'");
    window.expect("lit mine");
}

#[test]
fn the_verdict_says_that_it_is_over_and_why_with_the_score_and_the_best() {
    let mut window = Window::playing(ONE_MEAL);
    play_out(&mut window);
    assert_eq!(
        announcement(&mut window),
        "Game over\nThe snake hit the wall\nWarming up\nScore 1"
    );
    window.expect("A new best!");
    window.keys("R Up");
    window.pass(4000);
    window.expect("Best 1");
}

#[test]
fn each_mix_has_its_own_record_and_new_looks_keep_it() {
    let mut window = Window::playing(ONE_MEAL);
    play_out(&mut window);
    window.click("Fast");
    assert!(!window.shows("Game over") && !window.shows("other rules"));
    play_out(&mut window);
    window.expect("A new best!");

    window.click("Fast");
    window.save_outside(&format!("{ONE_MEAL} rules.snake.color = 'red'"));
    play_out(&mut window);
    window.expect("Best 1");
    window.keys("R");
    window.save_outside(&format!("{ONE_MEAL} rules.speed = 9"));
    window.expect("Best under other rules: 1");
}

#[test]
fn a_game_of_several_snakes_names_a_winner_or_a_draw() {
    const RIVAL: &str = "rules.rivals.big_boa = { bot = 'careful', y = 3 } rules.food_count = 0";
    for (rules, result) in [
        (
            "require 'duel' require 'timer' time_limit = 1",
            "A draw on points: Green and Blue\nTime is up!",
        ),
        (
            "require 'duel' require 'timer' time_limit = 1 rules.rivals.blue.y = 1 rules.rivals.blue.direction = 'up' rules.speed = 2",
            "Green wins on points!",
        ),
        ("require 'duel' rules.snake.x = 3", "Blue wins the duel"),
        (
            "rules.rivals.pal = { player = true } function rules.on_start() snake.score = 2 end",
            "Player 1 wins!",
        ),
        (RIVAL, "Game over\nThe snake hit the wall\nBig boa wins!"),
        (
            "require 'mirror' rules.food_count = 0",
            "Game over\nThe snake hit the wall\nScore",
        ),
    ] {
        let mut window = Window::playing(rules);
        window.keys("Space");
        window.pass(20_000);
        let said = announcement(&mut window);
        assert!(said.contains(result), "{rules}: {said}");
    }
}

#[test]
fn r_asks_before_it_wipes_a_match() {
    let mut window = Window::playing("require 'duel'");
    window.keys("Left");
    window.keys("R R Down Space");
    window.expect("Get ready");
    window.keys("R");
    window.pass(1000);
    window.click("Start again");
    window.expect("Press an arrow key to start");
}

#[test]
fn daily_tells_its_date_its_mods_and_the_run_of_days() {
    let window = CHROMEBOOK.open("daily");
    window.expect("No score today yet.");
    let summaries = builtin::of_kind(BuiltInKind::Mod)
        .filter(|script| window.shows(&script.summary().to_string()));
    assert_eq!(summaries.count(), 3);
    window.expect("2 January 2027");

    let mut window = Window::playing(&format!("{ONE_MEAL} rules.seed = 'daily'"));
    play_out(&mut window);
    window.expect("Today's best is 1. 1 day in a row.");
}

#[test]
fn each_arrow_moves_one_card_in_the_picker() {
    let mut window = Window::started(MemoryStore::default());
    window.keys("M");
    let visited = ["Right", "Down", "Left", "Left", "Down", "Up"].map(|key| {
        window.keys(key);
        window.focused()
    });
    assert_eq!(
        visited,
        ["Quest", "Swarm", "Levels", "Quest", "Swarm", "Quest"]
    );
}

#[test]
fn a_replay_is_named_with_its_mods_and_its_delete_does_not_stay_armed() {
    let mut window = CHROMEBOOK.open("classic");
    window.click("Small");
    window.keys("Up");
    window.pass(3000);
    window.keys("K M");
    window.click("Replays");
    window.click_in_first_row("Delete");
    window.expect("classic + small, 0 points");
    window.expect("Delete it");
    window.click_through(&["Modes", "Replays"]);
    assert!(!window.shows("Delete it"));
}

#[test]
fn a_phone_on_its_side_gives_the_board_its_height_and_a_swipe_anywhere_steers() {
    for start in [pos2(10.0, 170.0), pos2(700.0, 320.0)] {
        let mut window = LYING.open("classic");
        let board = window.widget("Board").rect();
        assert!(board.height() >= 320.0, "{board}");
        window.stroke(&[start, start - vec2(0.0, 30.0)]);
        window.pass(1600);
        assert!(!window.widget("Game over").rect().intersects(board));
    }
}

#[test]
fn an_upright_phone_has_few_buttons_names_no_keys_and_steers_only_a_lone_player() {
    let mut window = UPRIGHT.open("trails");
    let in_the_bar = window
        .buttons()
        .into_iter()
        .filter(|(_, place)| place.top() > 700.0);
    assert_eq!(
        Vec::from_iter(in_the_bar.map(|(name, _)| name)),
        ["Play", "Games", "Code", "Menu"]
    );
    window.stroke(&[pos2(40.0, 200.0), pos2(40.0, 230.0)]);
    window.pass(200);
    window.keys("X");
    assert!(!window.shows("WASD") && !window.shows("Space"));

    let mut window =
        Window::playing("require 'trails' function rules.on_key(snake) print(snake.name) end");
    window.stroke(&[pos2(200.0, 300.0), pos2(200.0, 330.0)]);
    window.expect("player");
}

#[test]
fn a_projector_has_one_row_of_keys_and_a_chromebook_the_whole_fix() {
    let window = PROJECTOR.open("lesson7");
    assert_eq!(window.place_of("Start").y, window.place_of("Menu").y);

    let mut window = CHROMEBOOK.open("classic");
    make_a_mistake(&mut window);
    let is_whole = |shape: &egui::epaint::ClippedShape| match &shape.shape {
        egui::Shape::Text(text) => {
            text.galley.text().contains("color = 'green'") && !text.galley.elided
        }
        _ => false,
    };
    assert!(window.shapes().iter().any(is_whole));
}

/// The pictures of the GIF that Share makes, and what is said of it.
fn gif_of(window: &mut Window) -> (Vec<image::Frame>, String) {
    window.keys("H");
    window.click("Save a GIF");
    window.expect("Making a GIF");
    window.finish_jobs();
    while window.shows("Making a GIF") {
        window.frame();
    }
    let mut output = window.app().take_output();
    let Some(Request::Download(file)) = output.requests.pop() else {
        panic!("there is no download: {}", output.announcement);
    };
    let frames = GifDecoder::new(Cursor::new(file.bytes))
        .unwrap()
        .into_frames();
    (frames.collect_frames().unwrap(), output.announcement)
}

#[test]
fn a_gif_has_a_picture_of_each_step() {
    let mut window = Window::playing(&format!(
        "{ONE_MEAL} rules.snake = {{ x = 5, color = 'blue' }}"
    ));
    play_out(&mut window);
    let (frames, said) = gif_of(&mut window);
    assert!(said.contains("1 point.gif"), "{said}");
    assert_eq!(frames.len(), 7);
    assert_eq!(frames[0].delay().numer_denom_ms(), (100, 1));
    let rightmost_blue = |frame: &image::Frame| {
        let pixels = frame.buffer().enumerate_pixels();
        pixels
            .filter(|(.., pixel)| pixel[2] > 200 && pixel[1] < 60)
            .map(|(x, ..)| x)
            .max()
    };
    assert!(rightmost_blue(&frames[0]).unwrap() + 30 < rightmost_blue(&frames[3]).unwrap());
}

#[test]
fn a_long_games_gif_says_which_steps_it_has_and_one_can_be_called_off() {
    let mut window = Window::playing(
        "rules.speed = 100 rules.walls = 'wrap' rules.food_count = 0 rules.grid.height = 3",
    );
    window.keys("H");
    window.click("Save a GIF");
    window.expect("nothing to show yet");
    window.keys("Right");
    window.pass(4490);

    window.keys("H");
    window.click_through(&["Save a GIF", "Cancel"]);
    window.finish_jobs();
    assert_eq!(window.app().take_output().requests, []);

    let (frames, said) = gif_of(&mut window);
    assert_eq!(frames.len(), 401);
    assert!(said.contains("It shows steps 50 to 450 of 450."), "{said}");
}
