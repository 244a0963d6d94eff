//! Words for a script error in the use of a primitive.

use crate::advice::{Access, Advice, Edit, PrimitiveErrorKind, as_code, guesses, replacement};
use crate::api::Type;
use crate::api::primitives::{Class, TEXT_STYLE};
use crate::api::rules::RULES;
use crate::game::Text;
use crate::language::{Message, message};
use crate::text::one_line;

pub fn explain(class: &Class, fault: &PrimitiveErrorKind) -> Advice {
    let sentence = match fault {
        PrimitiveErrorKind::BadArgument {
            member,
            parameter,
            value_error,
        } => {
            let subject = match parameter {
                Some(name) => message!("subject-parameter", function = class.spelled(member), name),
                None => message!("subject-code", code = class.spelled(member)),
            };
            return value_error.advice(subject);
        }
        PrimitiveErrorKind::NeedsColon(method) => {
            let spelled = class.spelled(method.name);
            let sentence = message!("member-needs-colon", call = spelled);
            return Advice::with_edit(sentence, to_member(class, method.name, method.name));
        }
        PrimitiveErrorKind::TooManyValues(method) => {
            let takes_text = method.parameters == [("text", "string|number")];
            let sentence = message!("member-too-many-values", call = class.spelled(method.name));
            if method.name == "tell" {
                sentence.then(message!("member-join-or-ask"))
            } else if takes_text {
                sentence.then(message!("member-join-text"))
            } else {
                sentence
            }
        }
        PrimitiveErrorKind::CallInTheMiddle => {
            message!("member-call-in-the-middle")
        }
        PrimitiveErrorKind::UnknownMember { name, access } => {
            return unknown_member(class, name, *access);
        }
        PrimitiveErrorKind::ReadOnly(name) => read_only(class, name),
        PrimitiveErrorKind::Indexed(key) => {
            let sentence = message!("member-indexed", owner = class.variable, key = key.phrase());
            not_a_list(class, sentence)
        }
        PrimitiveErrorKind::Counted => {
            not_a_list(class, message!("member-counted", owner = class.variable))
        }
        PrimitiveErrorKind::UsedWhileLoading { member } => used_while_loading(class, member),
        PrimitiveErrorKind::UnknownKind { noun, name, known } => {
            return unknown_kind(noun, name, known);
        }
        PrimitiveErrorKind::UnknownKey { name, known } => return unknown_key(name, known),
        PrimitiveErrorKind::UnknownStyle(name) => return unknown_style(name),
        PrimitiveErrorKind::HasLeft => {
            message!("member-has-left")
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
    let is_unknown = message!("member-unknown", owner, name = &name);
    if owner == "game"
        && let Some(how_to) = guesses::how_to_for_use(&name)
    {
        return is_unknown.then(how_to).into();
    }
    let guess = guesses::member(&name, class);
    let own_member = class
        .names()
        .find(|member| Some(class.spelled(member)) == guess);
    let advice = match (guess, access) {
        (Some(guess), _) => message!("advice-did-you-mean", meant = guess),
        (None, Access::Write) if class.field(b"data").is_some() => {
            message!("member-keep-in-data", owner, name = &name)
        }
        (None, Access::Write) => message!("member-keep-in-variable", name = &name),
        (None, Access::Read) => message!(
            "member-list",
            members = Message::all_of(class.names().map(as_code))
        ),
    };
    let edit = own_member.map(|member| to_member(class, &name, member));
    Advice::with_edit(is_unknown.then(advice), edit)
}

fn read_only(class: &Class, name: &str) -> Message {
    let instead = match (class.variable, name) {
        ("snake", "length" | "growing") => message!("read-only-length"),
        ("snake", "alive") => message!("read-only-alive"),
        ("snake", "direction") => message!("read-only-direction"),
        ("snake", "x" | "y") => {
            message!("read-only-head")
        }
        (owner @ ("food" | "creature"), "x" | "y") => {
            message!("instead-use", code = format!("{owner}:move(x, y)"))
        }

        ("grid", "width" | "height") => message!("read-only-size", name),
        (owner, "data") => message!("read-only-data", owner),
        _ if class.method(name.as_bytes()).is_some() => {
            message!("read-only-method", call = class.spelled(name))
        }
        _ => message!("read-only-other"),
    };
    message!("read-only-member", owner = class.variable, name).then(instead)
}

fn not_a_list(class: &Class, sentence: Message) -> Message {
    match class.variable {
        "snake" => sentence.then(message!("member-use-cells")),
        "grid" => sentence.then(message!("member-use-grid-methods")),
        _ => sentence,
    }
}

fn used_while_loading(class: &Class, member: &str) -> Message {
    let owner = class.variable;
    let advice = match RULES.field(owner).map(|field| field.takes) {
        Some(Type::Record(record)) if record.field(member).is_some() => {
            message!("member-use-rule-or-function", owner, member)
        }
        _ => message!("member-use-function"),
    };
    message!("member-used-while-loading", owner).then(advice)
}

fn unknown_style(name: &str) -> Advice {
    let name = one_line(name, 40);
    let known = TEXT_STYLE.words.iter().copied();
    let advice = match guesses::closest(&name, known.clone()) {
        Some(guess) => Advice::did_you_mean_name(&name, guess, Edit::Setting),
        None => message!(
            "unknown-names-allowed",
            names = Message::all_of(known.map(as_code))
        )
        .into(),
    };
    advice.after(message!("unknown-style", name))
}

fn unknown_key(name: &str, known: &[Text]) -> Advice {
    let name = one_line(name, 40);
    let advice = match guesses::closest(&name, known.iter().map(|known| &**known)) {
        Some(guess) => Advice::did_you_mean(&name, guess),
        None => message!("unknown-key-name-it").into(),
    };
    advice.after(message!("unknown-key", name))
}

fn unknown_kind(noun: &str, name: &str, known: &[Text]) -> Advice {
    let name = one_line(name, 40);
    let table = format!("rules.{noun}s");
    let known_names = known.iter().map(|known| &**known);
    let advice = match guesses::closest(&name, known_names.clone()) {
        Some(guess) => Advice::did_you_mean(&name, guess),
        None if known.is_empty() => message!("unknown-kind-add-it", table).into(),
        None => {
            let some = known_names.take(8).map(|known| format!("\"{known}\""));
            message!("unknown-kind-list", table, names = Message::all_of(some)).into()
        }
    };
    advice.after(message!("unknown-kind", kind = noun, name))
}
