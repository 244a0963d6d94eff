//! What the editor knows about a text. `|` is the cursor.

use moonsnake::api::primitives::CLASSES;
use moonsnake::api::reference::entries;
use moonsnake::api::rules::RULES;
use moonsnake::assist::editing::{Buffer, IndentDirection, word_at};
use moonsnake::assist::recipes::{self, Recipe};
use moonsnake::assist::{LiteralKind, OtherFiles, complete, explain, literals};
use moonsnake::engine::Game;
use moonsnake::source::builtin;
use moonsnake::text::spliced;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use crate::helpers::{play, version};

mod in_chinese;

fn offered(marked: &str) -> Vec<String> {
    let cursor = marked.find('|').unwrap();
    let other_files = OtherFiles {
        texts: vec!["rules.foods = { fig = {} }"],
    };
    let completion = complete(&marked.replace('|', ""), cursor, &other_files);
    let suggestions = completion
        .into_iter()
        .flat_map(|completion| completion.suggestions);
    suggestions.map(|suggestion| suggestion.word).collect()
}

#[test]
fn every_declared_name_is_offered() {
    assert_eq!(offered("rules.|"), Vec::from_iter(RULES.names()));
    for class in CLASSES {
        let after = |sign| offered(&format!("{}{sign}|", class.variable));
        assert_eq!(
            [after('.'), after(':')].concat(),
            Vec::from_iter(class.names())
        );
    }
}

#[test]
fn the_first_suggestion_suits_its_place() {
    for (marked, wanted) in [
        ("rules.grid.wi|", "width"),
        ("rules.eat|", "eats"),
        ("rules.foods.plum.poi|", "points"),
        ("rules.foods[name].poi|", "points"),
        ("rules.foods = { plum = { color = 'red', poi|", "points"),
        ("rules.walls = { nor| }", "north"),
        ("function rules.on_eat(who, what) what.poi|", "points"),
        (
            "function rules.on_eat(who, what) if true then who:gr| end end",
            "grow",
        ),
        ("rules.foods.a = { on_eat = function(s) s.sco|", "score"),
        ("function rules.crash(_, h) h.other.len|", "length"),
        ("function rules.on_draw(pen) pen:behind():sh|", "shape"),
        ("for _, each in ipairs(game.foods) do each:rem|", "remove"),
        ("local new = game:add_food('a', 1, 1) new.lab|", "label"),
        ("game.snakes[2].sco|", "score"),
        ("function rules.on_eat(snake, food) fo|", "food"),
        ("rules.walls = 'wr|", "wrap"),
        ("rules.snake = { color = \"toma|\" }", "tomato"),
        ("rules.snake.color = { 'red', 'toma|", "tomato"),
        (
            "function rules.on_draw(draw) draw:shape('star', f(1, 2), 3, 'toma|",
            "tomato",
        ),
        ("require 'port|'", "portal"),
        ("game:play('co|')", "coin"),
        ("rules.foods.plum = {} game:add_food('pl|", "plum"),
        ("game:add_food('fi|", "fig"),
        (
            "function rules.on_eat(_, food) if food.name == 'ap|",
            "apple",
        ),
        ("rules.tiles = { rock = {} } grid:set(1, 1, 'ro|", "rock"),
        ("rules.creatures.bat = {} game:add_creature('|", "bat"),
        ("rules.keys.fire = 'F' snake:holds('|", "fire"),
        (
            "rules.keys = { fire = 'F' } function rules.on_key(_, k) if k == 'f|",
            "fire",
        ),
        ("rules.keys.fire = 'sp|", "Space"),
        ("function rules.steer() return 'le|", "left"),
    ] {
        assert_eq!(
            offered(marked).first().map(String::as_str),
            Some(wanted),
            "{marked}"
        );
    }
}

#[test]
fn nothing_is_offered_where_it_would_be_in_the_way() {
    for marked in [
        "-- rules.|",
        "x = 1.|",
        "x = snake.x|",
        "rules.snake|",
        "rules.walls = 'wrap'|",
        "rules.grid = {|",
        "rules.grid = { width = 5,|",
        "game:say('rules.|",
        "x = 'a' ..|",
        "local ga|",
        "gr = 1 x = gr|",
        "function rules.on_eat(snake, food)|",
    ] {
        assert!(offered(marked).is_empty(), "{marked}");
    }
}

#[test]
fn a_name_or_a_word_is_explained() {
    for (text, at, wanted) in [
        ("rules.grid = { width = 9 }", "width", "left to right"),
        (
            "rules.walls = 'bounce'",
            "bounce",
            "swaps your head and tail",
        ),
        (
            "require 'portal'",
            "portal",
            &builtin::named("portal").unwrap().summary().to_string(),
        ),
        (
            "rules.foods.fig = { grow = 2 } game:add_food('fig')",
            "'fig",
            "grow = 2",
        ),
    ] {
        let explanation = explain(text, text.find(at).unwrap(), &OtherFiles::default());
        let meaning = explanation.expect(text).meaning;
        assert!(meaning.contains(wanted), "{text}: {meaning}");
    }
}

#[test]
fn a_number_moves_in_steps_that_suit_it() {
    for (text, notches, wanted) in [
        ("x = 5", 3, "x = 8"),
        ("x = 1", -3, "x = -2"),
        ("x = -2", 3, "x = 1"),
        ("x = y-1", -3, "x = y- -2"),
        ("x = y - 1", 1, "x = y - 2"),
        ("x = 0.5", 5, "x = 1.0"),
        ("x = .25", -30, "x = -0.05"),
        ("x = 98", 4, "x = 110"),
        ("x = 153", -1, "x = 150"),
        ("x = -100", -1, "x = -105"),
        ("x = 1000", 2, "x = 1100"),
        ("x = y / 3", -9, "x = y / 1"),
        ("rules.speed = 5", -9, "rules.speed = 1"),
        ("rules.speed = 0.5", -9, "rules.speed = 0.1"),
        ("rules.speed = 990", 9, "rules.speed = 1000"),
        ("rules.speed = 1 + y", -2, "rules.speed = -1 + y"),
        (
            "rules.snake = { length = 3 }",
            -9,
            "rules.snake = { length = 1 }",
        ),
        (
            "rules.creatures.bat.pace = 1",
            -3,
            "rules.creatures.bat.pace = 0.7",
        ),
        (
            "function rules.speed() return 2 end",
            -5,
            "function rules.speed() return 1 end",
        ),
    ] {
        let literal = literals(text).remove(0);
        let LiteralKind::Number(dial) = &literal.takes else {
            panic!("{text}");
        };
        let value = literal.fitted(text, dial.turned(notches));
        assert_eq!(spliced(text, literal.place, &value), wanted);
    }
}

#[test]
fn text_that_only_looks_like_a_value_has_no_handle() {
    for text in [
        "x = 0xff + 1e9 -- 5",
        "x = 'bad'",
        "game:say('red')",
        "if food.name == 'orange' then end",
        "while true do end",
    ] {
        assert!(literals(text).is_empty(), "{text}");
    }
}

#[test]
fn tab_moves_lines_and_never_deletes_them() {
    let mut buffer = Buffer {
        text: "é\nb\nc\n".into(),
        selection: 2..5,
    };
    buffer.shift_lines(IndentDirection::In);
    assert_eq!(buffer.text, "  é\n  b\nc\n");
    buffer.shift_lines(IndentDirection::Out);
    assert_eq!(buffer.text, "é\nb\nc\n");
    assert_eq!(buffer.selection, 2..5);
}

#[test]
fn a_paste_loses_its_carriage_returns() {
    let mut buffer = Buffer {
        text: "a\r\nb\r\nc".into(),
        selection: 4..4,
    };
    buffer.drop_carriage_returns();
    assert_eq!((&*buffer.text, buffer.selection), ("a\nb\nc", 3..3));
}

#[test]
fn any_text_and_any_cursor_get_places_that_are_in_the_text() {
    let mut random = StdRng::seed_from_u64(1);
    let scripts = builtin::all();
    let slips = [
        "", "é", "\"", ".", ":", "{", "(", ")", "]", "end", "--[[", "-", "\n",
    ];
    for _ in 0..1500 {
        let script = &scripts[random.random_range(0..scripts.len())].file.text;
        let cursor = script.floor_char_boundary(random.random_range(0..script.len().min(1500)));
        let end = script.floor_char_boundary(cursor + random.random_range(0..200));
        let slip = slips[random.random_range(0..slips.len())];
        let text = format!("{}{slip}{}", &script[..cursor], &script[cursor..end]);
        let cursor = cursor + slip.len();

        let other_files = OtherFiles::default();
        explain(&text, cursor, &other_files);
        let completed = complete(&text, cursor, &other_files).map(|completion| completion.place);
        let mut places = Vec::from_iter(literals(&text).into_iter().map(|literal| literal.place));
        places.extend(completed.into_iter().chain([word_at(&text, cursor)]));
        let mut buffer = Buffer {
            text: text.clone(),
            selection: cursor..text.len(),
        };
        buffer.switch_comments();
        buffer.new_line();
        buffer.line_up_closer();
        assert!(
            places.into_iter().all(|place| text.get(place).is_some()),
            "{text}"
        );
        assert!(buffer.text.get(buffer.selection).is_some(), "{text}");
    }
}

fn with_recipes(start: &str, recipes: impl IntoIterator<Item = Recipe>) -> String {
    recipes.into_iter().fold(start.to_owned(), |text, recipe| {
        let (place, addition) = recipe.insertion(&text);
        spliced(&text, place, &addition)
    })
}

fn recipe(name: &str) -> String {
    let found = recipes::all().find(|recipe| recipe.name_and_summary().0 == name);
    with_recipes("rules.walls = 'wrap'", [found.expect(name)])
}

#[test]
fn recipes_play_alone_and_all_together_with_no_card() {
    let alone = recipes::all().map(|recipe| vec![recipe]);
    for chosen in alone.chain([recipes::all().collect()]) {
        for start in ["", "x = 1 return", &builtin::classic().file.text] {
            let text = with_recipes(start, chosen.clone());
            let mut running = play(start);
            running.wait(1).save(&text);
            for mut game in [running, play(&text)] {
                assert_eq!(game.0.script().warning(), None, "{text}");
                while game.0.steps() < 100 && !game.0.world().is_over() {
                    game.wait(1);
                }
            }
        }
    }
}

#[test]
fn each_recipe_does_what_it_says() {
    let steps_until_over = |text: &str| {
        let mut game = play(text);
        while !game.0.world().is_over() {
            game.wait(1);
        }
        game.0.steps()
    };
    assert_eq!(
        steps_until_over(&(recipe("A timer") + "rules.food_count = 0")),
        60 * 8
    );
    let solid = "rules.walls = 'solid' rules.food_count = 0";
    assert!(steps_until_over(&(recipe("Lives") + solid)) >= 3 * steps_until_over(solid));
    assert_eq!(
        play(&recipe("An enemy")).wait(1).0.view().creatures.len(),
        1
    );
    assert_eq!(play(&recipe("A maze")).tiles("wall").len(), 24);
    let feast = play(&(recipe("A new food") + "rules.food_count = 30"));
    assert!(!feast.foods("cherry").is_empty());
    let pizzas = play(&(recipe("A picture") + "rules.food_count = 30"));
    assert!(!pizzas.foods("pizza").is_empty());
    let mut armed = play(&recipe("Shooting"));
    assert_eq!(armed.tap("fire").0.view().creatures.len(), 1);
    let mut noisy = play(&(recipe("A sound") + "rules.food_count = 390"));
    let is_tune =
        |event: &moonsnake::game::Event| matches!(event, moonsnake::game::Event::Played(_));
    assert!((0..5).any(|_| noisy.wait(1).0.view().events.iter().any(is_tune)));
}

#[test]
fn a_recipe_goes_before_what_is_never_closed() {
    let recipe = Recipe { text: "x = 1" };
    for unfinished in [
        "function f()\n  if x then\n",
        "rules.foods = {\n",
        "--[[ notes\n",
    ] {
        let text = with_recipes(&format!("y = 2\n{unfinished}"), [recipe]);
        assert_eq!(text, format!("y = 2\n\nx = 1\n\n{unfinished}"));
    }
}

#[test]
fn every_example_can_be_added_to_classic() {
    for entry in entries() {
        let text = with_recipes(
            &builtin::classic().file.text,
            [Recipe {
                text: entry.example,
            }],
        );
        let started = Game::start(&version(&text), 1);
        assert_eq!(
            started.err().map(|refusal| refusal.problem),
            None,
            "{}",
            entry.name
        );
    }
}
