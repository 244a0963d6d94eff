//! What the declarations say about a name in the text, and about the value that belongs in a place.

use super::reading::{FARTHEST_LOOK, Reading};
use crate::api::primitives::{CLASSES, Class, Method};
use crate::api::rules::{ALL_WORDS, RULES};
use crate::api::{Signature, Type};
use crate::source::tokens::Kind;

#[derive(Clone, Copy)]
pub struct Known {
    pub holds: Holds,
    /// Empty if it has none of its own.
    pub doc: &'static str,
}

#[derive(Clone, Copy)]
pub enum Holds {
    Value(Type),
    Object(&'static Class),
    List(&'static Class),
    Method(&'static Class, &'static Method),
    NameOf(Named),
    Other,
}

/// Things that a script speaks of by a name in quotes.
#[derive(Clone, Copy, PartialEq)]
pub enum Named {
    Food,
    Tile,
    Creature,
    Key,
    Cause,
    Sound,
    Module,
}

impl Known {
    pub const RULES: Self = Self {
        holds: Holds::Value(Type::Record(&RULES)),
        doc: "The rules of the game. Type a dot to see what you can set.",
    };

    pub fn object(class: &'static Class) -> Self {
        Self {
            holds: Holds::Object(class),
            doc: class.doc,
        }
    }

    /// A field or a parameter. `home` is the class, the method or the rule that it belongs to.
    fn declared(home: &str, name: &str, kind: &str) -> Self {
        let first_kind = kind.split(['|', ',']).next().unwrap_or(kind);
        let kind = first_kind.trim_end_matches('?');
        let class_named = |name: &str| CLASSES.iter().copied().find(|class| class.name == name);
        if let Some(class) = class_named(kind) {
            return Self::object(class);
        }
        let words = ALL_WORDS.iter().copied().find(|words| words.alias == kind);
        let holds = if let Some(class) = kind.strip_suffix("[]").and_then(class_named) {
            Holds::List(class)
        } else if let Some(words) = words {
            Holds::Value(Type::Word(words))
        } else {
            plain_value(home, name, kind)
        };
        Self { holds, doc: "" }
    }

    fn with_doc(self, doc: &'static str) -> Self {
        Self { doc, ..self }
    }

    /// The choice that is a table of rules, if there is one.
    pub fn table(self) -> Option<Type> {
        self.value()?.table()
    }

    pub fn value(self) -> Option<Type> {
        match self.holds {
            Holds::Value(takes) => Some(takes),
            _ => None,
        }
    }

    pub fn member(self, name: &str) -> Option<Self> {
        if let Holds::Object(class) = self.holds {
            if let Some(method) = class.method(name.as_bytes()) {
                let holds = Holds::Method(class, method);
                return Some(Self {
                    holds,
                    doc: method.doc,
                });
            }
            let field = class.field(name.as_bytes())?;
            return Some(Self::declared(class.variable, name, field.kind).with_doc(field.doc));
        }
        let Type::Record(record) = self.table()? else {
            return self.item();
        };
        let field = record.field(name)?;
        Some(Self {
            holds: Holds::Value(field.takes),
            doc: field.doc,
        })
    }

    /// Any one entry of a list, or of a table whose names the script chooses.
    fn item(self) -> Option<Self> {
        if let Holds::List(class) = self.holds {
            return Some(Self::object(class));
        }
        let takes = match self.table()? {
            Type::Named(record, _) => Type::Record(record),
            Type::Keys => Type::Key,
            Type::Stripes => Type::Color,
            Type::ByScore => Type::Text,
            _ => return None,
        };
        Some(Self {
            holds: Holds::Value(takes),
            doc: self.doc,
        })
    }
}

fn plain_value(home: &str, name: &str, kind: &str) -> Holds {
    match (home, name, kind) {
        (_, _, "boolean") => Holds::Value(Type::Flag),
        (_, _, "integer") => Holds::Value(Type::Whole(i64::MIN, i64::MAX)),
        (_, "color" | "paint", _) => Holds::Value(Type::Color),
        (_, "image", _) => Holds::Value(Type::Image),
        (_, "sound", _) => Holds::NameOf(Named::Sound),
        (_, "key", _) => Holds::NameOf(Named::Key),
        (_, "cause", _) => Holds::NameOf(Named::Cause),
        ("food" | "add_food" | "place_food", "name", _) => Holds::NameOf(Named::Food),
        ("creature" | "add_creature", "name", _) => Holds::NameOf(Named::Creature),
        ("set" | "find", "name", _) | ("grid", "get", _) => Holds::NameOf(Named::Tile),
        (_, _, "string") => Holds::Value(Type::Text),
        _ => Holds::Other,
    }
}

/// A function that is given to a rule.
struct Hook<'a> {
    name: &'a str,
    signature: &'static Signature,
    rule: Known,
}

impl<'a> Reading<'a> {
    /// The name, call or item that ends with this token.
    pub fn known(&self, last: usize) -> Option<Known> {
        self.deeper(|| {
            let token = self.at(last);
            match token.text {
                ")" => {
                    let (class, method) = self.method_before(self.code.opener_if(last, "(")?)?;
                    Some(Known::declared(class.variable, method.name, method.returns))
                }
                "]" => {
                    let bracket = self.code.opener_if(last, "[")?;
                    let list = self.table_of_key(bracket);
                    list.or_else(|| self.known(bracket.checked_sub(1)?))?.item()
                }
                _ if token.kind != Kind::Name => None,
                name if self.is_member(last) => self.owner(last)?.member(name),
                name => self.variable(name, last),
            }
        })
    }

    /// It follows a dot or a colon, or is a key in a table.
    pub fn is_member(&self, index: usize) -> bool {
        let is_key = self.at(index + 1).text == "=" && self.starts_entry(index);
        is_key || matches!(self.before(index, 1), "." | ":")
    }

    /// What a name in this place would be a member of.
    pub fn owner(&self, index: usize) -> Option<Known> {
        match self.before(index, 1) {
            "." | ":" => self.known(index.checked_sub(2)?),
            _ => self.table_of_key(index),
        }
    }

    fn starts_entry(&self, index: usize) -> bool {
        matches!(self.before(index, 1), "{" | "," | ";")
            && self.code.opener_if(index, "{").is_some()
    }

    fn table_of_key(&self, index: usize) -> Option<Known> {
        if !self.starts_entry(index) {
            return None;
        }
        self.wanted(self.code.opener(index)?)
    }

    /// What the value that starts with this token is meant to be.
    pub fn wanted(&self, index: usize) -> Option<Known> {
        self.deeper(|| match self.before(index, 1) {
            "=" | "==" | "~=" => self.known(index.checked_sub(2)?),
            "return" => self.answer(index),
            "require" => Some(MODULE),
            _ if self.starts_entry(index) => self.table_of_key(index)?.item(),
            "(" | "," => self.argument(index),
            _ => None,
        })
    }

    fn method_before(&self, bracket: usize) -> Option<(&'static Class, &'static Method)> {
        match self.known(bracket.checked_sub(1)?)?.holds {
            Holds::Method(class, method) => Some((class, method)),
            _ => None,
        }
    }

    fn argument(&self, index: usize) -> Option<Known> {
        let bracket = self.code.opener_if(index, "(")?;
        if self.before(bracket, 1) == "require" {
            return Some(MODULE);
        }
        let (_, method) = self.method_before(bracket)?;
        let is_own_comma =
            |&other: &usize| self.at(other).text == "," && self.code.opener(other) == Some(bracket);
        let position = (bracket..index)
            .take(FARTHEST_LOOK)
            .filter(is_own_comma)
            .count();
        let (name, kind) = method.parameters.get(position)?;
        Some(Known::declared(method.name, name, kind).with_doc(method.doc))
    }

    fn answer(&self, index: usize) -> Option<Known> {
        let hook = self.hook(self.functions_around(index).next()?)?;
        let kind = hook.signature.answer?;
        let mut choices = hook.rule.value()?.choices().to_vec().into_iter();
        // `rules.speed` returns what it could have been set to.
        let holds = match choices.find(|choice| matches!(choice, Type::Number(..))) {
            Some(number) => Holds::Value(number),
            None => Known::declared("", hook.name, kind).holds,
        };
        Some(Known {
            holds,
            doc: hook.rule.doc,
        })
    }

    fn hook(&self, function: usize) -> Option<Hook<'a>> {
        let bracket = self.next_with("(", function)?;
        let name = match self.before(function, 1) {
            "=" => function.checked_sub(2)?,
            _ => bracket - 1,
        };
        let rule = self.known(name)?;
        Some(Hook {
            name: self.at(name).text,
            signature: rule.value()?.signature()?,
            rule,
        })
    }

    /// The positions of a function's parameters.
    pub fn parameters(&self, function: usize) -> impl Iterator<Item = usize> {
        let first = self.next_with("(", function).map(|bracket| bracket + 1);
        let next = |&index: &usize| (self.at(index + 1).text == ",").then_some(index + 2);
        let names = std::iter::successors(first, next).take(FARTHEST_LOOK);
        names.filter(|&index| self.at(index).kind == Kind::Name)
    }

    /// A name on its own, as it is seen from this token.
    pub fn variable(&self, name: &str, index: usize) -> Option<Known> {
        if name == "rules" {
            return Some(Known::RULES);
        }
        // In a function of the user's own, `food` is most likely a food.
        let by_name = CLASSES.iter().find(|class| class.variable == name);
        (self.parameter(name, index))
            .or_else(|| self.local(name, index))
            .or(by_name.map(|class| Known::object(class)))
    }

    fn parameter(&self, name: &str, index: usize) -> Option<Known> {
        let (function, position) = self.functions_around(index).find_map(|function| {
            let mut parameters = self.parameters(function);
            let position = parameters.position(|parameter| self.at(parameter).text == name)?;
            Some((function, position))
        })?;
        let hook = self.hook(function)?;
        let (declared_name, kind) = hook.signature.parameters.get(position)?;
        Some(Known::declared(hook.name, declared_name, kind))
    }

    /// After `local plum = game:add_food()`, or in `for _, plum in ipairs(game.foods)`.
    fn local(&self, name: &str, index: usize) -> Option<Known> {
        let earlier = (0..index).rev().take(FARTHEST_LOOK);
        let mut mentions = earlier.filter(|&other| self.at(other).text == name);
        let declared = mentions.find(|&other| {
            let around = (self.before(other, 1), self.at(other + 1).text);
            matches!(around, ("local", "=") | (",", "in"))
        })?;
        if self.at(declared + 1).text == "in" {
            self.known(self.end_of_chain(declared + 4))?.item()
        } else {
            self.known(self.end_of_chain(declared + 2))
        }
    }
}

const MODULE: Known = Known {
    holds: Holds::NameOf(Named::Module),
    doc: "Adds a mod, a mode or another file of yours to the game.",
};
