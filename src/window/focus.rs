//! Where the keys go.

use super::keys::Action;
use super::menu::Menu;

/// The part of the window that the keys go to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Focus {
    #[default]
    Game,
    Code,
    /// A control that takes no text has the keys, such as a button or Paint's canvas.
    Buttons,
    Menu(Menu),
    /// The options are open, and the next key is for this action.
    Rebinding(Action),
    /// A name is being typed, for a game, a file or an author.
    Naming,
    /// A name is being typed for a card on the wall.
    NamingCard,
    /// Words are being typed, to find in the code or in the help.
    Searching,
}

impl Focus {
    /// The menu that is open.
    pub fn menu(self) -> Option<Menu> {
        match self {
            Self::Menu(menu) => Some(menu),
            Self::Rebinding(_) => Some(Menu::Options),
            Self::Game
            | Self::Code
            | Self::Buttons
            | Self::Naming
            | Self::NamingCard
            | Self::Searching => None,
        }
    }

    pub fn is_on_wall(self) -> bool {
        matches!(
            self,
            Self::Menu(Menu::Wall | Menu::WallFiles) | Self::NamingCard
        )
    }

    /// Whether keys make text, so that a keyboard or an input method is wanted.
    pub fn is_typing(self) -> bool {
        matches!(
            self,
            Self::Code | Self::Naming | Self::NamingCard | Self::Searching
        )
    }
}
