//! Compares the phrasebook with the Lua, and reads the built-ins' games in Chinese.

use std::collections::BTreeSet;
use std::sync::Arc;

use moonsnake::assist::recipes;
use moonsnake::engine::{Autopilot, Game};
use moonsnake::game::bots::BotKind;
use moonsnake::game::{Event, Input};
use moonsnake::language::{Language, Message};
use moonsnake::source::builtin;
use moonsnake::source::phrases::{Phrasebook, ScriptWords};
use moonsnake::source::tokens::{TokenKind, tokens};
use moonsnake::source::{Code, Location, Version};
use moonsnake::workspace::lessons::FIRST_GOALS;
use moonsnake::workspace::project;

use crate::helpers::version;

/// Every game has this food and this tile, unless its Lua says otherwise.
const DEFAULT_NAMES: [&str; 2] = ["apple", "wall"];

pub fn chinese() -> Language {
    Language::tagged("zh-CN").unwrap()
}

/// Whether a text has an English word outside backticks and quotes.
pub fn has_english(text: &str) -> bool {
    let prose = text.split(['`', '“', '”']).step_by(2);
    prose
        .flat_map(|part| part.split(|letter: char| !letter.is_ascii_alphabetic()))
        .any(|word| word.len() > 1 && !["Lua", "if", "Battlesnake"].contains(&word))
}

/// Returns each of our scripts that a user can read, with the goals of a lesson apart.
fn scripts_and_goals() -> Vec<(String, String)> {
    let built_ins = builtin::all().iter().map(|script| {
        let goals = builtin::module(&format!("goals.{}", script.name));
        let goals = goals.map(|goals| goals.text.clone());
        (script.file.text.clone(), goals.unwrap_or_default())
    });
    let lesson_goals = builtin::named("lesson1").unwrap().goals.as_ref().unwrap();
    let others = recipes::all()
        .map(|recipe| recipe.text)
        .chain([FIRST_GOALS, &lesson_goals.text]);
    let others = others.map(|text| (text.to_owned(), String::new()));
    built_ins.chain(others).collect()
}

fn words_of(lua: &str) -> &'static ScriptWords {
    let first_line = lua.lines().next().unwrap();
    ScriptWords::starting_with(first_line).unwrap_or_else(|| panic!("no summary is {first_line}"))
}

/// Returns the texts in some Lua. Those that `..` joins to each other count as one.
fn texts_in(lua: &str) -> Vec<String> {
    let code = Code::of(lua);
    let mut texts: Vec<String> = Vec::new();
    for (index, token) in code.tokens.iter().enumerate() {
        if token.kind != TokenKind::Text {
            continue;
        }
        let text = token.text[1..token.text.len() - 1].replace("\\n", "\n");
        if code.before(index, 1).text == ".." && code.before(index, 2).kind == TokenKind::Text {
            *texts.last_mut().unwrap() += &text;
        } else {
            texts.push(text);
        }
    }
    texts
}

fn comments_in(lua: &str) -> Vec<&str> {
    let comments = tokens(lua).filter(|token| token.kind == TokenKind::Comment);
    comments.map(|token| token.text).collect()
}

#[test]
fn every_phrase_is_in_its_lua() {
    let mut faults = Vec::new();
    let mut unused: BTreeSet<&str> = ScriptWords::all().map(|words| words.key).collect();
    for (lua, goals) in scripts_and_goals() {
        let words = words_of(&lua);
        unused.remove(words.key);
        let all_lua = format!("{lua}{goals}");
        let texts = texts_in(&all_lua);
        for phrase in &words.texts {
            let is_there = match phrase.fixed_parts().collect::<Vec<_>>()[..] {
                // A hint may have the pupil type it.
                [whole] => {
                    (texts.iter()).any(|text| text == whole || text.contains(&format!("{whole:?}")))
                }
                ref parts => {
                    (parts.iter()).all(|part| texts.iter().any(|text| text.contains(part)))
                }
            };
            faults.extend((!is_there).then_some(phrase.id));
        }
        for phrase in &words.names {
            let name = phrase.message().in_english();
            let is_there = all_lua.replace('_', " ").contains(&name)
                || DEFAULT_NAMES.contains(&&*name)
                || name == words.key;
            faults.extend((!is_there).then_some(phrase.id));
        }
        let comments = comments_in(&lua);
        for phrase in &words.comments {
            let comment = format!("-- {}", phrase.message().in_english());
            faults.extend((!comments.contains(&&*comment)).then_some(phrase.id));
        }
        if let Some(caption) = &words.caption {
            let is_there = comments[0].contains(&caption.message().in_english());
            faults.extend((!is_there).then_some(caption.id));
        }
    }
    assert_eq!((faults, unused), (Vec::new(), BTreeSet::new()));
}

#[test]
fn every_comment_is_translated_and_no_token_moves() {
    let places = |lua: &str| -> Vec<(usize, String)> {
        let code = Code::of(lua);
        let tokens = code.tokens.iter();
        tokens
            .map(|token| (token.line, token.text.into()))
            .collect()
    };
    let has_no_prose = |comment: &str| {
        let starts = ["rules.", "function rules.", "@diagnostic"];
        let words = comment.trim_start_matches(['-', ' ']);
        ["", "end"].contains(&words) || starts.iter().any(|start| words.starts_with(start))
    };
    for &language in Language::all() {
        language.make_current();
        for (lua, _) in scripts_and_goals() {
            let translated = words_of(&lua).with_comments_translated(&lua);
            assert_eq!(places(&translated), places(&lua));
            assert_eq!(words_of(&translated).key, words_of(&lua).key);
            for (english, now) in comments_in(&lua).into_iter().zip(comments_in(&translated)) {
                if has_no_prose(english) || language == Language::english() {
                    assert_eq!(now, english);
                } else if language == chinese() {
                    assert_ne!(now, english);
                }
            }
        }
    }
}

/// Plays a game with a bot, and returns each text and each name that its Lua has shown.
fn shown_in(rules: &Arc<Version>, seed: u64) -> (Phrasebook, BTreeSet<String>, BTreeSet<String>) {
    let mut game = Game::start(rules, seed).unwrap_or_else(|error| panic!("{}", error.problem));
    let mut autopilot = Autopilot::new(BotKind::Careful, seed);
    let (mut texts, mut names) = (BTreeSet::new(), BTreeSet::new());
    for _ in 0..400 {
        let view = game.view();
        let prompts = game.world().agenda.prompts.clone();
        let settings = &view.settings;
        let said = view.events.iter().filter_map(|event| match event {
            Event::Said(text) => Some(text),
            _ => None,
        });
        let shown = (said.chain(settings.messages.values()))
            .chain([&settings.title])
            .chain(view.gauges.iter().flat_map(|(label, value)| [label, value]))
            .chain(view.ending.iter().flat_map(|ending| &ending.text))
            .chain(view.snakes.iter().flat_map(|snake| &snake.look.label))
            .chain(prompts.iter().map(|prompt| &prompt.text))
            .chain(prompts.iter().flat_map(|prompt| prompt.choices.iter()));
        texts.extend(shown.map(ToString::to_string));
        let drawn = view.marks.iter().filter_map(|mark| mark.figure.text());
        texts.extend(drawn.map(ToString::to_string));
        let named = (settings.foods.keys().chain(settings.creatures.keys()))
            .chain(view.tiles.values().map(|tile| &tile.kind.name))
            .chain(view.snakes[1..].iter().map(|snake| &snake.name));
        names.extend(named.map(ToString::to_string));
        if view.is_over() {
            break;
        }
        let mut input = Input::from(autopilot.turns(&game.world()));
        input.answers = vec![0; prompts.iter().filter(|prompt| prompt.has_choices()).count()];
        game.step(input).unwrap();
    }
    (Phrasebook::of(&game.script().version()), texts, names)
}

#[test]
fn no_built_in_or_recipe_shows_english_in_chinese() {
    chinese().make_current();
    let classic = project::starting_text(builtin::classic());
    let built_ins = builtin::all().iter();
    let games = built_ins
        .map(|script| Arc::new(Version::at(&Location::BuiltIn(script))))
        .chain(recipes::all().map(|recipe| version(&(classic.clone() + &recipe.shown_text()))));
    let mut messages: Vec<Message> = Vec::new();
    for rules in games {
        let (phrasebook, texts, names) = shown_in(&rules, 1);
        for text in texts {
            let message = phrasebook.translate(&text);
            assert_eq!(message.in_english(), text);
            messages.push(message);
        }
        messages.extend(names.iter().map(|name| phrasebook.name(name)));
    }
    for script in builtin::all() {
        messages.extend([script.label(), script.summary(), script.title()]);
    }
    for (name, summary) in recipes::all().map(|recipe| recipe.name_and_summary()) {
        messages.extend([name.into(), summary.into()]);
    }
    let mut texts: Vec<String> = messages.iter().map(Message::to_string).collect();
    // A game with no title goes by its file's name.
    texts.retain(|text| has_english(text) && !text.ends_with(".lua"));
    assert_eq!(texts, [""; 0]);
}

/// A bot seldom wins a game, so the words at its end are found in the Lua.
#[test]
fn every_sentence_in_the_lua_is_part_of_a_phrase() {
    let is_sentence = |text: &String| {
        let is_word = |word: &str| word.len() > 1 && word.chars().all(char::is_lowercase);
        let is_code = text.contains("rules.") && !text.contains('`');
        let is_map = text.starts_with('[');
        text.split([' ', ',']).skip(1).any(is_word) && !is_code && !is_map
    };
    let mut missing = Vec::new();
    for (lua, goals) in scripts_and_goals() {
        let words = words_of(&lua);
        let phrases = words.texts.iter().chain(&words.names);
        let parts: Vec<&str> = phrases.flat_map(|phrase| phrase.fixed_parts()).collect();
        for text in texts_in(&(lua + &goals)).into_iter().filter(is_sentence) {
            let formatted = text.replace("%d", "%s");
            let mut pieces = formatted.split("%s");
            // Lesson 12 only compares this one.
            if !pieces.all(|piece| parts.iter().any(|part| part.contains(piece)))
                && !["as ever", "my game"].contains(&&*text)
            {
                missing.push(text);
            }
        }
    }
    assert_eq!(missing, [""; 0]);
}

fn in_chinese(built_in: &str, text: &str) -> String {
    let rules = Version::at(&Location::BuiltIn(builtin::named(built_in).unwrap()));
    let message = Phrasebook::of(&rules).translate(text);
    assert_eq!(message.in_english(), text);
    message.in_language(chinese())
}

#[test]
fn an_argument_is_a_number_another_phrase_or_marked_as_the_users_own() {
    for (script, english, chinese) in [
        ("levels", "Level 2: Pillars", "第 2 关：石柱"),
        ("levels", "2 of 8", "2 / 8"),
        ("levels", "King of snakes", "King of snakes"),
        ("levels", "Level 2: Mine", "Level 2: Mine"),
        ("levels", "Level up", "Level up"),
        ("sums", "3 × 4 is not 007", "3 × 4 不等于 007"),
        ("duel", "Blue wins the duel", "小蓝赢得了对决"),
        ("quest", "🐌 Slower steps, for 3", "🐌 走慢一点（3 枚金币）"),
        (
            "lesson3",
            "This task adds a kiwi to the foods. The snake ate one kiwi, and it said \"Yum\".",
            "这个任务会多加一种食物：猕猴桃（`kiwi`）。蛇吃了一个 `kiwi`，游戏说的是“Yum”。",
        ),
    ] {
        assert_eq!(in_chinese(script, english), chinese);
    }
    let long = "1 of ".repeat(200_000);
    assert!(in_chinese("levels", &long) == long);
}

#[test]
fn a_users_own_words_are_not_translated() {
    chinese().make_current();
    let own = Phrasebook::of(&version("-- Words for class 5.\ngame:say('Time')"));
    for word in ["Time", "apple", "Classic", "2 of 8"] {
        assert_eq!(own.translate(word).to_string(), word);
    }
    assert_eq!(own.name("apple").to_string(), "apple");
    assert_eq!(own.name("lit_mine").to_string(), "lit mine");

    for language in [Language::english(), chinese()] {
        language.make_current();
        let copy = version(&project::starting_text(builtin::classic()));
        chinese().make_current();
        let of_copy = Phrasebook::of(&copy);
        assert_eq!(of_copy.translate("Warming up").to_string(), "热热身");
        assert_eq!(of_copy.name("apple").to_string(), "苹果");
        assert_eq!(of_copy.translate("apple").to_string(), "apple");
        assert_eq!(of_copy.translate("Time").to_string(), "Time");
        let timed = Phrasebook::of(&Version::clone(&copy).with_mod_switched("timer"));
        assert_eq!(timed.translate("Time").to_string(), "时间");
    }
}

#[test]
fn a_recipe_added_in_one_language_is_known_in_the_other() {
    for recipe in recipes::all() {
        chinese().make_current();
        let (_, added) = recipe.insertion("");
        assert_ne!(added, recipe.text);
        assert!(recipe.is_in(recipe.text));
        Language::english().make_current();
        assert!(recipe.is_in(&added));
        assert_eq!(recipes::all().filter(|any| any.is_in(&added)).count(), 1);
    }
}
