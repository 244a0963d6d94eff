//! Copies, works and marks the lessons as a pupil who reads Chinese.

use std::collections::BTreeSet;
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

use moonsnake::clock::Moment;
use moonsnake::engine::marking::{GoalMarks, GoalVerdict, MarkingRequest};
use moonsnake::language::{Language, Message};
use moonsnake::source::builtin;
use moonsnake::source::phrases::{Phrasebook, as_shown};
use moonsnake::source::{Location, SourceFile, Version, lesson};
use moonsnake::workspace::class::{self, MarkRow};
use moonsnake::workspace::{
    Editors, GameLibrary, MemoryStore, SaveOutcome, Store, games, lessons, project,
};
use unicode_width::UnicodeWidthStr;

use super::phrases::{chinese, has_english};
use super::{Edits, edited, is_all_met, lessons_with_answers, marks, marks_by};

fn words_of(marks: GoalMarks) -> Vec<Message> {
    let mut words = Vec::new();
    for mark in marks.0 {
        words.push(mark.title);
        words.extend(mark.hint);
        if let GoalVerdict::NotMet(reason) = mark.verdict {
            words.extend(reason);
        }
    }
    words
}

#[test]
fn tasks_hints_and_reasons_have_no_english() {
    let first_goals = Arc::new(SourceFile::new("goals.lua", lessons::FIRST_GOALS));
    let mut words = words_of(marks_by(&first_goals, "rules.foods.banana = {}"));
    for (lesson, answers) in lessons_with_answers() {
        for edits in answers.wrong.iter().chain([&Edits::new()]) {
            words.extend(words_of(marks(lesson, &edited(lesson, edits))));
        }
        let goals = lesson.goals.as_ref().unwrap();
        words.extend(words_of(GoalMarks::blank(goals).unwrap()));
    }
    let texts = words.iter().map(|message| message.in_language(chinese()));
    let in_english: BTreeSet<String> = texts.filter(|text| has_english(text)).collect();
    assert_eq!(in_english, BTreeSet::new());
}

#[test]
fn a_hint_has_the_same_code_in_every_language() {
    for (lesson, _) in lessons_with_answers() {
        let marks = GoalMarks::blank(lesson.goals.as_ref().unwrap()).unwrap();
        for hint in marks.0.iter().flat_map(|mark| &mark.hint) {
            for code in hint.in_english().split('`').skip(1).step_by(2) {
                for &language in Language::all() {
                    let hint = hint.in_language(language);
                    assert!(hint.contains(&format!("`{code}`")), "{hint} lacks {code}");
                }
            }
        }
    }
}

#[test]
fn a_chinese_copy_is_the_same_lesson_with_the_same_marks_when_handed_in() {
    for (lesson, answers) in lessons_with_answers() {
        chinese().make_current();
        let store = MemoryStore::default();
        let copy = lessons::fresh_copy(lesson);
        let main = games::add(&store, &copy).unwrap();
        let rules = Arc::new(store.open_game(&main));
        let text = &rules.main.text;
        assert!(text.starts_with("-- 第 "));
        assert!(text.lines().all(|line| line.width() <= 58), "{text}");

        Language::english().make_current();
        let library = GameLibrary::read(&store);
        assert_eq!(lessons::copies(&store, &library, lesson).len(), 1);
        let request = MarkingRequest::of(&rules).unwrap();
        assert!(request.goals.text.starts_with("-- 这个游戏"));
        assert_eq!(lesson::named_by(&request.goals).unwrap().name, lesson.name);
        let english_marks = marks(lesson, &lesson.file.text);
        assert_eq!(request.mark().unwrap(), english_marks);

        let handed_in = class::gather_dropped(vec![copy.to_download("小明")]);
        let teachers_goals = lesson.goals.as_ref().unwrap();
        let row = MarkRow::mark(&handed_in.submissions[0], teachers_goals).unwrap();
        assert_eq!(row.marks, english_marks);

        chinese().make_current();
        let words = lesson.words().unwrap();
        let answer = words.with_comments_translated(&edited(lesson, &answers.model));
        assert!(is_all_met(&marks(lesson, &answer)));
    }
}

#[test]
fn a_lesson_keeps_its_phrases_without_its_comments_and_the_file_is_not_rewritten() {
    let store = MemoryStore::default();
    let lesson = builtin::named("lesson2").unwrap();
    let main = project::create_from(&store, Path::new("/game"), lesson).unwrap();
    chinese().make_current();
    assert_eq!(
        as_shown(&store.open_game(&main).main).text,
        lesson.file.text
    );
    assert_ne!(as_shown(&lesson.file).text, lesson.file.text);

    store.replace(&main, b"rules.speed = 6").unwrap();
    let phrasebook = Phrasebook::of(&store.open_game(&main));
    assert_eq!(phrasebook.translate("Hungry").to_string(), "饿了");
}

#[test]
fn a_teachers_own_goals_stay_as_they_are_written() {
    let own_goal = "goal { 'Add a food called pizza', check = function() end }";
    let titles = |goals: &str| -> Vec<String> {
        let marks = GoalMarks::blank(&Arc::new(SourceFile::new("goals.lua", goals))).unwrap();
        let titles = marks.0.into_iter().map(|mark| mark.title);
        titles.map(|title| title.in_language(chinese())).collect()
    };
    assert_eq!(titles(own_goal), ["Add a food called pizza"]);
    let two_lessons = titles("require 'goals.lesson1' require 'goals.lesson7'");
    assert!(!two_lessons.iter().any(|title| has_english(title)));
    chinese().make_current();
    let first_goals = lessons::first_goals();
    assert!(first_goals.starts_with("-- 每个目标"));
    assert_eq!(titles(&first_goals)[0], "可以穿过棋盘的边");
}

#[test]
fn the_first_save_of_a_lesson_copies_its_goals_in_chinese() {
    chinese().make_current();
    let lesson = builtin::named("lesson7").unwrap();
    let playing = Version::at(&Location::BuiltIn(lesson));
    let mut editors = Editors::new(Rc::new(MemoryStore::default()), &playing);
    let typed = format!("{}rules.foods.pizza = {{}}", editors.main().text());
    editors.type_text(typed.clone(), Moment::START);
    let SaveOutcome::Moved(copy) = editors.save(&playing) else {
        panic!("the save should make a copy");
    };
    assert_eq!(copy.main.text, typed);
    assert!(copy.goals().unwrap().text.starts_with("-- 这个游戏"));
}
