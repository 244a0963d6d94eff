//! A teacher marks a class in the window.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use moonsnake::engine::jobs::{Job, JobId, JobResult, JobRunner, Task};
use moonsnake::engine::wire;
use moonsnake::source::{Location, Version, builtin};
use moonsnake::window::{Arrival, Request};
use moonsnake::workspace::class::{self, Row};
use moonsnake::workspace::sharing::{Bundle, NamedFile, link};
use moonsnake::workspace::{MemoryStore, Store};

use super::driver::{RULES, Window, store_with};
use super::sharing::zip_of;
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
    window.receive(Arrival::Paths(vec!["/class".into()]));
    window.finish_jobs();
    window
}

fn csv(window: &mut Window) -> String {
    window.click("Download CSV");
    match window.request() {
        Request::Download(file) => String::from_utf8(file.bytes).unwrap(),
        other => panic!("{other:?}"),
    }
}

fn everything(store: &MemoryStore, folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut files = BTreeMap::new();
    for entry in store.list(folder) {
        match store.read(&entry.path, usize::MAX) {
            Ok(bytes) => _ = files.insert(entry.path, bytes),
            Err(_) => files.extend(everything(store, &entry.path)),
        }
    }
    files
}

fn link_to(rules: &str) -> String {
    let files = BTreeMap::from([("rules.lua".to_owned(), rules.into())]);
    link::write("https://example.org/", &Bundle::new("Zoo", files).unwrap()).unwrap()
}

#[test]
fn the_wall_gives_the_marks_that_the_command_does_from_a_disk_or_a_drop() {
    let store = store_with(CLASS);
    let goals = store.read_source("goals.lua", Path::new("/class/goals.lua"));
    let pieces = class::gather(&store, &["/class".into()]);
    let rows: Vec<Row> = pieces
        .iter()
        .map(|piece| Row::mark(piece, &goals).unwrap())
        .collect();
    let expected = String::from_utf8(class::csv(&rows)).unwrap();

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
    window.receive(Arrival::Link(text));
    window.finish_jobs();
    let marks = csv(&mut window);
    let starts: Vec<_> = marks
        .lines()
        .skip(1)
        .map(|line| &line[..line.find(',').unwrap() + 2])
        .collect();
    assert_eq!(
        starts,
        ["Ada Byron,1", "Bo,0", "Zoo,1", "Zoo (2),0", "Cy,0"]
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
    window.drop_files(&[("week2.lua", b"goal { 'Oops' ")]);
    window.finish_jobs();
    window.expect("the teacher's to mend");
    window.expect("week2.lua:1");
}

#[test]
fn bots_are_ranked_and_a_cheat_is_left_out() {
    let mut window = marked(Window::started(store_with(&[
        ("/class/goals.lua", GOALS),
        (
            "/class/ada.lua",
            "function rules.snake.bot() return 'up' end",
        ),
        ("/class/bo.lua", "rules.snake.bot = 'greedy'"),
        (
            "/class/cy.lua",
            "function rules.snake.bot(snake) snake.score = 9999 end",
        ),
    ])));
    window.click("Bot league");
    window.finish_jobs();
    assert!(window.place_of("bo").x < window.place_of("ada").x);
    window.expect("#2");
    window.expect("Out of the league");
    window.click("Watch the best");
    window.pass(500);
    window.expect("The best bots");
    assert_eq!(window.games(), [""; 0]);
}

#[test]
fn a_film_crosses_the_wire_whole() {
    let version = Arc::new(Version::at(&Location::BuiltIn(builtin::classic())));
    let mut runner = JobRunner::default();
    runner.submit(Job {
        id: JobId(1),
        task: Task::Film(vec![version]),
    });
    let result = std::iter::repeat_with(|| runner.tick())
        .flatten()
        .next()
        .unwrap();
    let bytes = wire::to_bytes(&result).unwrap();
    assert!(bytes.len() > 5000);
    assert_eq!(wire::from_bytes::<JobResult>(&bytes), Ok(result));
}

fn names_in_zip(files: &[(&str, &[u8])]) -> Vec<String> {
    let store = MemoryStore::default();
    let (name, bytes) = ("handed-in.zip".to_owned(), zip_of(files));
    let path = PathBuf::from(format!("/{name}"));
    store.create(&path, &bytes).unwrap();
    let names = |pieces: Vec<class::Piece>| -> Vec<String> {
        assert!(pieces.iter().all(|piece| piece.rules.is_ok()), "{pieces:?}");
        pieces.into_iter().map(|piece| piece.name).collect()
    };
    let dropped = names(class::gather_dropped(vec![NamedFile { name, bytes }]));
    assert_eq!(names(class::gather(&store, &[path])), dropped);
    dropped
}

#[test]
fn a_zip_of_a_class_has_a_piece_for_each_pupil_and_a_zip_of_a_game_has_one() {
    let rules: &[u8] = b"rules.speed = 9";
    let game = zip_of(&[("rules.lua", rules)]);
    let link = link_to("rules.speed = 9");
    let in_folders = [
        ("7b/Ada Jr./rules.lua", rules),
        ("7b/Bo/my-snake.zip", &game),
        ("7b/李明/link.txt", link.as_bytes()),
        ("__MACOSX/7b/._rules.lua", b"\0"),
    ];
    assert_eq!(names_in_zip(&in_folders), ["Ada Jr.", "Bo", "李明"]);
    assert_eq!(
        names_in_zip(&[("ada.lua", rules), ("bo.lua", rules)]),
        ["ada", "bo"]
    );
    assert_eq!(
        names_in_zip(&[("ada.lua", rules), ("bo.zip", &game)]),
        ["ada", "bo"]
    );

    for main in ["rules.lua", "snake.lua"] {
        let one_game = [
            (main, &b"require 'maps'"[..]),
            ("maps.lua", rules),
            ("essay.docx", b"PK"),
        ];
        assert_eq!(names_in_zip(&one_game), ["handed-in"]);
    }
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
    let pieces = class::gather_dropped(vec![NamedFile { name, bytes }]);
    let mut desk = class::Desk::default();
    let copy = desk.copy(
        &MemoryStore::default(),
        pieces[0].rules.as_ref().unwrap(),
        None,
    );
    assert!(
        desk.store()
            .exists(&copy.main.path().unwrap().with_file_name("me.png"))
    );
}
