//! The legend, sounds, and pictures that are dropped or shared.

use std::path::Path;

use moonsnake::game::Tune;
use moonsnake::source::FileReader;
use moonsnake::window::{Incoming, Request, Sound};
use moonsnake::workspace::{MemoryStore, Store};

use super::driver::{Window, store_with};
use crate::helpers::foods_at;
use crate::pictures::{BLUE, RED, RULES, photo, png};

#[test]
fn the_legend_lists_what_can_appear_and_nothing_else() {
    let window = Window::playing(
        "rules.foods = { pear = {}, never = { weight = 0 }, prize = { weight = 0 } }
        rules.creatures = { wasp = { count = 1, deadly = true }, dodo = {} }
        rules.tiles.lava = {}
        function rules.on_start() local hot = 'la' .. 'va' grid:set(1, 1, hot) end
        function rules.on_eat() game:add_food('prize') end",
    );
    for words in ["pear", "prize", "wasp", "deadly", "lava", "solid"] {
        window.expect(words);
    }
    for words in ["never", "dodo", "wall"] {
        assert!(!window.texts().contains(&words.into()), "{words}");
    }
}

#[test]
fn a_scripts_sound_is_heard_in_place_of_the_meals_and_not_when_stepping_back() {
    let rules = "rules.snake = { x = 4, y = 4 } function rules.on_eat() game:play('coin') end";
    let mut window = Window::playing(&format!("{rules}{}", foods_at(&[(6, 4), (1, 1)])));
    window.keys("Right");
    window.pass(600);
    let coin = Sound::Played(Tune::parse("coin").unwrap());
    assert_eq!(window.app().take_output().sounds, [coin]);

    window.keys("Space T Comma Comma Comma Comma Comma Comma");
    window.expect("Score");
    assert_eq!(window.app().take_output().sounds, []);
}

#[test]
fn a_dropped_picture_mends_the_rules_that_miss_it_and_replaces_no_other() {
    let mut window = Window::playing(RULES);
    window.expect("no such picture");
    window.drop_files(&[("me.png", &png(RED))]);
    assert!(!window.shows("no such picture"));

    window.drop_files(&[("me.png", &png(RED))]);
    window.drop_files(&[("me.png", &png(BLUE))]);
    window.expect("rules.foods.apple.image = \"me-2.png\"");
    let kept = window.store.read(Path::new("/game/me.png"), usize::MAX);
    assert_eq!(kept.unwrap(), png(RED));

    window.drop_files(&[("IMG_1.HEIC", b"\0\0\0\x18ftypheic\0\0\0\0")]);
    window.expect("export it as JPEG or PNG");
}

#[test]
fn a_picture_dropped_on_a_built_in_goes_into_a_copy() {
    let mut window = Window::started(MemoryStore::default());
    window.drop_files(&[("me.jpg", &photo())]);
    window.expect("In the rules, write:");
    assert!(window.store.exists(Path::new("/games/my-classic/me.jpg")));
    assert!(
        window
            .read("/games/my-classic/rules.lua")
            .contains(".image = \"me.jpg\"")
    );
}

#[test]
fn a_link_carries_the_shrunk_picture() {
    let store = store_with(&[(
        "/game/rules.lua",
        "rules.title = 'Mine' rules.snake.image = 'me.jpg'",
    )]);
    store.create(Path::new("/game/me.jpg"), &photo()).unwrap();
    let mut sender = Window::again(store);
    sender.click_through(&["Share", "Copy a link"]);
    let Request::CopyLink(link) = sender.request() else {
        panic!("no link");
    };
    assert!(link.len() < photo().len() / 10, "{}", link.len());

    let full = MemoryStore::default();
    full.refuse_writes(Path::new("/"), std::io::ErrorKind::StorageFull);
    for store in [MemoryStore::default(), full] {
        let mut window = Window::started(store);
        window.receive(Incoming::Link(link.clone()));
        assert_eq!(window.app().take_output().title, "Mine");
        assert!(!window.shows("no such picture"));
    }
}

#[test]
fn a_button_writes_the_line_for_a_dropped_picture() {
    let mut window = Window::started(MemoryStore::default());
    window.drop_files(&[("me.jpg", &photo())]);
    window.click("Write it for me");
    let rules = window.read("/games/my-classic/rules.lua");
    assert!(
        rules.ends_with("\nrules.foods.apple.image = \"me.jpg\"\n"),
        "{rules}"
    );
    window.expect("→ me.jpg");
}

#[test]
fn an_emoji_in_text_is_one_picture_in_colour() {
    let window = Window::playing("rules.title = 'a❤️🕷👍🏽'");
    let title = window
        .shapes()
        .iter()
        .find_map(|clipped| match &clipped.shape {
            egui::Shape::Text(text) if text.galley.text().starts_with("a❤") => Some(&text.galley),
            _ => None,
        });
    let glyphs = title.unwrap().rows[0].glyphs.iter();
    let drawn = glyphs.filter(|glyph| !glyph.uv_rect.is_nothing());
    let colors = Vec::from_iter(drawn.map(|glyph| glyph.is_color));
    assert_eq!(colors, [false, true, true, true]);
}

#[test]
fn right_to_left_letters_do_not_shift_the_cursor_in_later_lines() {
    let code = "-- שלום محمد\nrules.title = 'שלום محمد'";
    let mut window = Window::playing(code);
    window.keys("T");
    let places_for_cursor = |text: &str| {
        let galley = window
            .shapes()
            .iter()
            .find_map(|clipped| match &clipped.shape {
                egui::Shape::Text(shape) if shape.galley.text() == text => Some(&shape.galley),
                _ => None,
            });
        galley.unwrap().end().index.0
    };
    assert_eq!(places_for_cursor(code), code.chars().count());
    let title = "שלום محمد";
    assert!(
        places_for_cursor(title) > title.chars().count(),
        "egui is mended, so ours can go"
    );
}
