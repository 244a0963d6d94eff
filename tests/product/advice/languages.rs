//! Cards are in the user's language and name each mark, while Lua sees English.

use std::sync::{Arc, LazyLock};

use moonsnake::engine::Game;
use moonsnake::language::Language;
use moonsnake::source::{Version, locate};

use super::{Checked, MISTAKES, RUNAWAYS, WARNINGS};
use crate::cases::{self, Case, Kind};
use crate::helpers::{Folder, Play, assert_is_fresh, play, problem_of};

static IN_CHINESE: LazyLock<Vec<Checked>> = LazyLock::new(|| {
    let check = |case: Case| Checked {
        ran: case.folder().run("check rules.lua --language zh-CN"),
        case,
    };
    let kinds = [Kind::Mistake, Kind::Warning, Kind::Runaway].into_iter();
    kinds.flat_map(cases::of_kind).map(check).collect()
});

/// Returns each case with the sentence that it got.
fn sentences(all: &[Checked]) -> impl Iterator<Item = (&Case, &str)> {
    all.iter().map(|checked| {
        let (_line, sentence) = checked.told().expect(&checked.ran.error);
        (&checked.case, sentence)
    })
}

fn chinese() -> Language {
    Language::tagged("zh-CN").unwrap()
}

/// Returns what is outside each pair of this mark.
fn outside(text: &str, mark: char) -> String {
    text.split(mark).step_by(2).collect::<Vec<_>>().join(" ")
}

/// Returns the words in Latin letters that are neither code, nor names, nor the rules' own text.
fn english_in(sentence: &str, source: &str) -> Vec<String> {
    const NAMES: &[&str] = &["Lua", "LÖVE", "KB", "MB", "JPEG", "PNG", "UTF-8"];
    let prose = outside(&outside(sentence, '`'), '"');
    let is_copied = |part: &&str| source.contains(*part);
    let own_parts = prose.split(['“', '”']).filter(|part| !is_copied(part));
    let is_in_word = |letter: char| letter.is_ascii_alphanumeric() || "Ö+-".contains(letter);
    own_parts
        .flat_map(|part| part.split(|letter| !is_in_word(letter)))
        .filter(|word| word.chars().filter(char::is_ascii_alphabetic).count() > 1)
        .filter(|word| !NAMES.contains(word) && !word.starts_with("U+"))
        .map(String::from)
        .collect()
}

#[test]
fn a_chinese_card_has_no_english_but_code() {
    assert_eq!(english_in("`end` 后面有 Lua 的 error", ""), ["error"]);
    let mut report = String::new();
    for (case, sentence) in sentences(&IN_CHINESE) {
        let english = english_in(sentence, &case.source);
        if !english.is_empty() {
            report += &format!("{}: {english:?} in {sentence}\n", case.name);
        }
    }
    assert!(report.is_empty(), "{report}");
}

/// A teacher who reads Chinese can check the cards from this page, with no program.
#[test]
fn the_chinese_sentences_are_the_pinned_ones() {
    let mut page = String::from(
        "# What Moonsnake says in Chinese\n\n\
         These are the cases of [sentences.md](sentences.md), which has their code.\n\
         A model made the translation, and no native speaker has checked it.\n\n",
    );
    for (case, sentence) in sentences(&IN_CHINESE) {
        page += &format!("- {}: {sentence}\n", case.name);
    }
    assert_is_fresh("tests/cases/sentences.zh-CN.md", &page);
}

#[test]
fn a_card_names_each_mark_that_it_shows_alone() {
    // Some marks, and a word that their name has in English and in Chinese.
    const MARKS: &[(&[&str], &str, &str)] = &[
        (&[","], "comma", "逗号"),
        (&[".", "..", "..."], "dot", "点号"),
        (&[":"], "colon", "冒号"),
        (&[";"], "semicolon", "分号"),
        (&["=", "==", "~=", "!=", ">=", "<="], "equal", "等"),
        (&["(", ")", "()"], "round bracket", "小括号"),
        (&["[", "]", "[[", "]]"], "square bracket", "中括号"),
        (&["{", "}"], "curly bracket", "大括号"),
        (&["\"", "'"], "quote", "引号"),
        (&["#"], "hash", "井号"),
        (&["+", "++"], "plus", "加号"),
        (&["--"], "dash", "减号"),
        (&["<"], "less", "小于"),
        (&[">"], "greater", "大于"),
        (&["%"], "percent", "百分号"),
        (&["_"], "underscore", "下划线"),
    ];
    let mut report = String::new();
    for &(marks, english_name, chinese_name) in MARKS {
        for (all, name) in [
            (&MISTAKES, english_name),
            (&WARNINGS, english_name),
            (&RUNAWAYS, english_name),
            (&IN_CHINESE, chinese_name),
        ] {
            for (case, sentence) in sentences(all) {
                let mut pieces_of_code = sentence.split('`').skip(1).step_by(2);
                if pieces_of_code.any(|code| marks.contains(&code)) && !sentence.contains(name) {
                    report += &format!("{}: no {name} in {sentence}\n", case.name);
                }
            }
        }
    }
    assert!(report.is_empty(), "{report}");
}

#[test]
fn a_card_about_chinese_punctuation_says_to_switch_the_input_method() {
    chinese().make_current();
    for (source, name) in [
        ("print(1，2)", "中文逗号"),
        ("print（1)", "中文左小括号"),
        ("print(1）", "中文右小括号"),
        ("game：say('a')", "中文冒号"),
        ("rules。speed = 5", "中文句号"),
        ("print(1、2)", "中文顿号"),
        ("print(1 《 2)", "中文书名号"),
        ("rules.title = “蛇”", "英文引号"),
        ("rules.title = \"蛇”", "英文双引号"),
        ("rules.speed = ５", "全角字符"),
        ("rules.speed =\u{3000}5", "全角空格"),
    ] {
        let problem = problem_of(source);
        let is_told = problem.contains(name) && problem.contains("输入法切换到英文");
        assert!(is_told, "{problem}");
    }
}

#[test]
fn lua_reads_an_error_in_english_whatever_the_card_is_in() {
    let seen_by_lua = || {
        let source = r#"
            local function closing(action)
              local _ <close> = setmetatable({}, { __close = function(_, why) print(why) end })
              action()
            end
            for _, action in ipairs {
              function() rules.sped = 3 end,
              function() rules.speed = "fast" end,
              function() require "broken" end,
              function() os.time() end,
            } do
              print(select(2, pcall(action)))
              pcall(closing, action)
            end"#;
        let broken = ("broken.lua", "x = (");
        let folder = Folder::with(&[("rules.lua", source), broken]);
        let location = locate(Some(&folder.path("rules.lua"))).unwrap();
        let game = Game::start(&Arc::new(Version::at(&location)), 1);
        Play(game.unwrap_or_else(|refusal| panic!("{}", refusal.problem))).words()
    };
    let in_english = seen_by_lua();
    assert_eq!(in_english.len(), 8);
    assert!(in_english[0].contains("is not a rule"), "{in_english:?}");
    assert!(in_english[4].contains("is missing"), "{in_english:?}");

    chinese().make_current();
    assert_eq!(seen_by_lua(), in_english);
    assert!(problem_of("rules.sped = 3").contains("不是规则"));
    let hidden = play("pcall(os.time)").0.script().warning().unwrap();
    assert!(hidden.to_string().contains("藏起来"), "{hidden}");
}
