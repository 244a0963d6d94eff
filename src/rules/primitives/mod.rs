//! `game`, `grid`, snakes, foods, hits and the pen. Each member is declared once, with its type,
//! its doc and its code, and a script reaches it through a [`Handle`].

mod call;
mod food;
mod game;
mod grid;
mod handle;
mod hit;
mod pen;
mod snake;

use mlua::{MultiValue, Value as Lua};

pub use call::{Call, Methods};
pub use handle::{Handle, class_of, id_of};
pub use pen::Pen;

use super::advice::names;
use super::schema::Parameters;
use crate::text::{listed, one_line};

pub static CLASSES: &[&Class] = &[
    &game::GAME,
    &grid::GRID,
    &snake::SNAKE,
    &food::FOOD,
    &hit::HIT,
    &pen::PEN,
];

pub struct Class {
    /// In the editor's type file.
    pub name: &'static str,
    /// What scripts call one.
    pub variable: &'static str,
    pub is_global: bool,
    /// Completes "but it is …".
    pub noun: &'static str,
    pub doc: &'static str,
    pub fields: &'static [Property],
    pub methods: &'static [Method],
}

pub struct Property {
    pub name: &'static str,
    pub kind: &'static str,
    pub doc: &'static str,
    read: fn(&Call) -> mlua::Result<Lua>,
    pub write: Option<fn(&Call) -> mlua::Result<()>>,
}

pub struct Method {
    pub name: &'static str,
    pub parameters: Parameters,
    /// Empty if it returns nothing.
    pub returns: &'static str,
    pub doc: &'static str,
    run: fn(&Call) -> mlua::Result<MultiValue>,
}

const fn property(
    name: &'static str,
    kind: &'static str,
    doc: &'static str,
    read: fn(&Call) -> mlua::Result<Lua>,
) -> Property {
    Property {
        name,
        kind,
        doc,
        read,
        write: None,
    }
}

const fn method(
    name: &'static str,
    parameters: Parameters,
    returns: &'static str,
    doc: &'static str,
    run: fn(&Call) -> mlua::Result<MultiValue>,
) -> Method {
    Method {
        name,
        parameters,
        returns,
        doc,
        run,
    }
}

const CELL: Parameters = &[("x", "integer"), ("y", "integer")];

impl Property {
    const fn writable(self, write: fn(&Call) -> mlua::Result<()>) -> Self {
        Self {
            write: Some(write),
            ..self
        }
    }
}

impl Class {
    pub fn field(&self, name: &[u8]) -> Option<&'static Property> {
        self.fields
            .iter()
            .find(|field| field.name.as_bytes() == name)
    }

    pub fn method(&self, name: &[u8]) -> Option<&'static Method> {
        self.methods
            .iter()
            .find(|method| method.name.as_bytes() == name)
    }

    fn names(&self) -> impl Iterator<Item = &'static str> + Clone {
        self.fields
            .iter()
            .map(|it| it.name)
            .chain(self.methods.iter().map(|it| it.name))
    }

    /// A member as a script would write it: `snake.score`, `snake:grow(cells)`.
    pub fn spelled(&self, name: &str) -> String {
        match self.method(name.as_bytes()) {
            Some(method) => {
                let parameters: Vec<&str> =
                    method.parameters.iter().map(|(name, _)| *name).collect();
                format!("{}:{name}({})", self.variable, parameters.join(", "))
            }
            None => format!("{}.{name}", self.variable),
        }
    }

    /// The spelling of a member of this name, in whichever class is the first to have one.
    pub fn anywhere(name: &str) -> Option<String> {
        let class = CLASSES
            .iter()
            .find(|class| class.names().any(|it| it == name))?;
        Some(class.spelled(name))
    }

    pub fn unknown_member(&self, name: &str, is_write: bool) -> String {
        let (owner, name) = (self.variable, one_line(name, 40));
        let guess = names::closest(&name, self.names()).map(|guess| self.spelled(guess));
        let of_kind = super::schema::FOOD.field(&name).filter(|_| owner == "food");
        let guess = of_kind
            .map(|_| format!("rules.foods[food.name].{name}"))
            .or(guess);
        let advice = match guess
            .or_else(|| names::rule_called(&name))
            .or_else(|| Self::anywhere(&name))
        {
            Some(guess) => format!("Did you mean `{guess}`?"),
            None if is_write && self.field(b"data").is_some() => {
                format!("Keep your own values in `{owner}.data.{name}`.")
            }
            None if is_write => format!("Keep your own value in a variable: `{name} = …`."),
            None => format!(
                "It has {}.",
                listed(self.names().map(|it| format!("`{it}`")), "and")
            ),
        };
        format!("`{owner}` has no `{name}`. {advice}")
    }

    pub fn needs_colon(&self, name: &str) -> String {
        format!(
            "Call this with a colon, not a dot: `{}`.",
            self.spelled(name)
        )
    }

    fn read_only(&self, name: &str) -> String {
        let instead = match (self.variable, name) {
            ("snake", "length" | "growing") => "Use `snake:grow(cells)`.".into(),
            ("snake", "alive") => "Use `snake:kill(cause)` or `snake:respawn()`.".into(),
            ("snake", "direction") => "Return a direction from `rules.steer` instead.".into(),
            ("snake", "x" | "y") => {
                "Return a cell from `rules.next_cell`, or use `snake:respawn(x, y)`.".into()
            }
            ("food", "x" | "y") => "Use `food:move(x, y)`.".into(),
            ("food", "points") => {
                "Change `snake.score`, or `rules.foods[food.name].points`.".into()
            }
            ("grid", "width" | "height") => format!("Set `rules.grid.{name}`."),
            (owner, "data") => format!("Set what is inside it, as in `{owner}.data.count = 1`."),
            _ if self.method(name.as_bytes()).is_some() => {
                format!("Call it: `{}`.", self.spelled(name))
            }
            _ => "It can only be read.".into(),
        };
        format!("`{}.{name}` cannot be set. {instead}", self.variable)
    }
}
