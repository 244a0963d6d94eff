//! `moonsnake new`

use std::io::ErrorKind;
use std::path::PathBuf;

use super::{Done, output};
use crate::source::{builtin, project};
use crate::text::nearest;

#[derive(clap::Args)]
pub struct New {
    /// The folder to make
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The built-in to start from
    #[arg(long, value_name = "NAME", default_value = "classic")]
    from: String,
}

impl New {
    pub fn execute(self) -> Done {
        let script = builtin::named(&self.from).ok_or_else(|| {
            let guess = nearest(&self.from, builtin::all().iter().map(|script| script.name));
            let advice = guess.map_or("`moonsnake list` shows them.".into(), |it| {
                format!("Did you mean `{it}`?")
            });
            format!("There is no built-in called `{}`. {advice}", self.from)
        })?;
        let folder = self.folder.display();
        let path = project::create(&self.folder, project::starting_text(script).as_bytes())
            .map_err(|error| match error.kind() {
                ErrorKind::AlreadyExists if self.folder.is_dir() => {
                    format!("`{folder}` has a rules.lua already, so nothing was changed.")
                }
                kind => format!("The folder `{folder}` cannot be made: {kind}."),
            })?;
        let command =
            shlex::try_join(["moonsnake", &self.folder.to_string_lossy()]).unwrap_or_default();
        output::print(&format!(
            "Made {}. Play it, then edit it and save:\n  {command}",
            path.display()
        ))
    }
}
