//! Says why `require` found nothing.

use super::{Advice, Edit, replacement};
use crate::language::{Message, message};
use crate::limits;
use crate::source::MissingModuleReason;
use crate::text::one_line;

pub fn missing(name: &str, reason: &MissingModuleReason) -> Advice {
    let name = one_line(name, 60);
    let sentence = match reason {
        MissingModuleReason::HasEnding => {
            let stem = name.trim_end_matches(".lua");
            let sentence = message!("require-has-ending", stem);
            return Advice::with_edit(sentence, Edit::Text(replacement(&name, stem)));
        }
        MissingModuleReason::OutsideFolder => message!("require-outside-folder", name),
        MissingModuleReason::HiddenEnding(hidden) => hidden.message(),
        MissingModuleReason::IsMainFile => {
            message!("require-itself", name)
        }
        MissingModuleReason::SearchCutShort => {
            message!("require-not-found", name = &name).then(cut_short(&name))
        }
        MissingModuleReason::Unknown { guess: Some(guess) } => {
            let start = message!("require-misspelt", name = &name);
            return Advice::did_you_mean(&name, guess).after(start);
        }
        MissingModuleReason::Unknown { guess: None } => message!("require-unknown", name),
    };
    sentence.into()
}

pub fn cut_short(name: &str) -> Message {
    message!(
        "require-search-cut-short",
        folders = limits::SEARCHED_FOLDERS,
        names = limits::SEARCHED_NAMES,
        name
    )
}
