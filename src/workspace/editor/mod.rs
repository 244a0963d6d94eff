//! The texts in the code panel, and how they get into their files without anyone's words being lost.

mod copy;
mod diff;
mod drafts;
mod file;
mod history;
mod inactive;
mod report;
mod saving;
mod tabs;
mod tweak;

pub use file::Editor;
pub use history::VersionNumber;
pub use report::EditorReport;
pub use saving::SaveOutcome;
pub use tabs::{Editors, OldVersion};
