//! Words for a script error in the use of a primitive.

use crate::advice::{Access, Advice, Edit, PrimitiveErrorKind, guesses, replacement};
use crate::api::Type;
use crate::api::primitives::{Class, TEXT_STYLE};
use crate::api::rules::RULES;
use crate::game::Text;
use crate::text::{listed, one_line};

pub fn explain(class: &Class, fault: &PrimitiveErrorKind) -> Advice {
    let sentence = match fault {
        PrimitiveErrorKind::BadArgument {
            member,
            parameter,
            value_error,
        } => {
            let subject = match parameter {
                Some(name) => format!("In `{}`, `{name}`", class.spelled(member)),
                None => format!("`{}`", class.spelled(member)),
            };
            return value_error.advice().after(subject);
        }
        PrimitiveErrorKind::NeedsColon(method) => {
            let spelled = class.spelled(method.name);
            let sentence = format!("Call this with a colon, not a dot: `{spelled}`.");
            return Advice::with_edit(sentence, to_member(class, method.name, method.name));
        }
        PrimitiveErrorKind::TooManyValues(method) => {
            let takes_text = method.parameters == [("text", "string|number")];
            let advice = if method.name == "tell" {
                " Join pieces of text with two dots (`..`). To run a function afterwards, use \
                 `game:ask` with one choice."
            } else if takes_text {
                " Join pieces of text with two dots (`..`), not with commas."
            } else {
                ""
            };
            format!(
                "There are too many values here for `{}`.{advice}",
                class.spelled(method.name)
            )
        }
        PrimitiveErrorKind::CallInTheMiddle => {
            "A call in the middle of the brackets gives only its first value. \
             Write `local x, y = …` first."
                .into()
        }
        PrimitiveErrorKind::UnknownMember { name, access } => {
            return unknown_member(class, name, *access);
        }
        PrimitiveErrorKind::ReadOnly(name) => read_only(class, name),
        PrimitiveErrorKind::Indexed(key) => {
            not_a_list(class, &format!("it has nothing under {key}"))
        }
        PrimitiveErrorKind::Counted => not_a_list(class, "`#` cannot count it"),
        PrimitiveErrorKind::UsedWhileLoading { member } => used_while_loading(class, member),
        PrimitiveErrorKind::UnknownKind { noun, name, known } => {
            return unknown_kind(noun, name, known);
        }
        PrimitiveErrorKind::UnknownKey { name, known } => return unknown_key(name, known),
        PrimitiveErrorKind::UnknownStyle(name) => return unknown_style(name),
        PrimitiveErrorKind::HasLeft => {
            "This snake is no longer in `rules.rivals`. Ask `snake.alive` before using it.".into()
        }
    };
    sentence.into()
}

fn to_member(class: &Class, written: &str, member: &str) -> Edit {
    let sign = if class.method(member.as_bytes()).is_some() {
        ':'
    } else {
        '.'
    };
    Edit::Member(replacement(written, &format!("{sign}{member}")))
}

fn unknown_member(class: &Class, name: &str, access: Access) -> Advice {
    let owner = class.variable;
    let name = one_line(name, 40);
    if owner == "game"
        && let Some(how_to) = guesses::how_to_for_use(&name)
    {
        return format!("`game` has no `{name}`. {how_to}").into();
    }
    let guess = guesses::member(&name, class);
    let own_member = class
        .names()
        .find(|member| Some(class.spelled(member)) == guess);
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
    let edit = own_member.map(|member| to_member(class, &name, member));
    Advice::with_edit(format!("`{owner}` has no `{name}`. {advice}"), edit)
}

fn read_only(class: &Class, name: &str) -> String {
    let instead = match (class.variable, name) {
        ("snake", "length" | "growing") => "Use `snake:grow(cells)`.".into(),
        ("snake", "alive") => "Use `snake:kill(cause)` or `snake:respawn()`.".into(),
        ("snake", "direction") => "Return a direction from `rules.steer` instead.".into(),
        ("snake", "x" | "y") => {
            "Return a cell from `rules.next_cell`, or use `snake:respawn(x, y)`.".into()
        }
        (owner @ ("food" | "creature"), "x" | "y") => format!("Use `{owner}:move(x, y)`."),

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

fn unknown_style(name: &str) -> Advice {
    let name = one_line(name, 40);
    let known = TEXT_STYLE.words.iter().copied();
    let advice = match guesses::closest(&name, known.clone()) {
        Some(guess) => Advice::did_you_mean_name(&name, guess, Edit::Setting),
        None => format!(
            "It can have {}.",
            listed(known.map(|name| format!("`{name}`")), "and")
        )
        .into(),
    };
    advice.after(format!("The style in `draw:text` has no `{name}`."))
}

fn unknown_key(name: &str, known: &[Text]) -> Advice {
    let name = one_line(name, 40);
    let advice = match guesses::closest(&name, known.iter().map(|known| &**known)) {
        Some(guess) => Advice::did_you_mean(&name, guess),
        None => "Name it first, as in `rules.keys.boost = \"Shift\"`, and then ask for \"boost\"."
            .into(),
    };
    advice.after(format!("No key has the name \"{name}\"."))
}

fn unknown_kind(noun: &str, name: &str, known: &[Text]) -> Advice {
    let name = one_line(name, 40);
    let known_names = known.iter().map(|known| &**known);
    let advice = match guesses::closest(&name, known_names.clone()) {
        Some(guess) => Advice::did_you_mean(&name, guess),
        None if known.is_empty() => format!("Add it to `rules.{noun}s` first.").into(),
        None => {
            let some = known_names.take(8).map(|known| format!("\"{known}\""));
            format!("`rules.{noun}s` has {}.", listed(some, "and")).into()
        }
    };
    advice.after(format!("There is no {noun} called \"{name}\"."))
}
