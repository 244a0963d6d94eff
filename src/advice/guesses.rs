//! Did-you-mean, for names that are misspelt and for names that are the wrong word.
//! Each guess is code that can take the place of what was written.

use crate::api::Record;
use crate::api::primitives::Class;
use crate::api::rules::{CREATURE, FOOD, GRID, RULES, SHAPES, SNAKE};
use crate::language::{MessageId, message_id};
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
    (&["fps", "velocity", "tick", "delay"], &["speed", "pace"]),
    (&["speed"], &["pace"]),
    (&["picture", "pic", "photo", "img", "sprite", "emoji", "icon", "texture", "skin"], &["image"]),
    (&["text", "letter", "number"], &["label"]),
    (&["controls", "buttons", "key"], &["keys"]),
    (&["follow", "hunt", "attack", "seek"], &["chase"]),
    (&["random", "roam"], &["wander"]),
    (&["run", "escape", "away"], &["flee"]),
    (&["amount", "number", "many"], &["count"]),
    (&["camera", "zoom"], &["view"]),
    (&["saved", "save", "memory", "storage"], &["kept"]),
    (&["sound", "beep", "play_sound", "playsound", "music"], &["play"]),
    (&["pressed", "is_down", "holding", "key_down"], &["holds"]),
    (&["add_enemy", "spawn_enemy", "shoot"], &["add_creature"]),
    (&["edges", "border", "borders"], &["walls"]),
    (&["fruit", "fruits", "apples"], &["foods"]),
    (&["opponents"], &["rivals"]),
    (&["top", "up"], &["north", "up"]),
    (&["bottom", "down"], &["south", "down"]),
    (&["left", "west"], &["west", "left"]),
    (&["right", "east"], &["east", "right"]),
    (&["north"], &["up"]),
    (&["south"], &["down"]),
    (&["dir", "heading"], &["direction"]),
    (&["kill", "deadly", "die", "dead"], &["deadly", "solid", "die", "kill", "alive"]),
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
    (&["eat"], &["on_eat"]),
    (&["on_mouse", "on_tap", "mousepressed", "on_mouse_down", "click"], &["on_click"]),
    (&["wait", "sleep", "delay", "timer", "later"], &["after"]),
    (&["mouse", "cursor", "finger"], &["pointer"]),
    (&["menu", "choose", "choice", "question", "prompt"], &["ask"]),
    (&["dialog", "dialogue", "talk", "story", "alert"], &["tell"]),
    (&["particles", "explode", "explosion", "sparks"], &["burst"]),
    (&["song", "tune", "soundtrack", "bgm"], &["music"]),
    (&["scale", "radius"], &["size"]),
    (&["wrap", "max_width"], &["width"]),
    (&["centre", "middle"], &["center"]),
    (&["hud", "fixed"], &["screen"]),
    (&["on_press", "on_input", "keypressed"], &["on_key"]),
    (&["on_hit", "on_collide", "on_collision", "on_touch"], &["on_meet"]),
    (&["draw"], &["on_draw"]),
    (&["push", "append", "add"], &["insert"]),
    (&["pop"], &["remove"]),
    (&["join"], &["concat"]),
    (&["randint", "rand"], &["random"]),
    (&["round", "int"], &["floor"]),
];

/// Names that people expect to exist, each with the real one. They are in lower case, with no `_`.
#[rustfmt::skip]
const EXPECTED_NAMES: &[(&[&str], &str)] = &[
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

/// Expected names that take more than another name, each with how it is done. They are in lower
/// case, with no `_`.
#[rustfmt::skip]
const HOW_TOS: &[(&[&str], MessageId)] = &[
    (&["timer", "timelimit", "countdown", "time", "timeleft", "seconds"],
        message_id!("how-to-timer")),
    (&["enemy", "enemies", "monster", "monsters", "ghost", "chaser", "zombie", "zombies"],
        message_id!("how-to-enemy")),
    (&["sound", "sounds", "playsound", "play", "beep", "eatsound"],
        message_id!("how-to-sound")),
    (&["shoot", "shooting", "gun", "bullet", "bullets", "laser"],
        message_id!("how-to-shoot")),
    (&["rainbow"],
        message_id!("how-to-rainbow")),
];

/// The same, for names that are too common as variables. These count only as something to call or
/// to look inside, as in `game:pause()` and `mouse.x`.
#[rustfmt::skip]
const HOW_TOS_FOR_USES: &[(&[&str], MessageId)] = &[
    (&["pause", "freeze", "resume", "unpause"],
        message_id!("how-to-pause")),
    (&["mouse", "cursor", "pointer", "mousex", "mousey", "getmouse"],
        message_id!("how-to-mouse")),
    (&["input", "prompt", "confirm"],
        message_id!("how-to-choose")),
];

/// Returns the name in lower case and with no `_`, so that `onEat` is `on_eat`.
pub fn folded(name: &str) -> String {
    name.to_lowercase().replace('_', "")
}

/// Returns the one of `names` that is meant by `word`.
pub fn closest<'a>(word: &str, names: impl Iterator<Item = &'a str> + Clone) -> Option<&'a str> {
    let lower_case = word.to_lowercase();
    let mut synonyms = SYNONYMS
        .iter()
        .filter(|(written, _)| written.contains(&&*lower_case))
        .flat_map(|(_, meant)| *meant);
    let synonym = synonyms.find_map(|meant| names.clone().find(|name| name == meant));
    synonym.or_else(|| nearest(word, names))
}

/// Returns the full spelling of a rule, or of a setting of the grid or the snake, with just this
/// name.
pub fn rule_called(name: &str) -> Option<String> {
    let name = folded(name);
    // `ruleswalls` has lost its dot.
    let name = name.strip_prefix("rules").unwrap_or(&name);
    let homes = [
        ("rules", "", &RULES),
        ("rules.snake", "snake", &SNAKE),
        ("rules.grid", "grid", &GRID),
    ];
    homes.into_iter().find_map(|(home, prefix, record)| {
        // `grid_width` is `grid.width`.
        let inner = name.strip_prefix(prefix).unwrap_or(name);
        let setting = record.names().find(|setting| folded(setting) == inner)?;
        Some(format!("{home}.{setting}"))
    })
}

/// Returns the real thing, for a name that people expect to be there.
pub fn expected_name(name: &str) -> Option<String> {
    let name = folded(name);
    let (_, real_thing) = EXPECTED_NAMES
        .iter()
        .find(|(names, _)| names.contains(&&*name))?;
    Some((*real_thing).into())
}

/// Returns a sentence that says how to get what someone who wrote this name wants.
pub fn how_to(name: &str) -> Option<MessageId> {
    let name = folded(name);
    let (_, how_to) = HOW_TOS.iter().find(|(names, _)| names.contains(&&*name))?;
    Some(*how_to)
}

/// Like [`how_to`], for a name that is called or looked inside.
pub fn how_to_for_use(name: &str) -> Option<MessageId> {
    let name = folded(name);
    let mut all = HOW_TOS_FOR_USES.iter();
    Some(all.find(|(names, _)| names.contains(&&*name))?.1)
}

/// Guesses what is meant by a name that a table of rules does not have.
pub fn setting(name: &str, record: &Record) -> Option<String> {
    // A snake's pace is seldom what someone means who writes `rules.snake.speed`.
    if record.class == SNAKE.class && name == "speed" {
        return rule_called(name);
    }
    let beside_it = closest(name, record.names()).map(String::from);
    // The grid's `shape` is not the snake's, though `rules.shape` and `rules.grid.speed` can be placed.
    let is_anothers = |rule: &String| record.class != RULES.class && rule.matches('.').count() > 1;
    let elsewhere =
        expected_name(name).or_else(|| rule_called(name).filter(|rule| !is_anothers(rule)));
    let is_misspelt_rule = RULES.names().any(|rule| folded(rule) == folded(name));
    let guess = if record.class == RULES.class && !is_misspelt_rule {
        elsewhere.or(beside_it)
    } else {
        beside_it.or(elsewhere)
    };
    guess.or_else(|| Class::anywhere(name))
}

/// Guesses what is meant by a name that a primitive does not have.
pub fn member(name: &str, class: &Class) -> Option<String> {
    if class.variable == "creature" && CREATURE.field(name).is_some() {
        return Some(format!("rules.creatures[creature.name].{name}"));
    }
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
        .or_else(|| expected_name(name))
}
