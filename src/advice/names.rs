//! Did-you-mean, for names that are misspelt and for names that are the wrong word.

use crate::api::{
    Record,
    rules::{GRID, RULES, SNAKE},
};
use crate::text::{listed, nearest, one_line};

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

pub fn closest<'a>(word: &str, names: impl Iterator<Item = &'a str> + Clone) -> Option<&'a str> {
    let lower = word.to_lowercase();
    let meant = SYNONYMS
        .iter()
        .filter(|(written, _)| written.contains(&&*lower))
        .flat_map(|(_, meant)| *meant);
    meant
        .filter_map(|meant| names.clone().find(|name| name == meant))
        .next()
        .or_else(|| nearest(word, names))
}

/// The full spelling of a rule, or of a setting of the grid or the snake, with just this name.
pub fn rule_called(name: &str) -> Option<String> {
    let homes = [
        ("rules", &RULES),
        ("rules.snake", &SNAKE),
        ("rules.grid", &GRID),
    ];
    homes.into_iter().find_map(|(home, record)| {
        // `grid_width` is `grid.width`.
        let inner = name.strip_prefix(&format!("{}_", home.trim_start_matches("rules.")));
        let field = record.field(name).or_else(|| record.field(inner?))?;
        Some(format!("{home}.{}", field.name))
    })
}

pub fn unknown_setting(name: &str, record: &Record) -> String {
    let name = one_line(name, 40);
    let is_top = record.class == RULES.class;
    let guess = closest(&name, record.names()).map(String::from);
    let guess = if is_top {
        rule_called(&name).or(guess)
    } else {
        guess
    };
    let advice = match guess
        .or_else(|| rule_called(&name))
        .or_else(|| crate::api::primitives::Class::anywhere(&name))
    {
        Some(guess) => format!("Did you mean `{guess}`?"),
        None if is_top && name.starts_with("on") => {
            format!(
                "The events are {}.",
                listed(
                    record
                        .names()
                        .filter(|it| it.starts_with("on_"))
                        .map(|it| format!("`{it}`")),
                    "and"
                )
            )
        }
        None if is_top => {
            format!("To keep a value of your own, leave out `rules.` and write `{name} = …`.")
        }
        None => format!(
            "It can be {}.",
            listed(record.names().map(|it| format!("`{it}`")), "or")
        ),
    };
    format!("`{name}` is not {}. {advice}", record.noun)
}

/// What to write in place of a name from another language, or one that the sandbox leaves out.
pub fn foreign(name: &str) -> Option<&'static str> {
    Some(match name {
        "True" | "TRUE" | "yes" => "Lua writes it `true`.",
        "False" | "FALSE" | "no" => "Lua writes it `false`.",
        "None" | "null" | "NULL" | "undefined" | "Nil" => "Lua's word for nothing is `nil`.",
        "len" => "Lua counts a list with `#`, as in `#game.foods`.",
        "str" | "String" => "Lua's is `tostring`.",
        "int" | "parseInt" | "round" | "floor" => "Use `math.floor`.",
        "float" | "Number" => "Lua's is `tonumber`.",
        "range" => "Lua counts with `for i = 1, 10 do`.",
        "random" | "rand" | "randint" => "Use `math.random(lowest, highest)`.",
        "min" => "Use `math.min`.",
        "max" => "Use `math.max`.",
        "abs" => "Use `math.abs`.",
        "sqrt" => "Use `math.sqrt`.",
        "rgb" | "rgba" | "hsl" => "A colour goes in quotes, as in `\"rgb(255, 0, 0)\"`.",
        "unpack" => "Use `table.unpack`.",
        "console" | "alert" | "printf" => "Use `print(…)` or `game:say(…)`.",
        "this" | "self" => "Name the thing itself, such as `snake`.",
        "wait" | "sleep" | "setTimeout" | "coroutine" => {
            "Rules cannot wait. Count steps in `rules.on_step`."
        }
        "os" => {
            "Rules cannot reach the computer or its clock. `game.time` counts the seconds of play."
        }
        "io" => "Rules cannot read or write files. `print` shows a value.",
        "load" | "loadstring" | "loadfile" | "dofile" | "package" => {
            "Rules load other files only with `require`."
        }
        "debug" | "collectgarbage" | "warn" => {
            "It is left out, so that any rules file is safe to run."
        }
        _ => return None,
    })
}
