//! The reference, completion and the emoji for someone who reads Chinese.

use moonsnake::api::reference::{self, entries, first_sentence};
use moonsnake::api::rules::ALL_RECORDS;
use moonsnake::assist::{NamedEmoji, OtherFiles, SearchWords, complete, explain, literals};
use moonsnake::engine::Game;
use moonsnake::game::emoji;
use moonsnake::language::Language;
use moonsnake::text::spliced;

use super::offered;
use crate::helpers::version;

fn chinese() -> Language {
    Language::tagged("zh-CN").unwrap()
}

fn found(wanted: &str, language: Language) -> Vec<&'static str> {
    let found = NamedEmoji::search(wanted, language);
    found.iter().map(|named| named.emoji).collect()
}

#[test]
fn the_reference_page_stays_english_and_the_editors_types_do_not() {
    let in_english = reference::page();
    chinese().make_current();
    assert_eq!(reference::page(), in_english);
    let [_, (_, types)] = reference::editor_files();
    assert!(types.contains("---这条蛇的分数。\n"));
}

#[test]
fn an_entry_has_a_first_sentence_and_facts_in_the_language_of_the_moment() {
    let entries = entries();
    let entry = |name: &str| entries.iter().find(|entry| entry.name == name).unwrap();
    chinese().make_current();
    for (name, wanted) in [
        ("rules.speed", "游戏的速度是每秒走几步？"),
        (
            "rules.speed_factor",
            "让游戏的速度变成 `rules.speed` 的几倍。",
        ),
    ] {
        assert_eq!(first_sentence(&entry(name).doc.to_string()), wanted);
    }
    assert_eq!(
        entry("rules.grid.width").facts.to_string(),
        "可以写：一个不小于 1 的整数。默认是 `20`。"
    );
}

#[test]
fn a_search_needs_no_spaces_between_chinese_words() {
    let text = "rules.snake.head_color 给蛇头换一种颜色。";
    for typed in ["蛇头颜色", "蛇头，颜色", "Snake颜色", "head colour"] {
        assert!(SearchWords::new(typed).is_in(text), "{typed}");
    }
    for typed in ["蛇尾颜色", "tail颜色"] {
        assert!(!SearchWords::new(typed).is_in(text), "{typed}");
    }
}

#[test]
fn completion_and_tooltips_are_in_chinese() {
    chinese().make_current();
    let no_files = OtherFiles::default();
    let text = "rules.grid.wi";
    let completion = complete(text, text.len(), &no_files).unwrap();
    assert_eq!(
        completion.suggestions[0].meaning,
        "棋盘的宽度：从左到右有几个格子。"
    );

    let text = "rules.walls = 'bounce'";
    let explanation = explain(text, text.len() - 2, &no_files).unwrap();
    assert_eq!(
        explanation.meaning,
        "`\"bounce\"` 让你反弹，蛇头和蛇尾对调。"
    );
}

/// A word's meaning is cut out of a doc, so a translation could lose it by joining two sentences.
#[test]
fn a_word_that_has_a_meaning_in_english_has_one_in_every_language() {
    let fields = ALL_RECORDS.iter().flat_map(|record| record.fields);
    let owners = ["rules", "rules.snake", "rules.creatures.a"];
    let text: String = fields
        .flat_map(|field| owners.map(|owner| format!("{owner}.{} = 'x'\n", field.name)))
        .collect();
    let explained_words = || -> Vec<String> {
        let choices = literals(&text)
            .into_iter()
            .flat_map(|literal| literal.choices());
        let explained = choices.filter(|choice| !choice.meaning.is_empty());
        explained.map(|choice| choice.word).collect()
    };
    let in_english = explained_words();
    assert!(in_english.contains(&"\"straight\"".to_owned()));
    for language in Language::all() {
        language.make_current();
        assert_eq!(explained_words(), in_english, "{language:?}");
    }
}

#[test]
fn emoji_are_found_by_chinese_names_and_still_by_english_ones() {
    for (wanted, first) in [
        ("披萨", "🍕"),
        ("比萨", "🍕"),
        ("苹果", "🍎"),
        ("青 苹果", "🍏"),
        ("蛇", "🐍"),
        ("猫", "🐈"),
        ("pizza", "🍕"),
        ("🍕", "🍕"),
        ("", "🍅"),
    ] {
        assert_eq!(found(wanted, chinese()).first(), Some(&first), "{wanted}");
    }
    assert!(found("披萨", Language::english()).is_empty());
}

#[test]
fn an_emoji_has_its_english_name_where_a_language_has_none() {
    let name = |emoji, language| NamedEmoji::search(emoji, language)[0].name();
    assert_eq!(name("🍏", chinese()), "青苹果");
    assert_eq!(name("🍏", Language::english()), "green apple");
    assert_eq!(name("🇦", chinese()), "regional indicator a");
}

#[test]
fn each_line_of_a_languages_emoji_is_for_one_that_can_be_shown() {
    for language in Language::all() {
        for line in language.file("emoji.txt").unwrap_or_default().lines() {
            let (emoji, _) = line.split_once('|').expect(line);
            assert!(emoji::is_exact(emoji), "{line}");
        }
    }
}

#[test]
fn a_chinese_name_is_completed_to_the_emoji_itself() {
    assert!(offered("rules.snake.image = '披|'").is_empty());
    chinese().make_current();
    for (typed, wanted) in [("比萨", "🍕"), ("pizz", "pizza")] {
        let text = format!("rules.snake.image = '{typed}'");
        let completion = complete(&text, text.len() - 1, &OtherFiles::default()).unwrap();
        let first = &completion.suggestions[0];
        assert_eq!(first.detail, " 披萨");
        assert_eq!(
            spliced(
                &text,
                completion.place,
                &format!("{}{}", first.word, first.ending)
            ),
            format!("rules.snake.image = '{wanted}'")
        );
    }
    assert!(offered("rules.snake.image = 'pizza|'").is_empty());
    assert!(offered("rules.snake.image = '🍕|'").is_empty());
}

#[test]
fn a_chinese_name_is_no_image_in_any_language_but_its_emoji_can_be_guessed() {
    let starts = |image: &str| {
        let rules = format!("rules.snake.image = '{image}'");
        Game::start(&version(&rules), 1).is_ok()
    };
    for language in Language::all() {
        language.make_current();
        assert!(!starts("苹果") && !starts("披萨"));
        assert!(starts("🍎") && starts("pizza"));
        assert_eq!(NamedEmoji::translated_as("苹果").unwrap().emoji, "🍎");
        assert!(NamedEmoji::translated_as("apple").is_none());
    }
}
