//! Pupils share a computer, and hand their work in under their own names.

use std::path::Path;

use moonsnake::window::{Focus, Incoming, Request, ShellCapabilities};
use moonsnake::workspace::sharing::link;
use moonsnake::workspace::{MemoryStore, Store, class};

use super::driver::{RULES, Window, store_with};

const GOALS: &str = r#"goal { "Fast", check = function() return rules.speed >= 9 end }"#;

fn choose_lesson_1(window: &mut Window) {
    window.keys("M");
    window.click_through(&["Lessons", "Lesson 1: values"]);
}

fn add_and_save(window: &mut Window, text: &str) {
    window.keys("E Ctrl+End");
    window.type_text(text);
    window.keys("Ctrl+S");
    window.pass(100);
    window.finish_jobs();
}

fn copied_link(window: &mut Window) -> String {
    window.click("Copy a link");
    match window.request() {
        Request::CopyLink(link) => link,
        other => panic!("{other:?}"),
    }
}

fn homework_link() -> String {
    let files = [(RULES, "rules.speed = 5\n"), ("/game/goals.lua", GOALS)];
    let mut teacher = Window::again(store_with(&files));
    teacher.finish_jobs();
    teacher.click("Share");
    copied_link(&mut teacher)
}

#[test]
fn work_is_handed_in_under_the_pupils_name_as_the_ticks_see_it() {
    let on_disk = ShellCapabilities {
        page_address: Some("file:///home/ada/moonsnake.html".into()),
        ..ShellCapabilities::default()
    };
    let mut window = Window::started_with(MemoryStore::default(), on_disk);
    choose_lesson_1(&mut window);
    window.keys("X");
    window.click("borderless");
    window.keys("Escape E Ctrl+End");
    window.type_text("rules.speed = 9");
    window.finish_jobs();
    window.click("Hand in");
    window.pass(100);
    window.finish_jobs();
    window.expect("You have done 1 of 5 tasks.");
    window.click("Download a file");
    window.expect("Type your name first");

    window.type_text(" Ada  O'Neil/Smith ");
    window.keys("Enter");
    let Request::Download(file) = window.request() else {
        panic!("no download");
    };
    assert_eq!(file.name, "Ada O'NeilSmith.zip");
    let link = copied_link(&mut window);
    assert!(link.starts_with("moonsnake.html#game="), "{link}");
    for submissions in [
        class::gather_dropped(vec![file]),
        class::gather_pasted(&link),
    ] {
        let [work] = &submissions.submissions[..] else {
            panic!("{submissions:?}");
        };
        assert_eq!(
            (&*work.name, submissions.skipped.len()),
            ("Ada O'Neil/Smith", 0)
        );
        assert!(work.rules().unwrap().main.text.ends_with("rules.speed = 9"));
    }

    window.keys("Escape H");
    assert_eq!(link::read(&copied_link(&mut window)).unwrap().author, None);
    window.click("Hand in");
    assert!(!window.shows("Ada"));
}

#[test]
fn a_game_that_was_handed_in_is_shared_with_no_name() {
    let mut work = link::read(&homework_link()).unwrap();
    work.author = Some("Ada".into());
    let mut window = Window::started(MemoryStore::default());
    window.receive(Incoming::Link(link::write("", &work).unwrap()));
    window.finish_jobs();
    window.keys("H");
    assert_eq!(link::read(&copied_link(&mut window)).unwrap().author, None);
}

#[test]
fn a_link_that_a_platform_would_cut_is_advised_against() {
    let noise: String = (0..2000_u64)
        .map(|number| format!("{} ", number * number % 997))
        .collect();
    for (rules, is_too_long) in [("", false), (&*format!("-- {noise}"), true)] {
        let mut window = Window::again(store_with(&[(RULES, rules), ("/game/goals.lua", GOALS)]));
        window.finish_jobs();
        window.click("Hand in");
        assert_eq!(window.shows("too long for some sites"), is_too_long);
    }
}

#[test]
fn the_next_pupil_can_start_a_lesson_afresh_and_both_keep_their_work() {
    let mut window = Window::started(MemoryStore::default());
    choose_lesson_1(&mut window);
    add_and_save(&mut window, "rules.speed = 9");

    let mut window = Window::started(window.close());
    choose_lesson_1(&mut window);
    window.click("Start afresh");
    window.finish_jobs();
    window.expect("Tasks: 0 of 5");
    add_and_save(&mut window, "rules.food_count = 9 rules.walls = 'wrap'");
    window.expect("Tasks: 2 of 5");
    assert_eq!(window.games(), ["my-lesson1", "my-lesson1-2"]);

    window.keys("Escape");
    choose_lesson_1(&mut window);
    window.expect("Go on with my-lesson1-2");
    window.click("Go on with my-lesson1");
    window.finish_jobs();
    window.expect("Tasks: 1 of 5");
}

#[test]
fn a_homework_link_that_has_been_worked_on_asks_and_one_that_has_not_opens() {
    let link = homework_link();
    let mut window = Window::started(MemoryStore::default());
    for _twice in 0..2 {
        window.receive(Incoming::Link(link.clone()));
        assert_eq!(
            (window.app().focus(), window.games().len()),
            (Focus::Game, 1)
        );
    }
    add_and_save(&mut window, "rules.speed = 9");
    window.keys("Escape M");
    window.click("My games");
    window.click_in_first_row("More…");
    window.click("Rename");
    window.type_text("Ada");
    window.keys("Enter");

    let mut window = Window::started(window.close());
    window.receive(Incoming::Link(link.clone()));
    window.click("Start afresh");
    window.finish_jobs();
    window.expect("Tasks: 0 of 1");
    window.receive(Incoming::Link(link));
    window.click("Go on with Ada");
    window.finish_jobs();
    window.expect("Tasks: 1 of 1");
    assert_eq!(window.games(), ["Ada", "game"]);
}

#[test]
fn a_copy_that_holds_the_whole_text_of_its_goals_is_offered_and_left_as_it_is() {
    let goals = include_str!("../../stored/lesson-goals/lesson1.lua");
    let rules = "rules.speed = 9 rules.walls = 'solid' rules.grid.width = 46";
    let store = store_with(&[
        ("/games/Mine/rules.lua", rules),
        ("/games/Mine/goals.lua", goals),
    ]);
    let mut window = Window::started(store);
    choose_lesson_1(&mut window);
    window.click("Go on with Mine");
    window.finish_jobs();
    window.expect("Tasks: 1 of 5");
    assert_eq!(window.read("/games/Mine/goals.lua"), goals);
    assert!(!window.store.exists(Path::new("/games/my-lesson1")));
}
