//! Puts each [`Mistake`] into words.

use std::fmt;

use super::mistake::{Access, Complaint, Given, Limit, Mistake, PrimitiveFault, RuleFault, Wanted};
use super::{modules, names};
use crate::api::primitives::Class;
use crate::api::rules::{FOOD, RULES};
use crate::api::{FIRST_SNAKE_NAME, Key, Record, Type, Words, spelled};
use crate::game::Text;
use crate::limits;
use crate::text::{listed, nearest, one_line};

const A_COLOR: &str = "a colour in quotes, such as \"tomato\" or \"#8e44ad\"";

impl fmt::Display for Mistake {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&match self {
            Self::InRule { path, fault } => in_rule(path, fault),
            Self::InPrimitive { class, fault } => in_primitive(class, fault),
            Self::UnsetGlobal { name, .. } => format!("Nothing gives `{name}` a value."),
            Self::BadAnswer { rule, complaint } => format!("The answer that `{rule}` returned {complaint}"),
            Self::TooMany(limit) => too_many(*limit),
Self::HooksTooDeep => format!(
"These functions call each other without end: the limit is {} deep. \
                 Does `crash` or `on_die` kill a snake again?", limits::HOOK_DEPTH),
            Self::RequireInPlay => "`require` only works while the file loads. Move it to the top of the file.".into(),
            Self::BadModuleName(complaint) => format!("The name after `require` {complaint}"),
            Self::NoModule { name, reason } => modules::missing(name, reason),
            Self::BadRandomBound(complaint) => format!("Each number for `math.random` {complaint}"),
            Self::TooManyRandomBounds => "`math.random` takes two numbers at the most: the lowest and the highest.".into(),
            Self::EmptyRandomRange { lowest, highest } => format!(
                "`math.random` has nothing to pick from {lowest} up to {highest}. The lowest comes first."
            ),
        })
    }
}

fn in_rule(path: &[Key], fault: &RuleFault) -> String {
    let rule = spelled(path);
    match fault {
        RuleFault::BadValue(complaint) => format!("`{rule}` {complaint}"),
        RuleFault::UnknownSetting(record) => {
            names::unknown_setting(path.last().and_then(Key::name).unwrap_or_default(), record)
        }
        RuleFault::BadName(complaint) => format!("A name in `{rule}` {complaint}"),
        RuleFault::BadScore(complaint) => format!("The score in `[100] = \"Good\"` {complaint}"),
        RuleFault::ListOfNames { record, name } => {
            let entry = spelled(&Key::Name(name.clone()).under(path));
            format!(
                "`{rule}` goes by names, and is not a list. Write `{entry} = {}`.",
                example(record)
            )
        }
        RuleFault::ValueWithoutName(table) => format!(
            "Each value in `{rule}` needs a name: it must be {}.",
            wanted(table)
        ),
        RuleFault::TooManyEntries => format!(
            "`{rule}` has too many entries: the limit is {}.",
            limits::ENTRIES
        ),
        RuleFault::HookDefinedInPlay => format!(
            "`{rule}` cannot be given a function during the game. \
             Move this outside the function around it, or look for a missing `end` above."
        ),
        RuleFault::TableCalled => format!(
            "`{rule}` is a table, not a function. Set it with `=`, or walk it with `pairs({rule})`."
        ),
        RuleFault::RivalNamedPlayer => {
            format!("\"{FIRST_SNAKE_NAME}\" is the first snake's name. Give this rival another.")
        }
        RuleFault::TooManyPlayers => {
            "Only one rival can be a `player`: the keyboard has room for two people.".into()
        }
        RuleFault::TooManySnakes => format!(
            "There are too many snakes: the limit is {}.",
            limits::SNAKES
        ),
        RuleFault::UnknownMapSymbol { row, symbol } => format!(
            "Row {row} of the map has a `{symbol}`, but no tile has that symbol. \
             Add one, as in `rules.tiles.rock = {{ symbol = \"{symbol}\" }}`."
        ),
    }
}

pub(super) fn in_primitive(class: &Class, fault: &PrimitiveFault) -> String {
    match fault {
        PrimitiveFault::BadArgument {
            member,
            parameter,
            complaint,
        } => match parameter {
            Some(name) => format!("In `{}`, `{name}` {complaint}", class.spelled(member)),
            None => format!("`{}` {complaint}", class.spelled(member)),
        },
        PrimitiveFault::NeedsColon(method) => format!(
            "Call this with a colon, not a dot: `{}`.",
            class.spelled(method.name)
        ),
        PrimitiveFault::TooManyValues(method) => {
            let takes_text = method.parameters == [("text", "string|number")];
            let advice = if takes_text {
                " Join pieces of text with `..`."
            } else {
                ""
            };
            format!(
                "There are too many values here for `{}`.{advice}",
                class.spelled(method.name)
            )
        }
        PrimitiveFault::CallInTheMiddle => {
            "A call in the middle of the brackets gives only its first value. \
             Write `local x, y = …` first."
                .into()
        }
        PrimitiveFault::UnknownMember { name, access } => unknown_member(class, name, *access),
        PrimitiveFault::ReadOnly(name) => read_only(class, name),
        PrimitiveFault::Indexed(key) => not_a_list(class, &format!("it has nothing under {key}")),
        PrimitiveFault::Counted => not_a_list(class, "`#` cannot count it"),
        PrimitiveFault::UsedWhileLoading { member } => used_while_loading(class, member),
        PrimitiveFault::UnknownKind { noun, name, known } => unknown_kind(noun, name, known),
        PrimitiveFault::HasLeft => {
            "This snake is no longer in `rules.rivals`. Ask `snake.alive` before using it.".into()
        }
    }
}

fn unknown_member(class: &Class, name: &str, access: Access) -> String {
    let owner = class.variable;
    let name = one_line(name, 40);
    let guess = if owner == "food" && FOOD.field(&name).is_some() {
        Some(format!("rules.foods[food.name].{name}"))
    } else {
        names::closest(&name, class.names()).map(|guess| class.spelled(guess))
    };
    let guess = guess
        .or_else(|| names::rule_called(&name))
        .or_else(|| Class::anywhere(&name));
    let advice = match (guess, access) {
        (Some(guess), _) => format!("Did you mean `{guess}`?"),
        (None, Access::Write) if class.field(b"data").is_some() => {
            format!("Keep your own values in `{owner}.data.{name}`.")
        }
        (None, Access::Write) => format!("Keep your own value in a variable: `{name} = …`."),
        (None, Access::Read) => format!(
            "It has {}.",
            listed(class.names().map(|member| format!("`{member}`")), "and")
        ),
    };
    format!("`{owner}` has no `{name}`. {advice}")
}

fn read_only(class: &Class, name: &str) -> String {
    let instead = match (class.variable, name) {
        ("snake", "length" | "growing") => "Use `snake:grow(cells)`.".into(),
        ("snake", "alive") => "Use `snake:kill(cause)` or `snake:respawn()`.".into(),
        ("snake", "direction") => "Return a direction from `rules.steer` instead.".into(),
        ("snake", "x" | "y") => {
            "Return a cell from `rules.next_cell`, or use `snake:respawn(x, y)`.".into()
        }
        ("food", "x" | "y") => "Use `food:move(x, y)`.".into(),
        ("food", "points") => "Change `snake.score`, or `rules.foods[food.name].points`.".into(),
        ("grid", "width" | "height") => format!("Set `rules.grid.{name}`."),
        (owner, "data") => format!("Set what is inside it, as in `{owner}.data.count = 1`."),
        _ if class.method(name.as_bytes()).is_some() => {
            format!("Call it: `{}`.", class.spelled(name))
        }
        _ => "It can only be read.".into(),
    };
    format!("`{}.{name}` cannot be set. {instead}", class.variable)
}

fn not_a_list(class: &Class, consequence: &str) -> String {
    let advice = match class.variable {
        "snake" => " Use `snake.cells` for its cells, or `snake.length`.",
        "grid" => " Use `grid:is_free(x, y)` or `grid:get(x, y)`.",
        _ => "",
    };
    format!(
        "`{}` is not a list, so {consequence}.{advice}",
        class.variable
    )
}

fn used_while_loading(class: &Class, member: &str) -> String {
    let owner = class.variable;
    let start = match RULES.field(owner).map(|field| field.takes) {
        Some(Type::Record(record)) if record.field(member).is_some() => {
            format!("Write `rules.{owner}.{member}`, or put")
        }
        _ => "Put".into(),
    };
    format!(
        "`{owner}` can only be used while the game runs, and this line runs before it starts. \
         {start} it inside a function such as `rules.on_step` or `rules.on_start`."
    )
}

fn unknown_kind(noun: &str, name: &str, known: &[Text]) -> String {
    let name = one_line(name, 40);
    let known_names = known.iter().map(|known| &**known);
    let advice = match names::closest(&name, known_names.clone()) {
        Some(guess) => format!("Did you mean \"{guess}\"?"),
        None if known.is_empty() => format!("Add it to `rules.{noun}s` first."),
        None => {
            let some = known_names.take(8).map(|known| format!("\"{known}\""));
            format!("`rules.{noun}s` has {}.", listed(some, "and"))
        }
    };
    format!("There is no {noun} called \"{name}\". {advice}")
}

fn too_many(limit: Limit) -> String {
    let (complaint, number, unit) = match limit {
        Limit::Files => ("There are too many files", limits::FILES, ""),
        Limit::Functions => ("The rules have too many functions", limits::FUNCTIONS, ""),
        Limit::Foods => ("There are too many foods on the board", limits::FOODS, ""),
        Limit::Labels => (
            "`game:show` has too many different labels",
            limits::GAUGES,
            "",
        ),
        Limit::Marks => ("Too much is drawn in one step", limits::MARKS, " things"),
        Limit::DrawnText => (
            "Too much text is drawn in one step",
            limits::DRAWN_TEXT,
            " characters",
        ),
    };
    format!("{complaint}: the limit is {number}{unit}.")
}

impl fmt::Display for Complaint {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&match self {
            Self::WrongType { wanted, given } => {
                let advice = if is_quoted_value(given) {
                    " Leave out the quotes."
                } else {
                    ""
                };
                format!("must be {wanted}, but it is {given}.{advice}")
            }
            Self::NotWhole(number) => {
                format!("must be a whole number, but it is {number}. `math.floor` rounds down.")
            }
            Self::NotANumber => "is not a number. Dividing 0 by 0 does that.".into(),
            Self::TooLow { number, lowest } => {
                format!("must be at least {lowest}, but it is {}.", shown(*number))
            }
            Self::TooHigh { number, highest } => {
                format!("is {}, but the limit is {highest}.", shown(*number))
            }
            Self::TooLong => format!("is too long: the limit is {} characters.", limits::TEXT),
            Self::UnknownWord { given, words } => unknown_word(given, words),
            Self::UnknownColor(given) => unknown_color(given),
            Self::EmptyMap => "has no rows. Draw them with `.` and `#`.".into(),
            Self::HugeMap { width, height } => format!(
                "is {width} by {height} cells, but the limit is {} each way.",
                limits::BOARD_SIDE
            ),
        })
    }
}

fn is_quoted_value(given: &Given) -> bool {
    let Given::Text(text) = given else {
        return false;
    };
    text.trim().parse::<f64>().is_ok() || text == "true" || text == "false"
}

fn shown(number: f64) -> String {
    if number.is_infinite() {
        "endless".into()
    } else if number.abs() >= 1e16 {
        format!("{number:.2e}")
    } else {
        ((number * 1e6).round() / 1e6).to_string()
    }
}

fn unknown_word(given: &str, words: &Words) -> String {
    let given = one_line(given, 40);
    match names::closest(&given, words.words.iter().copied()) {
        Some(guess) => format!("cannot be \"{given}\". Did you mean \"{guess}\"?"),
        None => format!("cannot be \"{given}\". It can be {}.", quoted(words)),
    }
}

fn unknown_color(given: &str) -> String {
    let names = csscolorparser::NAMED_COLORS
        .keys()
        .map(|name| name.as_str());
    let advice = match nearest(given, names) {
        Some(guess) => format!("Did you mean \"{guess}\"?"),
        None => format!("It must be {A_COLOR}."),
    };
    format!(
        "is \"{}\", which is not a colour. {advice}",
        one_line(given, 40)
    )
}

fn quoted(words: &Words) -> String {
    listed(words.words.iter().map(|word| format!("\"{word}\"")), "or")
}

impl fmt::Display for Wanted {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Type(takes) => out.write_str(&wanted(takes)),
            Self::Number => out.write_str("a number"),
            Self::Cell => out.write_str("two numbers, as in `return x, y`"),
            Self::SnakeOrFood => out.write_str("a snake or a food"),
        }
    }
}

fn wanted(takes: &Type) -> String {
    match takes {
        Type::Flag => "`true` or `false`".into(),
        Type::Text => "text in quotes".into(),
        Type::Symbol => "one character in quotes".into(),
        Type::Map => "rows of text between `[[` and `]]`".into(),
        Type::Color => A_COLOR.into(),
        Type::Whole(..) | Type::Number(..) => "a number".into(),
        Type::Word(words) => quoted(words),
        Type::Record(record) => format!("a table such as `{}`", example(record)),
        Type::Named(record, name) => {
            format!("a table such as `{{ {name} = {} }}`", example(record))
        }
        Type::ByScore => "a table such as `{ [100] = \"Good\" }`".into(),
        Type::Function(signature) => format!("a `function({})`", signature.names()),
        Type::Either(choices) => choices.iter().map(wanted).collect::<Vec<_>>().join(", or "),
    }
}

fn example(record: &Record) -> String {
    let field = &record.fields[0];
    format!(
        "{{ {} = {} }}",
        field.name,
        field.preset.written().unwrap_or_default()
    )
}

impl fmt::Display for Given {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Nil => write!(out, "`nil` (nothing)"),
            Self::Flag(flag) => write!(out, "`{flag}`"),
            Self::Integer(number) => write!(out, "the number {number}"),
            Self::Number(number) => write!(out, "the number {number}"),
            Self::Text(text) => write!(out, "the text \"{}\"", one_line(text, 40)),
            Self::Function => write!(out, "a function"),
            Self::Table => write!(out, "a table"),
            Self::Primitive(class) => out.write_str(class.noun),
        }
    }
}
