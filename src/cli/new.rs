//! `moonsnake new` makes a folder with a rules file to edit.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::{CommandResult, output};
use crate::language::tr;
use crate::platform;
use crate::source::builtin;
use crate::text::nearest;
use crate::workspace::{DiskStore, WriteError, project};

/// The arguments of `moonsnake new`.
#[derive(clap::Args)]
pub struct NewArgs {
    #[arg(value_name = "DIR", help = tr!("usage-new-folder"))]
    folder: PathBuf,
    #[arg(long, value_name = "NAME", default_value = "classic", help = tr!("usage-new-from"))]
    from: String,
}

impl NewArgs {
    pub fn execute(self) -> CommandResult {
        let script = builtin::named(&self.from).ok_or_else(|| no_such_built_in(&self.from))?;
        let path = project::create_from(&DiskStore::usual(), &self.folder, script)
            .map_err(|failure| not_made(&self.folder, &failure))?;
        let folder = self.folder.to_string_lossy();
        let command = platform::command_line(&["moonsnake", &folder]);
        let made = tr!("command-new-made", path = path.display().to_string());
        output::print(&format!("{made}\n  {command}"))
    }
}

fn no_such_built_in(name: &str) -> String {
    let names = builtin::all().iter().map(|script| script.name);
    let advice = match nearest(name, names) {
        Some(guess) => tr!("command-did-you-mean", guess),
        None => tr!("command-new-see-list"),
    };
    tr!("command-new-no-such-built-in", name, advice)
}

fn not_made(folder: &Path, failure: &WriteError) -> String {
    let name = folder.display().to_string();
    if failure.error.kind() == ErrorKind::AlreadyExists && folder.is_dir() {
        tr!("command-new-has-rules", name)
    } else {
        tr!("command-new-failed", name, reason = failure.reason())
    }
}
