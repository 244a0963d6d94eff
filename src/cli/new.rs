//! `moonsnake new` makes a folder with a rules file to edit.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::{CommandResult, output};
use crate::platform;
use crate::source::builtin;
use crate::text::nearest;
use crate::workspace::{DiskStore, WriteError, project};

/// The arguments of `moonsnake new`.
#[derive(clap::Args)]
pub struct NewArgs {
    /// The folder to make
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The built-in to start from
    #[arg(long, value_name = "NAME", default_value = "classic")]
    from: String,
}

impl NewArgs {
    pub fn execute(self) -> CommandResult {
        let script = builtin::named(&self.from).ok_or_else(|| no_such_built_in(&self.from))?;
        let path = project::create_from(&DiskStore::usual(), &self.folder, script)
            .map_err(|failure| not_made(&self.folder, &failure))?;
        let folder = self.folder.to_string_lossy();
        let command = platform::command_line(&["moonsnake", &folder]);
        output::print(&format!(
            "Made {}. Play it, then edit it and save:\n  {command}",
            path.display()
        ))
    }
}

fn no_such_built_in(name: &str) -> String {
    let names = builtin::all().iter().map(|script| script.name);
    let advice = match nearest(name, names) {
        Some(guess) => format!("Did you mean `{guess}`?"),
        None => "`moonsnake list` shows them.".into(),
    };
    format!("There is no built-in called `{name}`. {advice}")
}

fn not_made(folder: &Path, failure: &WriteError) -> String {
    let name = folder.display();
    if failure.error.kind() == ErrorKind::AlreadyExists && folder.is_dir() {
        format!("`{name}` has a rules.lua already, so nothing was changed.")
    } else {
        format!("The folder `{name}` cannot be made: {}.", failure.reason())
    }
}
