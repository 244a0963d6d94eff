//! The screens in other languages. A made-up one of long words shows what is cut off, and since it
//! has no plain letters, what has been left in English.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use egui::epaint::TextShape;
use egui::{FontFamily, Rect, Shape};
use fluent_syntax::ast::{Entry, Expression, Pattern, PatternElement};
use include_dir::{Dir, DirEntry, File};
use moonsnake::language::Language;
use moonsnake::window::Request;
use moonsnake::workspace::{MemoryStore, users_language};

use super::driver::Window;
use super::sheet::{CHROMEBOOK, DEVICES, SCREENS, Screen, make_a_mistake};

const TAG: &str = "en-XA";
/// The answer, on one line.
const LESSON_7: &str = " rules.foods.pizza = { points = 25, image = 'pizza' } \
    function rules.foods.pizza.on_eat() game:play('coin') end \
    rules.foods.sock = { points = -10, image = 'socks' }";

/// Screens that the sheet of pictures leaves out.
const MORE_SCREENS: &[Screen] = &[
    ("help", "classic", |window| window.keys("T F1")),
    ("paint", "mazes", |window| window.keys("T F2")),
    ("find", "classic", |window| window.keys("E Ctrl+F")),
    ("saved", "classic", |window| {
        add_and_save(window, "rules.walls = 'wrap'")
    }),
    ("what if", "classic", |window| {
        window.keys("T Up");
        window.pass(3000);
        window.keys("Comma Comma Comma");
        add_and_save(window, "rules.walls = 'wrap'");
    }),
    ("why", "lesson6", |window| {
        window.keys("B");
        window.pass(12_000);
        window.keys("Space");
        window.click("Why this speed?");
    }),
    ("story", "quest", |_| {}),
    ("hint", "lesson7", |window| {
        window.finish_jobs();
        window.click("Hint");
    }),
    ("hand in", "lesson7", |window| {
        window.finish_jobs();
        window.click("Hand in");
    }),
    ("lessons", "classic", |window| {
        window.keys("M");
        window.click("Lessons");
    }),
    ("wall", "classic", |window| {
        window.keys("M");
        window.click_through(&["Lessons", "Mark a class"]);
        window.drop_files(&[("goals.lua", b"require 'goals.lesson7'")]);
        window.drop_files(&[("李雷.lua", LESSON_7.as_bytes()), ("韩梅梅.lua", b"if")]);
    }),
];

fn add_and_save(window: &mut Window, code: &str) {
    window.keys("E Ctrl+End");
    window.type_text(code);
    window.keys("Ctrl+S");
    window.pass(500);
}

/// Puts an accent on each letter, and doubles each vowel, which makes a text over a third longer.
fn stretch(pattern: &mut Pattern<String>) {
    const LETTERS: &str = "áƀçðéƒĝĥíĵķļṁñóṗɋŕšţúṽŵẋýž";
    let disguised = |letter: char| match letter.to_ascii_lowercase() {
        plain @ 'a'..='z' => {
            let accented = LETTERS.chars().nth(plain as usize - 'a' as usize).unwrap();
            (accented.to_string()).repeat(if "aeiou".contains(plain) { 2 } else { 1 })
        }
        other => other.to_string(),
    };
    for element in &mut pattern.elements {
        match element {
            PatternElement::TextElement { value } => {
                *value = value.chars().map(disguised).collect()
            }
            PatternElement::Placeable {
                expression: Expression::Select { variants, .. },
            } => variants
                .iter_mut()
                .for_each(|variant| stretch(&mut variant.value)),
            PatternElement::Placeable { .. } => {}
        }
    }
}

fn made_up_language() -> Language {
    let mut text = String::new();
    for path in crate::languages::files_under(Path::new("languages/en"), "ftl") {
        let mut resource = fluent_syntax::parser::parse(fs::read_to_string(path).unwrap()).unwrap();
        for entry in &mut resource.body {
            if let Entry::Message(message) = entry {
                stretch(message.value.as_mut().unwrap());
            }
        }
        text += &fluent_syntax::serializer::serialize(&resource);
    }
    let file = DirEntry::File(File::new("en-XA/all.ftl", text.leak().as_bytes()));
    Language::from_folder(Box::leak(Box::new(Dir::new(TAG, vec![file].leak()))))
}

fn chinese() -> Language {
    Language::tagged("zh-CN").unwrap()
}

/// Each text that is painted, with the area that it is clipped to.
fn painted_texts(window: &Window) -> Vec<(&TextShape, Rect)> {
    fn add<'a>(shape: &'a Shape, clip: Rect, texts: &mut Vec<(&'a TextShape, Rect)>) {
        match shape {
            Shape::Text(text) => texts.push((text, clip)),
            Shape::Vec(shapes) => shapes.iter().for_each(|shape| add(shape, clip, texts)),
            _ => {}
        }
    }
    let mut texts = Vec::new();
    for clipped in window.shapes() {
        add(&clipped.shape, clipped.clip_rect, &mut texts);
    }
    texts
}

/// Code is in the monospaced font.
fn words_outside_code(text: &TextShape) -> String {
    let job = &text.galley.job;
    let prose = (job.sections.iter())
        .filter(|section| section.format.font_id.family != FontFamily::Monospace)
        .map(|section| &job.text[section.byte_range.start.0..section.byte_range.end.0]);
    Vec::from_iter(prose).join(" ")
}

/// The runs of plain letters, other than what is on keys, and names that are the same everywhere.
fn english_in(text: &str) -> Vec<&str> {
    const SAME_EVERYWHERE: &str =
        "Moonsnake Lua GIF PNG JPEG CSV HTML zip Ctrl Shift Alt Esc Tab Enter Space WASD";
    let is_in_a_name = |letter: char| letter.is_ascii_alphanumeric() || "._/-".contains(letter);
    let words = text.split(|letter: char| !is_in_a_name(letter));
    words
        .map(|word| word.trim_matches('.'))
        .filter(|word| word.chars().filter(char::is_ascii_alphabetic).count() > 1)
        .filter(|word| !word.contains(['.', '_', '/']) && *word != "lua")
        .filter(|word| !SAME_EVERYWHERE.split(' ').any(|same| same == *word))
        .collect()
}

/// The painted texts that have English in them, apart from these pieces.
fn english_on_screen(window: &Window, pieces: &[&str]) -> BTreeSet<String> {
    let texts = painted_texts(window)
        .into_iter()
        .map(|(text, _)| words_outside_code(text));
    let has_english = |text: &String| !english_in(&without(text.clone(), pieces)).is_empty();
    texts.filter(has_english).collect()
}

fn without(text: String, pieces: &[&str]) -> String {
    pieces
        .iter()
        .fold(text, |text, piece| text.replace(piece, " "))
}

/// The texts that run off the side of their panel, or of the screen.
fn cut_off(window: &Window) -> Vec<String> {
    let mut cut = Vec::new();
    for (text, clip) in painted_texts(window) {
        let place = text.galley.rect.translate(text.pos.to_vec2());
        let room = clip.intersect(window.screen()).expand(1.5);
        let words = words_outside_code(text);
        let sticks_out = place.left() < room.left() || place.right() > room.right();
        if room.intersects(place) && sticks_out && !words.is_ascii() {
            cut.push(words);
        }
    }
    cut
}

/// The screen is reached in English, so whatever does not follow a change of language stays English.
fn switched_to(language: Language, mut window: Window) -> Window {
    language.make_current();
    window.settle();
    Language::english().make_current();
    window
}

#[test]
fn no_screen_keeps_any_english_after_a_change_of_language() {
    let logo_and_language = ["Moon snake", "English"];
    let names_of_files = [
        "my-classic",
        "classic, 0 points",
        "The very hungry snake of class 7B,",
        "first try",
        "second try",
    ];
    let lua = [
        "score = ",
        "snake = snake 1",
        "false",
        "walls: solid → wrap",
        ": apple.",
    ];
    let may_stay = [&logo_and_language[..], &names_of_files, &lua].concat();
    let language = made_up_language();
    let mut left = BTreeSet::new();
    for &screen in SCREENS.iter().chain(MORE_SCREENS) {
        let window = switched_to(language, CHROMEBOOK.reach(screen, "dark"));
        let texts = english_on_screen(&window, &may_stay);
        left.extend(texts.iter().map(|text| format!("{}: {text}", screen.0)));
    }
    assert!(left.is_empty(), "{left:#?}");
}

#[test]
fn long_words_are_not_cut_off_on_any_device() {
    let language = made_up_language();
    let on_each_device = DEVICES
        .iter()
        .flat_map(|&device| SCREENS.iter().map(move |&screen| (device, screen)));
    let on_one = MORE_SCREENS.iter().map(|&screen| (CHROMEBOOK, screen));
    let mut cut = BTreeSet::new();
    for (device, screen) in on_each_device.chain(on_one) {
        let window = switched_to(language, device.reach(screen, "dark"));
        let texts = cut_off(&window);
        cut.extend(
            texts
                .iter()
                .map(|text| format!("{}, {}: {text}", device.name, screen.0)),
        );
    }
    assert!(cut.is_empty(), "{cut:#?}");
}

#[test]
fn options_changes_the_language_of_a_card_that_is_showing_and_keeps_the_choice() {
    let mut window = Window::started(MemoryStore::default());
    make_a_mistake(&mut window);
    window.expect("is not a food setting");
    window.keys("O");
    window.click("简体中文");
    window.keys("Escape");
    window.expect("不是食物的设置");
    assert!(!window.shows("is not a food setting"));

    let store = window.close();
    let language = users_language(&store, ["en-GB".to_owned()]);
    assert_eq!(language, chinese());
}

#[track_caller]
fn expect_only_chinese(window: &mut Window) {
    window.pass(100);
    window.finish_jobs();
    // The logo, the game's folder, and the name that the pupil gives a food in Lua.
    let english = english_on_screen(window, &["Moon snake", "my-lesson7", "sock"]);
    assert!(english.is_empty(), "{english:#?}");
}

#[test]
fn lesson_7_is_worked_handed_in_and_marked_with_no_english_but_lua() {
    chinese().make_current();
    let mut pupil = Window::started(MemoryStore::default());
    pupil.keys("M");
    for button in ["课程", "第 7 课：你自己的食物", "提示"] {
        pupil.click(button);
        expect_only_chinese(&mut pupil);
    }
    assert!(pupil.code().contains("-- 把你的食物写在这一行下面。"));
    pupil.keys("Escape");
    add_and_save(
        &mut pupil,
        "rules.foods.pizza = { points = 25，image = 'pizza' }",
    );
    expect_only_chinese(&mut pupil);
    pupil.expect("输入法");
    pupil.click("帮我改");
    pupil.keys("Escape");
    add_and_save(&mut pupil, LESSON_7);
    expect_only_chinese(&mut pupil);
    pupil.click("交作业");
    expect_only_chinese(&mut pupil);
    pupil.type_text("李雷");
    pupil.keys("Enter");
    let Request::Download(work) = pupil.request() else {
        panic!("no download");
    };

    let mut teacher = Window::started(MemoryStore::default());
    teacher.keys("M");
    teacher.click_through(&["课程", "批改全班作业", "第 7 课：你自己的食物"]);
    teacher.drop_files(&[(&work.name, &work.bytes)]);
    expect_only_chinese(&mut teacher);
    teacher.expect("李雷");
    teacher.expect("5 个任务完成了 5 个。");

    Language::english().make_current();
    teacher.settle();
    teacher.expect("5 of 5 tasks met.");
}

#[test]
fn a_lesson_begun_in_one_language_goes_on_in_the_other() {
    let mut window = Window::started(MemoryStore::default());
    window.keys("M");
    window.click_through(&["Lessons", "Lesson 7: your own food"]);
    window.keys("O");
    window.click("简体中文");
    window.keys("Escape");
    assert!(window.code().contains("-- 把你的食物写在这一行下面。"));
    add_and_save(&mut window, "rules.foods.pizza = { points = 25 }");
    window.finish_jobs();
    let pupils_text = window.code();

    window.keys("Escape O");
    window.click("English");
    window.keys("Escape");
    window.finish_jobs();
    window.expect("Tasks: 2 of 5");
    window.expect("Give the pizza a picture");
    assert_eq!(window.code(), pupils_text);
}
