//! Works each lesson as a pupil would: rightly in several ways, and wrongly in many.

mod guide;
mod in_chinese;
mod near_misses;
mod phrases;

use std::collections::BTreeMap;
use std::sync::Arc;

use moonsnake::engine::marking::{GoalMarks, GoalVerdict, MarkingRequest};
use moonsnake::source::builtin::{self, BuiltIn, BuiltInKind};
use moonsnake::source::{SourceFile, lesson};
use moonsnake::workspace::lessons::FIRST_GOALS;
use serde::Deserialize;

use crate::helpers::{play, version};

/// Each edit is a text to find and what to put in its place, or a text to add at the end.
type Edits = Vec<Vec<String>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Answers {
    model: Edits,
    right: Vec<Edits>,
    wrong: Vec<Edits>,
    harmless: Vec<near_misses::Harmless>,
}

fn lessons_with_answers() -> Vec<(&'static BuiltIn, Answers)> {
    let mut answers: BTreeMap<String, Answers> =
        toml::from_str(include_str!("../../cases/lessons.toml")).unwrap();
    let lessons = builtin::of_kind(BuiltInKind::Lesson);
    lessons
        .map(|lesson| (lesson, answers.remove(lesson.name).unwrap()))
        .collect()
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

fn marks_by(goals: &Arc<SourceFile>, text: &str) -> GoalMarks {
    let marking_request = MarkingRequest {
        goals: goals.clone(),
        rules: version(text),
    };
    let marks = marking_request.mark().unwrap();
    assert_eq!(marks.mistakes().next(), None, "with:\n{text}");
    marks
}

fn marks(lesson: &BuiltIn, text: &str) -> GoalMarks {
    marks_by(lesson.goals.as_ref().expect("a lesson has goals"), text)
}

fn is_all_met(marks: &GoalMarks) -> bool {
    marks.count_met() == marks.0.len()
}

/// Says what is amiss with the marks of an answer that loads and plays.
fn misjudgement(lesson: &BuiltIn, text: &str, is_right: bool) -> Option<String> {
    let marks = marks(lesson, text);
    let unmet = marks.0.iter().filter(|mark| !mark.is_met());
    let unmet: Vec<_> = unmet.map(|mark| (&mark.title, &mark.verdict)).collect();
    let all_say_why = unmet
        .iter()
        .all(|(_, verdict)| matches!(verdict, GoalVerdict::NotMet(Some(_))));
    (unmet.is_empty() != is_right || !all_say_why).then(|| format!("{text}\nmisses {unmet:?}\n"))
}

#[test]
fn four_right_answers_meet_every_goal_and_wrong_ones_are_told_why_not() {
    let mut faults = Vec::new();
    for (lesson, answers) in lessons_with_answers() {
        assert!(answers.right.len() >= 3, "{}", lesson.name);
        for edits in answers.right.iter().chain([&answers.model]) {
            faults.extend(misjudgement(lesson, &edited(lesson, edits), true));
        }
        for edits in answers.wrong.iter().chain([&Edits::new()]) {
            faults.extend(misjudgement(lesson, &edited(lesson, edits), false));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn answers_that_were_once_misjudged_are_judged_rightly() {
    #[derive(Deserialize)]
    struct Answer {
        lesson: u8,
        right: bool,
        source: String,
    }
    let cases: BTreeMap<String, Vec<Answer>> =
        toml::from_str(include_str!("../../cases/answers.toml")).unwrap();
    let fault_in = |answer: &Answer| {
        let lesson = builtin::named(&format!("lesson{}", answer.lesson)).unwrap();
        misjudgement(lesson, &answer.source, answer.right)
    };
    let faults: Vec<String> = cases["answer"].iter().filter_map(fault_in).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// Lines to add to an answer, none of which has to do with the lesson's tasks.
fn other_boards(lesson: &BuiltIn) -> Vec<&'static str> {
    let mut boards = vec![
        "rules.grid.width = 46 rules.grid.height = 16",
        "rules.grid.width = 80 rules.grid.height = 80",
        "rules.grid.width = 16 rules.grid.height = 16 rules.snake.direction = 'down'",
        "rules.food_count = 200",
        "rules.snake.y = 1 rules.snake.length = 5",
    ];
    if !["lesson1", "lesson4"].contains(&lesson.name) {
        boards.extend([
            "rules.walls = 'solid'",
            "rules.walls = 'wrap'",
            "rules.walls = 'bounce'",
        ]);
    }
    if lesson.name != "lesson5" {
        boards.push("rules.grid.width = 10 rules.grid.height = 10");
    }
    boards
}

#[test]
fn no_mark_depends_on_the_board_the_walls_or_where_the_food_lies() {
    let mut faults = Vec::new();
    for (lesson, answers) in lessons_with_answers() {
        let right = [(&answers.model, true)];
        let wrong = answers.wrong.iter().map(|edits| (edits, false));
        for (edits, is_right) in wrong.chain(right) {
            for board in other_boards(lesson) {
                let text = format!("{}{board}", edited(lesson, edits));
                faults.extend(misjudgement(lesson, &text, is_right));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn stored_goals(lesson: &BuiltIn, added: &str) -> Arc<SourceFile> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored/lesson-goals");
    let text = std::fs::read_to_string(format!("{folder}/{}.lua", lesson.name)).unwrap();
    Arc::new(SourceFile::new(
        "goals.lua",
        &(text + added).replace('\n', "\r\n"),
    ))
}

#[test]
fn a_copy_with_the_whole_text_of_its_goals_is_still_that_lesson() {
    for (lesson, answers) in lessons_with_answers() {
        let stored = stored_goals(lesson, "");
        assert_eq!(lesson::named_by(&stored).unwrap().name, lesson.name);
        let text = edited(lesson, &answers.wrong[0]);
        assert_eq!(marks_by(&stored, &text), marks(lesson, &text));
    }
}

#[test]
fn goals_that_a_teacher_made_from_those_keep_their_meaning_and_their_tasks() {
    for (lesson, answers) in lessons_with_answers() {
        let own = stored_goals(lesson, "local _ = 'changed'");
        assert!(lesson::named_by(&own).is_none());
        let model = edited(lesson, &answers.model);
        let tasks = |marks: GoalMarks| {
            let marks = marks.0.into_iter();
            Vec::from_iter(marks.map(|mark| (mark.title.to_string(), mark.verdict)))
        };
        assert_eq!(tasks(marks_by(&own, &model)), tasks(marks(lesson, &model)));
        assert!(!is_all_met(&marks_by(&own, &lesson.file.text)));
    }
}

#[test]
fn a_teacher_can_add_goals_to_a_lessons() {
    let lesson = builtin::named("lesson7").unwrap();
    let own_goal = "goal { 'Mine', check = function() return true end }";
    let text = format!("{}{own_goal}", lesson.goals.as_ref().unwrap().text);
    let goals = Arc::new(SourceFile::new("goals.lua", &text));
    assert_eq!(lesson::named_by(&goals).unwrap().name, "lesson7");
    let marks = marks_by(&goals, &lesson.file.text);
    assert_eq!((marks.0.len(), marks.count_met()), (6, 1));
}

#[test]
fn the_starter_goals_pass_only_a_game_that_wraps() {
    let goals = Arc::new(SourceFile::new("goals.lua", FIRST_GOALS));
    for (rules, wraps) in [
        ("rules.walls = 'wrap'", true),
        ("rules.walls = 'wrap' rules.grid.width = 200", true),
        ("rules.walls = 'bounce'", false),
        ("rules.walls = 'stop'", false),
        ("rules.grid.width = 200", false),
        ("rules.snake.pace = 0", false),
    ] {
        assert_eq!(marks_by(&goals, rules).0[0].is_met(), wraps, "{rules}");
    }
}

fn meets(lesson: &str, goal: &str, added: &str) -> bool {
    let lesson = builtin::named(lesson).unwrap();
    let marks = marks(lesson, &format!("{}{added}", lesson.file.text));
    let mark = marks
        .0
        .iter()
        .find(|mark| mark.title.to_string().contains(goal));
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
        "snake:reverse()",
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
    let lessons: Vec<_> = builtin::of_kind(BuiltInKind::Lesson).collect();
    assert_eq!(lessons.len(), 12);
    for (lesson, number) in lessons.into_iter().zip(1..) {
        let text = &lesson.file.text;
        assert!(
            lesson
                .title()
                .to_string()
                .starts_with(&format!("Lesson {number}: "))
        );
        assert_eq!(play(text).0.script().warning(), None);
        assert!(marks(lesson, text).0.iter().all(|mark| mark.hint.is_some()));
        let fits = text.lines().count() <= 24 && text.lines().all(|line| line.len() <= 58);
        assert!(fits, "{} should fit on a screen", lesson.name);
    }
}

#[test]
fn a_game_with_many_kinds_of_everything_is_judged_within_the_limits() {
    let many = "for i = 1, 15 do rules.foods['f' .. i] = { points = 1 } \
                rules.creatures['c' .. i] = { count = 1 } end";
    let marks = marks(builtin::named("lesson12").unwrap(), many);
    assert_eq!((marks.problem(), marks.mistakes().next()), (None, None));
}
