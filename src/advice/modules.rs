//! Says why `require` found nothing.

use super::{Advice, Edit, replacement};
use crate::limits;
use crate::source::MissingModuleReason;
use crate::text::one_line;

pub fn missing(name: &str, reason: &MissingModuleReason) -> Advice {
    let name = one_line(name, 60);
    let sentence = match reason {
        MissingModuleReason::HasEnding => {
            let stem = name.trim_end_matches(".lua");
            let sentence = format!("Leave out `.lua`: write `require \"{stem}\"`.");
            return Advice::with_edit(sentence, Edit::Text(replacement(&name, stem)));
        }
        MissingModuleReason::OutsideFolder => format!(
            "`require` only loads files in the rules file's own folder, \
             and \"{name}\" leads out of it."
        ),
        MissingModuleReason::HiddenEnding(hidden) => hidden.to_string(),
        MissingModuleReason::IsMainFile => {
            format!(
                "This file is `{name}.lua`, and a file cannot require itself. Delete this line."
            )
        }
        MissingModuleReason::SearchCutShort => {
            format!("`{name}.lua` was not found. {}", cut_short(&name))
        }
        MissingModuleReason::Unknown { guess: Some(guess) } => {
            let start = format!("There is no file or built-in called \"{name}\".");
            return Advice::did_you_mean(&name, guess).after(start);
        }
        MissingModuleReason::Unknown { guess: None } => format!(
            "There is no `{name}.lua` in this folder or the two levels below it, \
             and no built-in of that name."
        ),
    };
    sentence.into()
}

pub fn cut_short(name: &str) -> String {
    format!(
        "This folder holds too much to search: the limit is {} folders or {} names. \
         Name the file's folder, as in `require \"mods.{name}\"`, \
         or give the game a folder of its own.",
        limits::SEARCHED_FOLDERS,
        limits::SEARCHED_NAMES
    )
}
