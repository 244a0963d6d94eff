//! `game`, `grid`, snakes, foods, creatures, hits and the pen. The code of each member is in the file of the
//! same name in `rules/primitives`.

mod creature;
mod food;
mod game;
mod grid;
mod hit;
mod pen;
mod snake;

use crate::language::MessageId;
pub use creature::CREATURE;
pub use food::FOOD;
pub use game::GAME;
pub use grid::GRID;
pub use hit::HIT;
pub use pen::{PEN, TEXT_STYLE};
pub use snake::SNAKE;

use super::Parameters;

pub static CLASSES: &[&Class] = &[&GAME, &GRID, &SNAKE, &FOOD, &CREATURE, &HIT, &PEN];

const CELL: Parameters = &[("x", "integer"), ("y", "integer")];

/// The declaration of one kind of primitive, such as a snake or the grid, with its fields and
/// methods.
#[derive(Debug)]
pub struct Class {
    /// The class's name in the editor's type file.
    pub name: &'static str,
    /// The variable by which scripts call an object of this class.
    pub variable: &'static str,
    pub is_global: bool,
    /// The words that complete "but it is …".
    pub noun: MessageId,
    pub doc: MessageId,
    pub fields: &'static [Property],
    pub methods: &'static [Method],
}

/// The declaration of one field of a primitive, such as `snake.score`.
#[derive(Debug)]
pub struct Property {
    pub name: &'static str,
    pub kind: &'static str,
    pub can_be_set: bool,
    pub doc: MessageId,
    /// A whole rules file that shows it in use. A test plays it.
    pub example: &'static str,
}

/// The declaration of one method of a primitive, such as `snake:grow(cells)`.
#[derive(Debug)]
pub struct Method {
    pub name: &'static str,
    pub parameters: Parameters,
    /// The type that the method returns. It is empty if it returns nothing.
    pub returns: &'static str,
    pub doc: MessageId,
    /// A whole rules file that shows it in use. A test plays it.
    pub example: &'static str,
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

    pub fn names(&self) -> impl Iterator<Item = &'static str> + Clone + use<> {
        let fields = self.fields.iter().map(|field| field.name);
        fields.chain(self.methods.iter().map(|method| method.name))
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
        let has_it = |class: &&&Class| class.names().any(|member| member == name);
        Some(CLASSES.iter().find(has_it)?.spelled(name))
    }
}
