//! What the user can ask for. Keys and panels both end up here, and `App` carries it out.

use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

use super::dialog::NamePrompt;
use super::hidden::HiddenPanels;
use super::keys::Action;
use super::visit::VisitTarget;
use crate::assist::recipes::Recipe;
use crate::engine::jobs::Task;
use crate::engine::protocol::KeyMotion;
use crate::engine::why::{CodeLine, Course, Question};
use crate::game::{Cell, PlayerButton, Ticket};
use crate::language::{Language, Message};
use crate::problem::Problem;
use crate::source::SourceFile;
use crate::source::builtin::BuiltIn;
use crate::workspace::class::CsvStyle;
use crate::workspace::modules::Module;
use crate::workspace::{Preferences, VersionNumber};

/// Something that the user has asked for in a panel, which `update` then carries out.
pub enum Intent {
    /// Whatever a key can do.
    Act(Action),
    /// One of the rules' own keys.
    Button(PlayerButton, KeyMotion),
    /// Clicks a cell for the rules.
    Click(Cell),
    /// Closes the open prompt, with the position of a choice if it has any.
    Answer(Ticket, usize),
    Code(CodeIntent),
    FocusOnGame,
    /// Restarts, once the user has been asked.
    GiveUpMatch,
    Play(&'static BuiltIn),
    /// Opens a lesson with its code and its tasks. If it has been started, the user is asked
    /// whether to go on.
    OpenLesson(&'static BuiltIn),
    /// Shows the hint of the task at this place, or of none.
    ShowHint(Option<usize>),
    Hide(HiddenPanels),
    PlayOwnRules,
    SwitchMod(&'static BuiltIn),
    /// Waits for the new key of this action.
    Rebind(Action),
    SetPreferences(Preferences),
    SetLanguage(Language),
    /// Shows a card, when a panel has to say why it has done nothing.
    Tell(Message),
    /// Has the engine work something out in the background.
    StartJob(Task),
    Games(GamesIntent),
    Open(OpenIntent),
    Share(ShareIntent),
    /// Ticks a picture that Share would leave out, or takes the tick away.
    SwitchPicture(String),
    DownloadAllGames,
    File(FileIntent),
    HandIn(HandInIntent),
    Wall(WallIntent),
    Why(WhyIntent),
    DownloadReplay(PathBuf),
    /// Makes a GIF of this replay, or else of the game on screen.
    SaveGif(Option<PathBuf>),
    DismissStorageWarning,
}

/// A request about the user's own games. A game is named by its folder.
pub enum GamesIntent {
    AskForName(NamePrompt),
    GiveName(String),
    Copy(PathBuf),
    Delete(PathBuf),
    BringBack(PathBuf),
    DeleteForGood(PathBuf),
    DeleteReplay(PathBuf),
    MakeFile(Module),
    /// Opens the goals of the game that is playing.
    EditGoals,
    ShowFolder(PathBuf),
}

/// A request about one of the open game's files, which is named by its path in the game's folder.
pub enum FileIntent {
    Open(String),
    Remove(String),
    BringBack(String),
}

/// A request to find or open a game or a replay.
pub enum OpenIntent {
    /// A game's folder, or any file that can be opened.
    Path(PathBuf),
    /// One of the kept replays.
    Replay(PathBuf),
    PickFiles,
    /// Shows this folder in the list of files.
    Browse(PathBuf),
    PasteLink,
    /// Starts a new copy of the lesson or the shared game that has been started before.
    Afresh,
}

/// A teacher's request about the wall of a class's work.
pub enum WallIntent {
    Show,
    /// Sets the goals to mark by. With `None`, the teacher is asked to choose again.
    SetGoals(Option<Arc<SourceFile>>),
    Clear,
    Undo,
    /// Brings back the work that the latest drop has replaced.
    KeepBoth,
    /// Shows the details of the card with this name.
    ShowCard(String),
    Rename {
        old: String,
        new: String,
    },
    Remove(String),
    /// The cards at these positions are in sight, and need films.
    Film(Vec<usize>),
    DownloadMarks(CsvStyle),
    HoldLeague,
    Visit(VisitTarget),
}

/// A request to see why something happens.
pub enum WhyIntent {
    Ask(Question, Course),
    ShowLine(CodeLine),
    /// Shows the step that an answer has offered.
    LookAt(u64),
    CloseAnswer,
    /// Plays the game of the task at this position on the timeline.
    ShowGoal(usize),
    LeaveGoal,
}

/// One step of handing work in. Each name is as the pupil has typed it.
pub enum HandInIntent {
    Ask,
    File(String),
    Link(String),
}

/// The form in which to send the game that is playing somewhere else.
#[derive(Clone, Copy)]
pub enum ShareIntent {
    Link,
    Download,
    Page,
}

/// A request about the text in the code panel.
pub enum CodeIntent {
    /// The user has typed, and this is the whole text afterwards.
    Type(String),
    /// Has the game try this value in these bytes of the text, until a save.
    Tweak {
        place: Range<usize>,
        value: String,
        /// A line that the value needs, to be added in the same change.
        new_rule: Option<String>,
    },
    DropTweak,
    Add(Recipe),
    /// Adds this line to the main file, whichever tab is open.
    AddToRules(String),
    QuickFix(Problem),
    ShowLineOf(Problem),
    OpenTab(u64),
    ShowVersion(VersionNumber),
    HideVersion,
    RestoreVersion,
    RestoreDraft,
    DeclineDraft,
    TakeFileText,
    DismissReport,
}

impl From<Action> for Intent {
    fn from(action: Action) -> Self {
        Self::Act(action)
    }
}

impl From<CodeIntent> for Intent {
    fn from(intent: CodeIntent) -> Self {
        Self::Code(intent)
    }
}

impl From<GamesIntent> for Intent {
    fn from(intent: GamesIntent) -> Self {
        Self::Games(intent)
    }
}

impl From<OpenIntent> for Intent {
    fn from(intent: OpenIntent) -> Self {
        Self::Open(intent)
    }
}

impl From<WallIntent> for Intent {
    fn from(intent: WallIntent) -> Self {
        Self::Wall(intent)
    }
}

impl From<HandInIntent> for Intent {
    fn from(intent: HandInIntent) -> Self {
        Self::HandIn(intent)
    }
}

impl From<WhyIntent> for Intent {
    fn from(intent: WhyIntent) -> Self {
        Self::Why(intent)
    }
}
