//! The menus that can be open over the game.

/// One of the menus that can be open over the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Menu {
    Modes,
    Mods,
    Options,
    Share,
    /// The buttons that have no room along the bottom.
    More,
    /// The question whether to give up a match that is under way.
    Restart,
    /// The progress of a GIF that is being made.
    Gif,
    /// The open game's own Lua files and pictures.
    GameFiles,
    /// The choice between going on with earlier work and starting afresh.
    EarlierWork,
    /// The files in a folder, to open one.
    Files,
    /// A class's work, which fills the window.
    Wall,
    /// The files in a folder, to put some on the wall.
    WallFiles,
}
