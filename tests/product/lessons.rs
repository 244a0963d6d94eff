//! Works each lesson as a pupil would, by its goals, and as the teacher's guide does in front of a class.

use std::collections::BTreeMap;

use moonsnake::engine::marking::{Homework, Marks};
use moonsnake::game::bots::BotKind::Careful;
use moonsnake::game::{Color, Wall};
use moonsnake::source::builtin::{self, BuiltIn, Kind};
use serde::Deserialize;

use crate::helpers::{Play, play, problem_of, version};

/// Each edit is a text to find and what to put in its place, or a text to add at the end.
type Edits = Vec<Vec<String>>;

#[derive(Deserialize)]
struct Answers {
    hinted: Edits,
    other: Edits,
    wrong: Edits,
}

fn edited(lesson: &BuiltIn, edits: &Edits) -> String {
    let mut text = lesson.file.text.clone();
    for edit in edits {
        match &edit[..] {
            [added] => text += &format!("{added}\n"),
            [old, new] => {
                assert_eq!(text.matches(old).count(), 1, "{}: {old}", lesson.name);
                text = text.replace(old, new);
            }
            _ => panic!("an edit has one text or two"),
        }
    }
    text
}

fn marks(lesson: &BuiltIn, text: &str) -> Marks {
    let homework = Homework {
        goals: lesson.goals.clone().expect("a lesson has goals"),
        rules: version(text),
    };
    let marks = homework.mark().unwrap();
    assert_eq!(marks.problem(), None, "{}", lesson.name);
    assert_eq!(marks.mistakes().next(), None, "{}", lesson.name);
    marks
}

#[test]
fn two_right_answers_meet_every_goal_and_a_wrong_one_does_not() {
    let answers: BTreeMap<String, Answers> =
        toml::from_str(include_str!("../cases/lessons.toml")).unwrap();
    let mut faults = Vec::new();
    for lesson in builtin::of_kind(Kind::Lesson) {
        let answers = &answers[lesson.name];
        for (edits, is_right) in [
            (&Edits::new(), false),
            (&answers.hinted, true),
            (&answers.other, true),
            (&answers.wrong, false),
        ] {
            let text = edited(lesson, edits);
            let marks = marks(lesson, &text);
            if (marks.count_met() == marks.0.len()) != is_right {
                faults.push(format!("{text}\n{marks:#?}"));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn meets(lesson: &str, goal: &str, added: &str) -> bool {
    let lesson = builtin::named(lesson).unwrap();
    let marks = marks(lesson, &format!("{}{added}", lesson.file.text));
    let mark = marks.0.iter().find(|mark| mark.title.contains(goal));
    mark.unwrap().is_met()
}

#[test]
fn a_meal_must_really_do_something() {
    let does_something = |added: &str| meets("lesson12", "when you eat", added);
    for deed in [
        "game:say('Yum')",
        "game:show('Meals', snake.eaten)",
        "snake:grow(2)",
        "snake.score = snake.score + 1",
        "snake.color = 'red'",
        "rules.grid.color = 'navy'",
        "grid:set(1, 1, 'wall')",
    ] {
        let added = format!("function rules.on_eat() {deed} end");
        assert!(does_something(&added), "{deed}");
    }
    for nothing in [
        "",
        "function rules.on_eat() end",
        "function rules.on_eat() end function rules.on_step() game:play('tick') end",
        "require 'timer'",
    ] {
        assert!(!does_something(nothing), "{nothing}");
    }
}

#[test]
fn a_snake_that_never_gets_to_the_edge_has_not_wrapped() {
    for trick in [
        "function rules.on_step() game:finish() end",
        "rules.snake.pace = 0",
    ] {
        assert!(!meets("lesson1", "one edge", trick), "{trick}");
    }
}

#[test]
fn lessons_come_in_order_with_names_hints_and_no_gold_card() {
    let lessons: Vec<_> = builtin::of_kind(Kind::Lesson).collect();
    assert_eq!(lessons.len(), 12);
    for (lesson, number) in lessons.into_iter().zip(1..) {
        let text = &lesson.file.text;
        assert!(lesson.title().starts_with(&format!("Lesson {number}: ")));
        assert_eq!(play(text).0.script().warning(), None);
        assert!(marks(lesson, text).0.iter().all(|mark| mark.hint.is_some()));
        let fits = text.lines().count() <= 24 && text.lines().all(|line| line.len() <= 58);
        assert!(fits, "{} should fit on a screen", lesson.name);
    }
}

/// A lesson's file, with the guide's edits still to make: the first two code spans of each row.
struct Lesson {
    text: String,
    edits: std::vec::IntoIter<(String, String)>,
}

impl Lesson {
    fn new(number: usize) -> Self {
        let section = include_str!("../../docs/lessons.md")
            .split("\n## Lesson ")
            .nth(number)
            .unwrap();
        let rows = section.lines().filter(|line| line.starts_with("| `"));
        let edits: Vec<_> = rows
            .map(|row| row.split('`').map(String::from).collect::<Vec<_>>())
            .map(|row| (row[1].clone(), row[3].clone()))
            .collect();
        let text = builtin::named(&format!("lesson{number}"))
            .unwrap()
            .file
            .text
            .clone();
        Self {
            text,
            edits: edits.into_iter(),
        }
    }

    fn edit(&mut self) -> &str {
        let (old, new) = self
            .edits
            .next()
            .expect("the guide should have another edit");
        assert_eq!(
            self.text.matches(&old).count(),
            1,
            "`{old}` should be in the file once"
        );
        self.text = self.text.replace(&old, &new);
        &self.text
    }

    /// Saves the next edit into a game that is under way.
    fn next(&mut self) -> Play {
        let mut game = play(&self.text);
        assert!(
            !game.keys(".").save(self.edit()).is_empty(),
            "the save should say what it changed"
        );
        game
    }
}

impl Drop for Lesson {
    fn drop(&mut self) {
        assert!(
            std::thread::panicking() || self.edits.len() == 0,
            "an edit in the guide has no test"
        );
    }
}

fn eat(game: &mut Play, meals: u64) -> &mut Play {
    let goal = game.0.world().snakes[0].eaten + meals;
    game.bot(Careful, 5000, |game| game.0.world().snakes[0].eaten == goal)
}

fn speeds(game: Play) -> [f64; 3] {
    [0, 100, 400].map(|score| game.0.script().speed_at(score).unwrap())
}

#[test]
fn values() {
    let mut lesson = Lesson::new(1);
    assert_eq!(lesson.next().0.world().speed, 12.0);
    assert_eq!(lesson.next().foods("apple").len(), 30);
    assert_eq!(lesson.next().wait(12).head(), (1, 8));
    assert!(!lesson.next().0.world().settings.chequered);
    assert!(problem_of(lesson.edit()).contains("needs quotes"));
    assert_eq!(
        play(lesson.edit()).0.world().snakes[0].spec.look.color,
        Color([255, 215, 0, 255])
    );
}

#[test]
fn tables() {
    let mut lesson = Lesson::new(2);
    assert_eq!(lesson.next().0.world().settings.foods["plum"].grow, 5);
    let mut game = lesson.next();
    let mut plums = 0;
    for _ in 0..10 {
        plums += eat(&mut game, 1).foods("plum").len();
    }
    assert!(plums > 30, "{plums} of 60");
    assert_eq!(lesson.next().0.world().settings.foods["star"].points, 20);
    let settings = lesson.next().0.world().settings.clone();
    assert_eq!(
        [4, 5, 19, 20].map(|score| &**settings.message_at(score).unwrap()),
        ["Hungry", "Snack time", "Snack time", "Full"]
    );
    assert!(problem_of(lesson.edit()).contains("comma"));
}

#[test]
fn functions() {
    let mut lesson = Lesson::new(3);
    assert_eq!(speeds(lesson.next()), [5.0, 15.0, 45.0]);
    assert_eq!(speeds(lesson.next()), [5.0, 12.0, 12.0]);
    assert_eq!(eat(&mut lesson.next(), 1).words(), ["Yum, apple"]);
    assert_eq!(eat(&mut lesson.next(), 1).keys("...").length(), 7);
}

#[test]
fn choices() {
    let is_orchid = |game: &Play| {
        game.0.world().snakes[0].stripes()[0]
            .name
            .starts_with("orchid")
    };
    let is_orchid_after = |game: &mut Play, name: &str| loop {
        let events = eat(game, 1).0.script().take_events();
        if events.iter().any(
            |event| matches!(event, moonsnake::game::Event::Ate { food, .. } if &*food.kind.name == name),
        ) {
            return is_orchid(game);
        }
    };
    let walls =
        |game: &mut Play| [(); 4].map(|()| eat(game, 1).0.world().settings.walls[0] == Wall::Wrap);
    let mut lesson = Lesson::new(4);
    let game = &mut lesson.next();
    assert_eq!(
        [
            is_orchid_after(game, "apple"),
            is_orchid_after(game, "plum")
        ],
        [true, false]
    );
    assert_eq!(walls(&mut lesson.next()), [false, false, true, true]);
    assert_eq!(walls(&mut lesson.next()), [false; 4]);
    assert!(problem_of(lesson.edit()).contains("`==`"));
}

#[test]
fn variables_and_loops() {
    let mut lesson = Lesson::new(5);
    assert_eq!(eat(&mut lesson.next(), 2).variable("meals"), "4");
    assert_eq!(lesson.next().variable("meals"), "100");
    assert_eq!(lesson.next().tiles("wall").len(), 16);
    assert_eq!(lesson.next().tiles("wall").len(), 6);
    assert_eq!(
        lesson.next().tiles("wall"),
        [3, 6, 9, 12, 15, 18].map(|x| (x, x))
    );
}

#[test]
fn finding_a_bug() {
    let mut lesson = Lesson::new(6);
    assert_eq!(speeds(play(&lesson.text)), [8.0, 3.0, 2.0]);
    assert_eq!(speeds(lesson.next()), [8.0, 13.0, 28.0]);
    assert_eq!(
        eat(&mut play(&lesson.text), 2).words(),
        ["meals:\t1", "meals:\t1"]
    );
    assert_eq!(
        eat(&mut lesson.next(), 3).words(),
        ["meals:\t1", "meals:\t2", "meals:\t3"]
    );
    assert_eq!(eat(&mut lesson.next(), 3).score(), 130);
}
