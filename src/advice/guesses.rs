//! Did-you-mean, for names that are misspelt and for names that are the wrong word.
//! Each guess is code that can take the place of what was written.

use crate::api::Record;
use crate::api::primitives::Class;
use crate::api::rules::{FOOD, GRID, RULES, SHAPES, SNAKE};
use crate::text::nearest;

/// What people write, and the names that they may mean by it.
#[rustfmt::skip]
const SYNONYMS: &[(&[&str], &[&str])] = &[
    (&["size", "len", "long", "segments"], &["length", "width"]),
    (&["w", "columns", "cols"], &["width"]),
    (&["h", "rows"], &["height"]),
    (&["score", "value", "worth", "pts"], &["points"]),
    (&["points"], &["score"]),
    (&["chance", "probability", "rarity", "frequency"], &["weight"]),
    (&["duration", "ttl", "time", "timeout", "expires"], &["lifetime"]),
    (&["name"], &["title"]),
    (&["type", "kind"], &["name"]),
    (&["board", "field"], &["grid"]),
    (&["background", "bg"], &["color"]),
    (&["fps", "velocity", "tick", "delay"], &["speed"]),
    (&["edges", "border", "borders"], &["walls"]),
    (&["fruit", "fruits", "apples"], &["foods"]),
    (&["enemies", "opponents"], &["rivals"]),
    (&["top", "up"], &["north", "up"]),
    (&["bottom", "down"], &["south", "down"]),
    (&["left", "west"], &["west", "left"]),
    (&["right", "east"], &["east", "right"]),
    (&["north"], &["up"]),
    (&["south"], &["down"]),
    (&["dir", "heading"], &["direction"]),
    (&["kill", "deadly", "die", "dead"], &["solid", "die", "kill", "alive"]),
    (&["through", "teleport", "loop", "none"], &["wrap", "pass"]),
    (&["round", "dot"], &["circle"]),
    (&["body", "tail"], &["cells"]),
    (&["head", "position", "pos"], &["x"]),
    (&["shrink"], &["grow"]),
    (&["print", "message", "write"], &["say"]),
    (&["over", "stop", "quit", "win", "game_over"], &["finish"]),
    (&["spawn", "spawn_food"], &["add_food"]),
    (&["delete", "destroy"], &["remove"]),
    (&["on_update", "on_tick", "on_move", "update", "step"], &["on_step"]),
    (&["on_death", "on_dead", "on_crash", "on_game_over", "on_end", "die"], &["on_die"]),
    (&["on_init", "init", "setup", "start", "on_begin"], &["on_start"]),
    (&["eat", "on_food"], &["on_eat"]),
    (&["draw"], &["on_draw"]),
    (&["push", "append", "add"], &["insert"]),
    (&["pop"], &["remove"]),
    (&["join"], &["concat"]),
    (&["randint", "rand"], &["random"]),
    (&["round", "int"], &["floor"]),
];

/// What people wish that there were, and the thing that does it. In lower case, with no `_`.
#[rustfmt::skip]
const WISHES: &[(&[&str], &str)] = &[
    (&["background", "backgroundcolor", "backgroundcolour", "bg", "bgcolor", "boardcolor"],
        "rules.grid.color"),
    (&["color", "colour", "snakecolour"], "rules.snake.color"),
    (&["foodcolor", "foodcolour", "applecolor", "applecolour"], "rules.foods.apple.color"),
    (&["wallcolor", "wallcolour"], "rules.tiles.wall.color"),
    (&["boardsize", "gridsize", "boardwidth"], "rules.grid.width"),
    (&["boardheight"], "rules.grid.height"),
    (&["startlength", "snakesize"], "rules.snake.length"),
    (&["snakespeed", "gamespeed"], "rules.speed"),
    (&["wrap", "wraparound"], "rules.walls = \"wrap\""),
    (&["score"], "snake.score"),
    (&["gameover"], "game:finish()"),
];

/// In lower case and with no `_`, so that `onEat` is `on_eat`.
pub fn folded(name: &str) -> String {
    name.to_lowercase().replace('_', "")
}

/// The one of `names` that is meant by `word`.
pub fn closest<'a>(word: &str, names: impl Iterator<Item = &'a str> + Clone) -> Option<&'a str> {
    let lower_case = word.to_lowercase();
    let mut synonyms = SYNONYMS
        .iter()
        .filter(|(written, _)| written.contains(&&*lower_case))
        .flat_map(|(_, meant)| *meant);
    let synonym = synonyms.find_map(|meant| names.clone().find(|name| name == meant));
    synonym.or_else(|| nearest(word, names))
}

/// The full spelling of a rule, or of a setting of the grid or the snake, with just this name.
pub fn rule_called(name: &str) -> Option<String> {
    let name = folded(name);
    let homes = [
        ("rules", "", &RULES),
        ("rules.snake", "snake", &SNAKE),
        ("rules.grid", "grid", &GRID),
    ];
    homes.into_iter().find_map(|(home, prefix, record)| {
        // `grid_width` is `grid.width`.
        let inner = name.strip_prefix(prefix).unwrap_or(&name);
        let setting = record.names().find(|setting| folded(setting) == inner)?;
        Some(format!("{home}.{setting}"))
    })
}

/// The real thing, for a name that people expect to be there.
pub fn wish(name: &str) -> Option<String> {
    let name = folded(name);
    let (_, real_thing) = WISHES.iter().find(|(wishes, _)| wishes.contains(&&*name))?;
    Some((*real_thing).into())
}

/// For a name that a table of rules does not have.
pub fn setting(name: &str, record: &Record) -> Option<String> {
    let beside_it = closest(name, record.names()).map(String::from);
    let elsewhere = wish(name).or_else(|| rule_called(name));
    let is_misspelt_rule = RULES.names().any(|rule| folded(rule) == folded(name));
    let guess = if record.class == RULES.class && !is_misspelt_rule {
        elsewhere.or(beside_it)
    } else {
        beside_it.or(elsewhere)
    };
    guess.or_else(|| Class::anywhere(name))
}

/// For a name that a primitive does not have.
pub fn member(name: &str, class: &Class) -> Option<String> {
    if class.variable == "food" && FOOD.field(name).is_some() {
        return Some(format!("rules.foods[food.name].{name}"));
    }
    if let Some(member) = closest(name, class.names()) {
        return Some(class.spelled(member));
    }
    if class.variable == "draw" && SHAPES.words.contains(&name) {
        return Some(format!("draw:shape(\"{name}\", x, y)"));
    }
    // `grid.color` is the grid's, though the snake has a `color` too.
    rule_called(&format!("{}_{name}", class.variable))
        .or_else(|| rule_called(name))
        .or_else(|| Class::anywhere(name))
        .or_else(|| wish(name))
}
