//! A teacher marks a class in the window.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use egui::accesskit::Toggled;
use egui::{Role, vec2};
use egui_kittest::kittest::NodeT;
use moonsnake::engine::jobs::{Job, JobId, JobResult, JobRunner, Task};
use moonsnake::engine::wire;
use moonsnake::language::Language;
use moonsnake::source::{FileReader, Location, SourceFile, Version, builtin};
use moonsnake::window::{Incoming, Request};
use moonsnake::workspace::class::{self, CsvStyle, MarkRow};
use moonsnake::workspace::sharing::{Bundle, NamedFile, link};
use moonsnake::workspace::{MemoryStore, Store};

use super::driver::{RULES, Window, everything, store_with};
use crate::helpers::{Folder, zip_of};
use crate::pictures::{RED, png};

const GOALS: &str = r#"goal { "Fast", check = function() return rules.speed >= 9 end }
goal { "Wrap", check = function() return rules.walls == "wrap" end }"#;
const CLASS: &[(&str, &str)] = &[
    ("/class/goals.lua", GOALS),
    (
        "/class/ada/rules.lua",
        "require 'edges'\nrules.speed = 9\nfunction rules.on_step() game.kept.steps = game.step end\n",
    ),
    ("/class/ada/edges.lua", "rules.walls = 'wrap'"),
    (
        "/class/ada/goals.lua",
        "goal { 'Mine', check = function() return true end }",
    ),
    ("/class/bo.lua", "rules.speed = 10"),
    ("/class/broken.lua", "rules.speed = = 3"),
    ("/class/empty.lua", ""),
    ("/class/endless.lua", "while true do end"),
    ("/class/李雷.lua.txt", "rules.walls = 'wrap'"),
];

fn at_wall(mut window: Window) -> Window {
    window.keys("M");
    window.click_through(&["Lessons", "Mark a class"]);
    window
}

fn marked(window: Window) -> Window {
    let mut window = at_wall(window);
    window.receive(Incoming::Paths(vec!["/class".into()]));
    window.click("Mark by the dropped goals.lua");
    window.finish_jobs();
    window
}

/// Each row's name, and how many tasks it has met.
fn table(window: &mut Window) -> String {
    window.finish_jobs();
    let csv = csv(window);
    let mut reader = ::csv::Reader::from_reader(csv.as_bytes());
    let met = reader
        .headers()
        .unwrap()
        .iter()
        .position(|cell| cell == "met")
        .unwrap();
    let rows = reader
        .records()
        .flatten()
        .map(|row| format!("{} {}", &row[0], &row[met]));
    rows.collect::<Vec<_>>().join(", ")
}

fn with_goals_only() -> Window {
    let mut window = at_wall(Window::started(MemoryStore::default()));
    window.drop_files(&[("week2.lua", GOALS.as_bytes())]);
    window
}

fn csv(window: &mut Window) -> String {
    window.click("Download CSV");
    match window.request() {
        Request::Download(file) => String::from_utf8(file.bytes).unwrap(),
        other => panic!("{other:?}"),
    }
}

fn link_to(rules: &str) -> String {
    let files = BTreeMap::from([("rules.lua".to_owned(), rules.into())]);
    link::write("https://example.org/", &Bundle::new("Zoo", files).unwrap()).unwrap()
}

#[test]
fn the_wall_gives_the_marks_that_the_command_does_from_a_disk_or_a_drop() {
    let store = store_with(CLASS);
    let goals = store.read_source("goals.lua", Path::new("/class/goals.lua"));
    let submissions = class::gather(&store, &["/class".into()]);
    let rows = submissions
        .submissions
        .iter()
        .map(|work| MarkRow::mark(work, &goals).unwrap());
    let expected = class::csv(&rows.collect::<Vec<_>>(), CsvStyle::Commas);
    let expected = String::from_utf8(expected).unwrap();

    let mut window = marked(Window::started(store));
    for words in [
        "Every task done: 1 of 6",
        "李雷",
        "broken.lua:1",
        "is empty",
    ] {
        window.expect(words);
    }
    assert_eq!(csv(&mut window), expected);

    let mut page = at_wall(Window::started(MemoryStore::default()));
    let dropped: Vec<_> = CLASS
        .iter()
        .map(|(path, text)| (&path[1..], text.as_bytes()))
        .collect();
    page.drop_files(&dropped);
    page.click("Mark by the dropped goals.lua");
    for _twice in 0..2 {
        page.drop_files(&dropped);
        page.finish_jobs();
        assert_eq!(csv(&mut page), expected);
    }
    assert_eq!(page.games(), [""; 0]);
}

#[test]
fn pasted_links_each_get_a_card_under_their_owners_name() {
    let mut window = at_wall(Window::started(MemoryStore::default()));
    window.click("Lesson 1: values");
    let (fast, slow) = (link_to("rules.speed = 9"), link_to("rules.speed = 2"));
    let cut_short = &slow[..slow.len() - 12];
    let text = format!("Ada Byron: {fast}\n\nBo\n{slow}\n{fast} {slow}\nCy {cut_short}");
    window.receive(Incoming::Link(text));
    window.finish_jobs();
    let marks = csv(&mut window);
    let starts: Vec<_> = marks
        .lines()
        .skip(1)
        .map(|line| &line[..line.find(',').unwrap() + 2])
        .collect();
    assert_eq!(
        starts,
        ["Ada Byron,1", "Bo,0", "Cy,0", "Zoo,1", "Zoo (2),0"]
    );
    window.expect("This link");
}

#[test]
fn nothing_that_a_teacher_does_in_a_pupils_game_is_written_anywhere() {
    let store = store_with(CLASS);
    store
        .create(Path::new(RULES), b"-- the teacher's\n")
        .unwrap();
    let mut window = marked(Window::again(store.clone()));
    let before = everything(&store, Path::new("/"));
    window.click("ada");
    window.finish_jobs();
    window.expect("Tasks: 2 of 2");
    window.keys("E Ctrl+End");
    window.type_text("rules.walls = 'solid'");
    window.pass(2000);
    window.keys("Ctrl+S");
    window.pass(100);
    window.finish_jobs();
    window.expect("Tasks: 1 of 2");
    window.keys("Escape Up");
    window.pass(10_000);
    window.keys("R Up");
    window.pass(300);
    window.click("Next");
    window.expect("rules.speed = 10");
    window.keys("Up");
    window.pass(10_000);
    window.keys("E");
    window.type_text("-- unsaved");
    window.click("Back to the wall");
    window.expect("Every task done: 1 of 6");
    window.keys("Escape E Ctrl+Z Ctrl+Z Ctrl+S");
    window.expect("-- the teacher's");
    window.close();
    assert_eq!(everything(&store, Path::new("/")), before);
}

#[test]
fn a_mistake_in_the_goals_is_told_as_the_teachers() {
    let mut window = marked(Window::started(store_with(CLASS)));
    window.drop_files(&[("week2.lua", b"goal { 'Oops', check = ")]);
    window.click("Mark by the dropped week2.lua");
    window.finish_jobs();
    window.expect("the teacher's to mend");
    window.expect("week2.lua:1");
}

#[test]
fn bots_share_places_and_their_match_stays_on_its_winner() {
    let sniffer = include_str!("../../../scripts/bots/sniffer.lua");
    let with_title = format!("{sniffer} rules.title = 'Mine'");
    let up = "function rules.snake.bot() return 'up' end";
    let mut window = marked(Window::started(store_with(&[
        ("/class/goals.lua", GOALS),
        ("/class/ada.lua", up),
        ("/class/bo.lua", "rules.snake.bot = 'careful'"),
        (
            "/class/cy.lua",
            "function rules.snake.bot(snake) snake.score = 9999 end",
        ),
        ("/class/di.lua", sniffer),
        ("/class/ed.lua", &with_title),
        ("/class/flo.lua", up),
        ("/class/gus.lua", up),
    ])));
    window.click("Bot league");
    window.finish_jobs();
    assert!(window.place_of("di").x < window.place_of("ada").x);
    window.expect("Out of the league");
    let csv = csv(&mut window);
    let rows: Vec<_> = ::csv::Reader::from_reader(csv.as_bytes())
        .records()
        .flatten()
        .collect();
    assert!(
        rows.iter()
            .map(|row| &row[7])
            .eq(["3", "", "", "1", "1", "3", "3"])
    );
    assert!(rows[3][8] == rows[4][8] && rows[3][8].parse::<f64>().unwrap() > 100.0);
    assert!(
        rows[1][4].contains("only names a built-in bot") && rows[4][4].contains("`rules.title`")
    );

    let mut window = at_wall(Window::started(window.close()));
    window.finish_jobs();
    window.click("Watch the best");
    window.expect("The best 4 of 5 bots. There is no room for 1 more in place 3");
    for _minutes in 0..3 {
        window.pass(600_000);
        assert!(window.shows(" wins!") || window.shows("A draw: "));
    }
    window.expect("flo");
    assert_eq!(window.games(), [""; 0]);
}

#[test]
fn work_that_is_dropped_again_replaces_its_row_unless_both_are_kept() {
    let mut window = with_goals_only();
    window.drop_files(&[
        ("Zoë.lua", b"rules.speed = 2"),
        ("bo.lua", b"rules.speed = 2"),
    ]);
    window.drop_files(&[("late/zoe\u{308}.lua", b"rules.speed = 9")]);
    window.expect("New work replaces the old for Zoë.");
    assert_eq!(table(&mut window), "bo 0, Zoë 1");
    window.receive(Incoming::Link(format!("Bo {}", link_to("rules.speed = 9"))));
    assert_eq!(table(&mut window), "bo 1, Zoë 1");
    window.click("Keep both");
    assert_eq!(table(&mut window), "bo 0, Bo (2) 1, Zoë 1");
    window.click("Undo Add");
    assert_eq!(table(&mut window), "bo 0, Zoë 1");
}

#[test]
fn files_that_name_nobody_do_not_replace_each_other() {
    let mut window = with_goals_only();
    for rules in ["rules.speed = 2", "rules.speed = 9", "rules.speed = 9"] {
        window.drop_files(&[("my-lesson1.lua", rules.as_bytes())]);
    }
    assert_eq!(table(&mut window), "my-lesson1 0, my-lesson1 (2) 1");
}

#[test]
fn a_card_can_be_renamed_and_removed_and_clear_can_be_undone() {
    let mut window = with_goals_only();
    window.drop_files(&[
        ("ada.lua", b"rules.speed = 9"),
        ("smithbo_101_9001_x.lua", b"rules.speed = 2"),
    ]);
    window.click("More about smithbo");
    window.type_text("ADA");
    window.keys("Enter");
    window.expect("There is a card called “ADA” already.");
    window.keys("Ctrl+A");
    window.type_text("Bo Smith");
    window.keys("Enter");
    window.drop_files(&[("smithbo_LATE_101_9002_x.lua", b"rules.speed = 9")]);
    assert_eq!(table(&mut window), "ada 1, Bo Smith 1");
    window.click_through(&["More about Bo Smith", "Remove from the wall"]);
    assert_eq!(table(&mut window), "ada 1");
    window.click_through(&["Undo Remove", "Clear"]);
    window.expect("Drop the pupils' files");
    window.click("Undo Clear");
    assert_eq!(table(&mut window), "ada 1, Bo Smith 1");
}

#[test]
fn the_wall_lasts_over_a_restart_and_two_windows_share_it() {
    let mut window = marked(Window::started(store_with(CLASS)));
    window.drop_files(&[
        ("latin.lua", b"-- caf\xe9"),
        ("me.png", &png(RED)),
        ("pic.lua", b"rules.snake.image = 'me.png'"),
    ]);
    window.finish_jobs();
    let before = csv(&mut window);
    let mut other = at_wall(Window::started(window.store.clone()));
    other.finish_jobs();
    assert_eq!(csv(&mut other), before);
    other.expect("Skipped: 1");

    window.drop_files(&[("one.lua", b"rules.speed = 9")]);
    other.drop_files(&[("two.lua", b"rules.speed = 9")]);
    window.pass(1000);
    for window in [&mut window, &mut other] {
        assert!(table(window).contains("one 1, pic 0, two 1"));
    }
}

#[test]
fn a_stored_wall_opens_and_one_that_cannot_be_used_is_not_lost() {
    const WALL: &str = "/data/wall.json";
    let stored = include_str!("../../stored/wall-1.json");
    let mut window = at_wall(Window::started(store_with(&[(WALL, stored)])));
    assert_eq!(table(&mut window), "Ada Smith 1, bo 0");

    let newer = stored.replace(r#""version":1"#, r#""version":2"#);
    for (text, words, kept_at) in [
        (&*newer, "newer Moonsnake", WALL),
        (&stored[..200], "is damaged", "/data/wall-damaged.json"),
    ] {
        let mut window = at_wall(Window::started(store_with(&[(WALL, text)])));
        window.expect(words);
        window.click("Lesson 1: values");
        assert_eq!(window.read(kept_at), text);
    }
}

#[test]
fn an_edit_of_the_goals_marks_all_again_and_each_task_has_its_tally() {
    let mut window = marked(Window::started(store_with(CLASS)));
    window.expect("2 of 6");
    let easier = GOALS.replace(">= 9", ">= 1");
    window
        .store
        .replace(Path::new("/class/goals.lua"), easier.as_bytes())
        .unwrap();
    window.pass(1000);
    window.expect("all are marked again");
    assert_eq!(
        table(&mut window),
        "ada 2, bo 1, broken 0, empty 0, endless 0, 李雷 2"
    );
    window.expect("3 of 6");
}

#[test]
fn a_pupils_goals_never_become_the_classs() {
    let mut window = at_wall(Window::started(store_with(CLASS)));
    window.receive(Incoming::Paths(vec!["/class/ada".into()]));
    window.drop_files(&[("cy.lua", b"function goal() end\ngoal()\nrules.speed = 9")]);
    window.expect("Which tasks was the class given?");
    assert!(!window.shows("Mark by the dropped"));
    window.click("Lesson 1: values");
    window.receive(Incoming::Paths(vec!["/class/ada/goals.lua".into()]));
    assert_eq!(table(&mut window), "ada 2, cy 1");
}

#[test]
fn a_film_crosses_the_wire_whole() {
    let version = Arc::new(Version::at(&Location::BuiltIn(builtin::classic())));
    let mut runner = JobRunner::default();
    runner.submit(Job {
        id: JobId(1),
        task: Task::Film {
            versions: vec![version],
            today: moonsnake::engine::Day(20270131),
        },
    });
    let result = std::iter::repeat_with(|| runner.tick())
        .flatten()
        .next()
        .unwrap();
    let bytes = wire::to_bytes(&result).unwrap();
    assert!(bytes.len() > 5000);
    assert_eq!(wire::from_bytes::<JobResult>(&bytes), Ok(result));
}

#[test]
fn work_from_a_zip_brings_its_pictures_to_the_desk() {
    let rules: &[u8] = b"rules.snake.image = 'me.png'";
    let picture = png(RED);
    let bytes = zip_of(&[
        ("ada/rules.lua", rules),
        ("ada/me.png", &picture),
        ("bo.lua", rules),
    ]);
    let name = "7b.zip".into();
    let submissions = class::gather_dropped(vec![NamedFile { name, bytes }]);
    let mut desk = class::ScratchStore::default();
    let copy = desk.copy(submissions.submissions[0].work.as_ref().unwrap(), None);
    assert!(
        desk.store()
            .exists(&copy.main.path().unwrap().with_file_name("me.png"))
    );
}

#[test]
fn a_class_of_ten_gets_the_marks_that_were_worked_out_beforehand() {
    let case = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases/class-of-ten");
    let expected = std::fs::read_to_string(case.join("marks.csv")).unwrap();
    let names_and_tasks = |csv: &str| -> String {
        let row_of = |line: &str| line.split(',').take(4).collect::<Vec<_>>().join(",") + "\n";
        csv.lines().skip(1).map(row_of).collect()
    };
    let terminal = Folder::with(&[]);
    let mut files = Vec::new();
    for entry in case.join("work").read_dir().unwrap().flatten() {
        let name = entry.file_name().into_string().unwrap();
        let bytes = std::fs::read(entry.path()).unwrap();
        terminal.write(&format!("work/{name}"), &bytes);
        files.push((name, bytes));
    }
    let printed = terminal.run("mark lesson6 work --csv").out;
    assert_eq!(names_and_tasks(&printed), expected);

    let mut window = at_wall(Window::started(MemoryStore::default()));
    window.click("Lesson 6: finding a bug");
    let files: Vec<_> = files
        .iter()
        .map(|(name, bytes)| (&**name, &**bytes))
        .collect();
    for _twice in 0..2 {
        window.drop_files(&files);
        window.finish_jobs();
        assert_eq!(names_and_tasks(&csv(&mut window)), expected);
    }
    let mut window = at_wall(Window::started(window.close()));
    window.finish_jobs();
    assert_eq!(names_and_tasks(&csv(&mut window)), expected);
    assert!(csv(&mut window).contains("`essay.pdf` is a document"));
}

#[test]
fn a_line_with_no_work_leaves_a_pupils_card_as_it_is() {
    let mut window = with_goals_only();
    window.drop_files(&[("Ada.lua", b"rules.speed = 9")]);
    window.receive(Incoming::Link(format!(
        "Name\tLink\nAda\t\nBo\t{}",
        link_to("x = 1")
    )));
    assert_eq!(table(&mut window), "Ada 1, Bo 0");
    window.expect("The earlier work of Ada stays.");
}

#[test]
fn new_work_finds_its_own_pupil_among_namesakes_and_copies() {
    let (slow, fast) = (link_to("rules.speed = 2"), link_to("rules.speed = 9"));
    let mut window = with_goals_only();
    window.receive(Incoming::Link(format!(
        "a@s.example,Sam,{slow}\nb@s.example,Sam,{slow}"
    )));
    let mut window = at_wall(Window::started(window.close()));
    window.receive(Incoming::Link(format!("b@s.example,Sam,{fast}")));
    assert_eq!(table(&mut window), "Sam 0, Sam (2) 1");
    window.click("Clear");

    let by_di = |rules: &str| {
        let mut game = link::read(&link_to(rules)).unwrap();
        game.author = Some("Di Fox".into());
        link::write("https://example.org/", &game).unwrap()
    };
    window.receive(Incoming::Link(format!("Bo {}", by_di("rules.speed = 2"))));
    window.receive(Incoming::Link(by_di("rules.speed = 3")));
    window.receive(Incoming::Link(format!(
        "Fox, Di\t{}",
        by_di("rules.speed = 9")
    )));
    assert_eq!(table(&mut window), "Bo 0, Di Fox 1");
}

#[test]
fn the_wall_of_a_command_leaves_the_one_that_is_kept() {
    let mut window = with_goals_only();
    window.drop_files(&[("ada.lua", b"rules.speed = 9")]);
    let mut other = Window::started(window.close());
    other.receive(Incoming::Class {
        goals: Arc::new(SourceFile::new("goals.lua", GOALS)),
        submissions: class::gather_pasted(&format!("Bo {}", link_to("x = 1"))),
    });
    other.drop_files(&[("cy.lua", b"x = 1")]);
    assert_eq!(table(&mut other), "Bo 0, cy 0");
    assert_eq!(table(&mut at_wall(Window::started(other.close()))), "ada 1");
}

/// Presses Tab until this widget has the focus.
#[track_caller]
fn tab_to(window: &mut Window, name: &str) {
    let mut passed = Vec::new();
    while window.focused() != name {
        assert!(passed.len() < 60, "no `{name}` in {passed:?}");
        passed.push(window.focused());
        window.keys("Tab");
    }
}

#[track_caller]
fn press(window: &mut Window, name: &str) {
    tab_to(window, name);
    window.keys("Enter");
}

fn description_of(window: &Window, name: &str) -> String {
    window.widget(name).accesskit_node().description().unwrap()
}

#[track_caller]
fn expect_in_sight(window: &Window, name: &str) {
    let rect = window.widget(name).rect();
    let is_below_buttons = rect.top() >= window.widget("Clear").rect().bottom();
    assert!(
        is_below_buttons && window.screen().contains_rect(rect),
        "{name} is at {rect}"
    );
}

#[test]
fn a_class_is_marked_by_the_keys_alone() {
    let mut window = at_wall(Window::started(store_with(CLASS)));
    assert_eq!(window.focused(), "Lesson 1: values");
    window.keys("Enter");
    assert_eq!(window.focused(), "Add files");
    window.keys("Enter");
    assert!(matches!(window.request(), Request::PickFiles));
    window.receive(Incoming::Paths(vec!["/class".into()]));
    press(&mut window, "Mark by the dropped goals.lua");
    window.finish_jobs();
    assert_eq!(window.focused(), "ada");

    window.keys("Right Enter");
    window.expect("rules.speed = 10");
    window.keys("Escape");
    assert_eq!(window.focused(), "bo");
    window.keys("Tab Enter");
    window.expect("From class/bo.lua");
    window.type_text("Zed");
    window.keys("Enter");
    assert_eq!(window.focused(), "Zed");
    window.keys("Tab Space");
    press(&mut window, "Remove from the wall");
    assert_eq!(window.focused(), "李雷");
    assert!(!window.shows("More about Zed"));

    for button in ["Undo Remove", "Clear", "Undo Clear"] {
        press(&mut window, button);
    }
    window.finish_jobs();
    press(&mut window, "Download CSV");
    let Request::Download(sheet) = window.request() else {
        panic!("nothing was downloaded");
    };
    assert!(
        String::from_utf8(sheet.bytes)
            .unwrap()
            .contains("Zed,1,0,1")
    );
    press(&mut window, "Other goals");
    window.expect("Which tasks was the class given?");
}

#[test]
fn a_league_is_held_and_watched_by_the_keys_alone() {
    let mut window = with_goals_only();
    let up: &[u8] = b"function rules.snake.bot() return 'up' end";
    window.drop_files(&[("ada.lua", up), ("bo.lua", up)]);
    press(&mut window, "Bot league");
    window.finish_jobs();
    assert!(description_of(&window, "bo").starts_with("Place 1, with a mean score of "));
    press(&mut window, "Watch the best");
    window.expect("The bots, on one board");
}

#[test]
fn the_arrows_reach_every_card_of_a_long_wall_and_bring_it_into_sight() {
    let mut window = with_goals_only();
    let names: Vec<_> = (1..=200).map(|number| format!("p{number}.lua")).collect();
    let files: Vec<_> = names.iter().map(|name| (&**name, &b""[..])).collect();
    window.drop_files(&files);
    window.finish_jobs();
    // A screen reader finds cards that are out of sight.
    assert!(window.place_of("p60").y > window.screen().bottom());
    tab_to(&mut window, "p1");
    let is_in_first_row =
        |number: &usize| window.place_of(&format!("p{number}")).y == window.place_of("p1").y;
    let columns = (1..).take_while(is_in_first_row).count();
    for (keys, number) in [
        ("End", 200),
        ("Up Up Up Up Up Left", 199 - 5 * columns),
        ("Home", 1),
        ("PageDown Right", 2 + 18 * columns),
        ("Home Down", 1 + columns),
        ("Left", columns),
    ] {
        window.keys(keys);
        assert_eq!(window.focused(), format!("p{number}"), "{keys}");
        expect_in_sight(&window, &window.focused());
    }
    window.keys("Up");
    assert_eq!(window.focused(), "Add files");
}

#[test]
fn a_long_summary_scrolls_by_the_keys_and_its_switch_gives_its_state() {
    let mut window = with_goals_only();
    window.set_size(vec2(800.0, 600.0));
    let names: Vec<_> = (1..=20).map(|number| format!("{number}.md")).collect();
    let mut files: Vec<_> = names.iter().map(|name| (&**name, &b"x"[..])).collect();
    files.push(("ada.lua", b"x = 1"));
    window.drop_files(&files);
    let state = |window: &Window| window.widget("Summary").accesskit_node().toggled();
    assert_eq!(state(&window), Some(Toggled::False));
    press(&mut window, "Summary");
    assert_eq!(state(&window), Some(Toggled::True));

    assert!(window.place_of("20.md").y > window.screen().bottom());
    tab_to(&mut window, "Tasks met, and files skipped");
    window.keys("PageDown PageDown PageDown");
    expect_in_sight(&window, "20.md");
}

#[test]
fn a_card_tells_a_screen_reader_its_marks_and_its_problem() {
    let window = marked(Window::started(store_with(CLASS)));
    assert_eq!(window.widget("bo").accesskit_node().role(), Role::Button);
    assert_eq!(
        description_of(&window, "bo"),
        "1 of 2 tasks met.\nMet: Fast\nNot met: Wrap"
    );
    assert_eq!(
        description_of(&window, "empty"),
        "0 of 2 tasks met.\nempty.lua is empty.\nNot met: Fast\nNot met: Wrap"
    );
}

fn choose_chinese(window: &mut Window) {
    Language::tagged("zh-CN").unwrap().make_current();
    window.settle();
}

#[test]
fn a_class_is_marked_in_chinese_and_the_saved_wall_is_read_in_english() {
    let mut window = with_goals_only();
    window.drop_files(&[("王五.lua", b"")]);
    window.finish_jobs();
    choose_chinese(&mut window);
    window.expect("王五.lua 是空的。");

    let (fast, slow) = (link_to("rules.speed = 9"), link_to("x = 1"));
    window.receive(Incoming::Link(format!(
        "第七课\n张三：{fast}\n李四：{slow}"
    )));
    window.finish_jobs();
    window.expect("新增了 2 张卡片。跳过了 1 项。");
    window.expect("“第七课”旁边没有链接。");
    assert_eq!(
        description_of(&window, "张三"),
        "2 个任务完成了 1 个。\n已完成：Fast\n未完成：Wrap"
    );
    window.click("下载 CSV");
    let Request::Download(sheet) = window.request() else {
        panic!("nothing was downloaded");
    };
    assert_eq!(sheet.name, "成绩.csv");
    assert_eq!(
        String::from_utf8(sheet.bytes).unwrap(),
        "\u{feff}姓名,Fast,Wrap,完成数,错误,作者,来源\r\n\
         张三,1,0,1,,,粘贴内容的第 2 行\r\n\
         李四,0,0,0,,,粘贴内容的第 3 行\r\n\
         王五,0,0,0,`王五.lua` 是空的。,,王五.lua\r\n"
    );

    let store = window.close();
    Language::english().make_current();
    let mut window = at_wall(Window::started(store));
    assert_eq!(table(&mut window), "张三 1, 李四 0, 王五 0");
    window.expect("pasted text, line 1");
    window.expect("There is no link with “第七课”.");
}

#[test]
fn a_saved_sentence_is_translated_or_else_shown_in_english_if_its_message_has_gone() {
    let mut window = with_goals_only();
    window.drop_files(&[("ada.lua", b""), ("notes.md", b"x")]);
    let saved = window.read("/data/wall.json");
    let renamed = saved.replace("class-work-empty", "an-earlier-id");
    let mut window = at_wall(Window::started(store_with(&[(
        "/data/wall.json",
        &renamed,
    )])));
    window.finish_jobs();
    choose_chinese(&mut window);
    window.expect("里面没有链接。");
    window.expect("ada.lua is empty.");
}
