//! What the user can ask for. Keys and panels both end up here, and `App` carries it out.

use super::keys::Action;
use crate::engine::jobs::Task;
use crate::source::builtin::BuiltIn;
use crate::workspace::{Preferences, VersionNumber};

pub enum Intent {
    /// Whatever a key can do.
    Act(Action),
    Code(CodeIntent),
    FocusOnGame,
    Play(&'static BuiltIn),
    PlayOwnRules,
    SwitchMod(&'static str),
    /// Waits for the new key of this action.
    Rebind(Action),
    SetPreferences(Preferences),
    /// Has the engine work something out in the background.
    StartJob(Task),
    Share(ShareIntent),
    DismissStorageWarning,
}

/// The ways to send the game that is playing somewhere else.
#[derive(Clone, Copy)]
pub enum ShareIntent {
    Link,
    Download,
    Page,
}

/// What can be done to the text in the code panel.
pub enum CodeIntent {
    /// With the whole text as it is after the typing.
    Type(String),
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
