//! Puts clap's own words into the user's language: the frame of `--help`, and the usage errors.

use std::error::Error as _;
use std::num::ParseIntError;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Arg, Command};

use crate::language::{Message, message, tr};

/// Returns the command with all of its help in the current language.
pub fn translated(mut command: Command) -> Command {
    // This adds `--help`, `--version` and the command `help`.
    command.build();
    with_own_words(command)
        .mut_subcommands(with_own_words)
        .mut_subcommand("help", |help| help.about(tr!("usage-command-help")))
}

fn with_own_words(command: Command) -> Command {
    let template = help_template(&command);
    command.help_template(template).mut_args(with_own_help)
}

/// The parts between curly brackets are for clap to fill in.
fn help_template(command: &Command) -> String {
    let style = command.get_styles().get_header();
    let heading = |words: String| format!("{style}{words}{style:#}");
    let mut sections = vec![
        "{about}".to_owned(),
        heading(tr!("usage-heading")) + " {usage}",
    ];
    if command.has_subcommands() {
        sections.push(heading(tr!("usage-heading-commands")) + "\n{subcommands}");
    }
    if command.get_positionals().next().is_some() {
        sections.push(heading(tr!("usage-heading-arguments")) + "\n{positionals}");
    }
    if command.get_opts().next().is_some() {
        sections.push(heading(tr!("usage-heading-options")) + "\n{options}");
    }
    sections.join("\n\n") + "{after-help}"
}

fn with_own_help(argument: Arg) -> Arg {
    match argument.get_id().as_str() {
        "help" => argument.help(tr!("usage-help")),
        "version" => argument.help(tr!("usage-version")),
        _ if argument.get_action().takes_values() => with_values_in_help(argument),
        _ => argument,
    }
}

/// Says an argument's default, or the values that it can have, as clap would in English.
fn with_values_in_help(argument: Arg) -> Arg {
    let choices = argument.get_possible_values();
    let values = if let [default] = argument.get_default_values() {
        tr!("usage-default", value = &*default.to_string_lossy())
    } else if !choices.is_empty() {
        let values = Message::list(choices.iter().map(|choice| choice.get_name()));
        tr!("usage-possible-values", values)
    } else {
        return argument;
    };
    let help = argument.get_help().map(ToString::to_string);
    let help = Message::sentences(help.into_iter().chain([values]));
    argument
        .help(help.to_string())
        .hide_default_value(true)
        .hide_possible_values(true)
}

/// Words a usage error. `None` for help, and for the rare errors that are left to clap.
pub fn error_in_words(error: &clap::Error) -> Option<String> {
    let mut paragraphs = vec![tr!("usage-error", fault = fault_in(error)?)];
    let guesses = [
        ContextKind::SuggestedArg,
        ContextKind::SuggestedSubcommand,
        ContextKind::SuggestedValue,
    ];
    if let Some(guess) = guesses.into_iter().find_map(|kind| error.get(kind)) {
        paragraphs.push(tr!("command-did-you-mean", guess = listed(guess)));
    }
    if let Some(usage) = error.get(ContextKind::Usage) {
        let heading = tr!("usage-heading");
        paragraphs.push(usage.to_string().replacen("Usage:", &heading, 1));
    }
    paragraphs.push(tr!("usage-try-help"));
    Some(paragraphs.join("\n\n"))
}

fn fault_in(error: &clap::Error) -> Option<Message> {
    let context = |kind| error.get(kind).map(listed);
    let argument = context(ContextKind::InvalidArg).or(context(ContextKind::InvalidSubcommand))?;
    let value = context(ContextKind::InvalidValue);
    Some(match error.kind() {
        ErrorKind::UnknownArgument => message!("usage-unexpected", argument),
        ErrorKind::InvalidSubcommand => message!("usage-unknown-command", argument),
        ErrorKind::MissingRequiredArgument => message!("usage-missing", argument),
        ErrorKind::ArgumentConflict => match context(ContextKind::PriorArg)? {
            other if other == argument => message!("usage-repeated", argument),
            other => message!("usage-conflict", argument, other),
        },
        ErrorKind::InvalidValue if value == Some(Message::default()) => {
            message!("usage-no-value", argument)
        }
        ErrorKind::InvalidValue => {
            let values = context(ContextKind::ValidValue)?;
            let advice = message!("command-it-can-be", choices = values);
            message!("usage-invalid-value", argument, value = value?, advice)
        }
        ErrorKind::ValueValidation => {
            let advice = match error.source()? {
                source if source.is::<ParseIntError>() => tr!("usage-whole-number"),
                source => source.to_string(),
            };
            message!("usage-invalid-value", argument, value = value?, advice)
        }
        _ => return None,
    })
}

fn listed(value: &ContextValue) -> Message {
    match value {
        ContextValue::Strings(items) => Message::list(items),
        single => single.to_string().into(),
    }
}
