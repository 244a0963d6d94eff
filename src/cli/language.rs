//! Decides which language a command speaks, and parses `--language`.

use std::ffi::OsString;

use super::{CommandError, CommandResult};
use crate::language::{Language, Message, tr};
use crate::text::one_line;
use crate::workspace::{DiskStore, users_language};

const OPTION: &str = "--language";

/// Makes the user's language current, and takes `--language` out of the words.
///
/// This comes before clap, which needs the language to word its help and its errors. clap would
/// also take a command that follows any option for the name of some rules.
pub fn choose(words: &mut Vec<OsString>) -> CommandResult {
    users_language(&DiskStore::usual(), sys_locale::get_locales()).make_current();
    while let Some(tag) = take_option(words) {
        let language = Language::nearest_to([&tag]).ok_or_else(|| unknown(&tag))?;
        language.make_current();
    }
    Ok(())
}

/// Describes the option, for the help and for a shell's completion.
pub fn argument() -> clap::Arg {
    let tags = Language::all().iter().map(|language| language.tag());
    clap::Arg::new("language")
        .long("language")
        .value_name("TAG")
        .global(true)
        .display_order(100)
        .help(tr!("usage-language", tags = Message::one_of(tags)))
}

/// Removes the first `--language TAG` or `--language=TAG`, and returns the tag.
fn take_option(words: &mut Vec<OsString>) -> Option<String> {
    let is_the_option = |word: &OsString| word.to_string_lossy().split('=').next() == Some(OPTION);
    let mut options = words.iter().take_while(|word| *word != "--");
    let position = options.position(is_the_option)?;
    let option = words.remove(position);
    Some(match option.to_string_lossy().split_once('=') {
        Some((_, tag)) => tag.into(),
        None if position < words.len() => words.remove(position).to_string_lossy().into(),
        None => String::new(),
    })
}

fn unknown(tag: &str) -> CommandError {
    let named = |language: &Language| {
        tr!(
            "language-choice",
            tag = language.tag(),
            name = language.name()
        )
    };
    let choices = Message::one_of(Language::all().iter().map(named));
    CommandError::Usage(match tag {
        "" => tr!("language-missing", choices),
        _ => tr!("language-unknown", tag = one_line(tag, 40), choices),
    })
}
