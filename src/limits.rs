//! Every limit on what a user can bring. `docs/limits.md` states them, and a test keeps it true.

pub use crate::live_lua::limits::*;

pub const FILE_BYTES: usize = 1024 * 1024;
/// Files that are bigger than this, taken together, are not parsed for warnings.
pub const WARNED_BYTES: usize = 256 * 1024;
/// A file whose brackets and blocks nest deeper is not parsed for warnings. Four operators in a row
/// count as one level.
pub const WARNED_NESTING: usize = 25;
pub const FILES: usize = 200;
/// How far `require` looks for a file in the folders below a game's.
pub const SEARCHED_FOLDERS: usize = 2000;
pub const SEARCHED_NAMES: usize = 200_000;
pub const BOARD_SIDE: i64 = 500;
pub const BOARD_CELLS: i64 = BOARD_SIDE * BOARD_SIDE;
pub const SNAKES: usize = 64;
pub const FOODS: usize = 10_000;
pub const CREATURES: usize = 2000;
/// Moves a step, for a snake or a creature.
pub const PACE: f64 = 10.0;
/// How many cells wide a food or a creature is.
pub const SIZE: f64 = 15.0;
pub const PIXEL_ART_SIDE: usize = 32;
/// Picture files that one game uses.
pub const PICTURES: usize = 100;
pub const PICTURE_BYTES: usize = 32 * 1024 * 1024;
pub const PICTURE_PIXELS: u64 = 65_000_000;
/// A picture is shrunk to fit this many pixels each way.
pub const PICTURE_SIDE: u32 = 256;
/// Notes in one tune.
pub const NOTES: usize = 64;
/// Tunes that one step starts. Any more are left out.
pub const TUNES: usize = 8;
/// Bursts that one step starts. Any more are left out.
pub const BURSTS: usize = 20;
/// Notes in `rules.music`.
pub const MUSIC_NOTES: usize = 200;
/// Uses of `game:ask` and `game:tell` that wait for the player at one time.
pub const PROMPTS: usize = 100;
/// Choices in one `game:ask`.
pub const CHOICES: usize = 20;
/// Uses of `game:after` that wait at one time.
pub const TIMERS: usize = 5000;
/// Keys that the rules give one player.
pub const KEYS: usize = 32;
/// Presses that one step is told of, or that wait for their turn. Any more are left out.
pub const PRESSES: usize = 64;
/// `game.kept`: each value counts 8 bytes, and each text its length too.
pub const KEPT_BYTES: usize = 64 * 1024;
/// Tables inside tables in `game.kept`.
pub const KEPT_NESTING: usize = 20;
/// Entries in one table of rules, such as kinds of food or messages.
pub const ENTRIES: usize = 1000;
/// Functions that the files give to rules.
pub const FUNCTIONS: usize = 10_000;
/// Hooks that run inside each other, as when `on_die` kills a snake. One for each snake, and some.
pub const HOOK_DEPTH: usize = SNAKES + 6;
/// Characters in a title, a name or a message.
pub const TEXT: usize = 1000;
/// Steps a second.
pub const SPEED: f64 = 1000.0;
/// The largest score, chosen so that JSON readers keep every digit.
pub const SCORE: i64 = 1_000_000_000_000_000;
/// Small changes that one step lists as events, such as tiles that are laid. Any more are left out.
pub const EVENTS: usize = 10_000;
/// How often in one step a line's texts and tables are put into words. After that they show as `…`.
pub const DESCRIBED_PASSES: u64 = 200;
/// Things drawn by one `on_draw`.
pub const MARKS: usize = 300_000;
/// Texts that are shown in each layer. Laying text out is slow, and more could not be read.
pub const DRAWN_TEXTS: usize = 3000;
/// Characters in all the texts that one step draws.
pub const DRAWN_TEXT: usize = 50_000;
/// Values shown beside the score.
pub const GAUGES: usize = 16;
/// Goals in one `goals.lua`.
pub const GOALS: usize = 100;
/// A goal's foods, presses and moves together, and again for what its check plays.
pub const GOAL_STEPS: usize = 10_000;
/// Events that a goal's game lists. Any more are left out.
pub const GOAL_EVENTS: usize = 100_000;
/// Lua instructions in the whole of one goal's game.
pub const GOAL_INSTRUCTIONS: u64 = 100_000_000;
pub const GOAL_INSTRUCTIONS_AFTER_A_RUNAWAY: u64 = 1_000_000;
/// Lua instructions in all of a bot's thinking in one game of a league.
pub const LEAGUE_INSTRUCTIONS: u64 = 1_000_000_000;
pub const GAMES: u64 = 1_000_000;
pub const REPLAY_BYTES: usize = 64 * 1024 * 1024;
/// A GIF shows this many steps from the end of a game, or fewer if their views take up more than
/// `GIF_VIEW_BYTES`.
pub const GIF_STEPS: usize = 400;
pub const GIF_VIEW_BYTES: usize = 64 * 1024 * 1024;
/// A game that is shared, downloaded or opened: its Lua files and pictures together, unpacked.
pub const GAME_BYTES: usize = 16 * 1024 * 1024;
pub const GAME_FILES: usize = 400;
/// Bytes in one download of all games. As a zip, that is no more than a file that is opened may
/// have.
pub const ALL_GAMES_BYTES: usize = 60 * 1024 * 1024;
pub const ALL_GAMES_FILES: usize = 10_000;
/// All that is read and unpacked for one class.
pub const CLASS_BYTES: usize = 1024 * 1024 * 1024;
/// One list or zip of a class's work.
pub const CLASS_FILE_BYTES: usize = 512 * 1024 * 1024;
pub const CLASS_FILES: usize = 50_000;
/// Chromium opens no longer address.
pub const LINK_CHARACTERS: usize = 2_000_000;
/// The saved versions that are kept of one file.
pub const HISTORY_VERSIONS: usize = 100;
pub const HISTORY_BYTES: usize = 16 * 1024 * 1024;
