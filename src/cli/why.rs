//! `run --why` and `--why-not`: what each step did, in words or as JSON.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use serde::Serialize;

use super::{CommandError, CommandResult, output};
use crate::engine::why::{
    CodeLine, CurrentLines, EntryWords, LineNotes, Question, RecordedGame, Search, StoryEntry,
    WhyAnswer, lines_run, notes_on_lines, story_of,
};
use crate::engine::{Game, Journal, StepLine};
use crate::language::tr;
use crate::rules::ValueTree;
use crate::rules::record::{RecordKind, RecordedEvent, StepRecord};
use crate::source::Version;
use crate::terminal;
use crate::text::one_line;

const MAX_CODE: usize = 60;

/// Follows a game as it is played, and prints what each step did.
#[derive(Default)]
pub struct StepPrinter {
    game: RecordedGame,
    /// The lines that were printed last. A quiet step that does just the same is left out.
    last_notes: LineNotes,
    has_given_up: bool,
}

/// A step's line of JSON, with its events and the lines that ran.
#[derive(Serialize)]
struct ExplainedLine<'a> {
    #[serde(flatten)]
    board: StepLine<'a>,
    events: Vec<EventLine<'a>>,
    lines: BTreeMap<&'a str, BTreeSet<usize>>,
}

#[derive(Serialize)]
struct EventLine<'a> {
    step: u64,
    kind: &'static str,
    name: Option<&'a str>,
    amount: Option<i64>,
    text: Option<&'a str>,
    file: Option<&'a str>,
    line: Option<usize>,
}

impl<'a> EventLine<'a> {
    fn of(step: u64, RecordedEvent { event, blame, .. }: &'a RecordedEvent) -> Self {
        Self {
            step,
            kind: event.kind().word(),
            name: event.name(),
            amount: event.amount(),
            text: event.text(),
            file: blame.place().map(|place| &*place.file.name),
            line: blame.place().map(|place| place.line),
        }
    }
}

impl StepPrinter {
    fn new_records(&mut self, game: &Game) -> Vec<StepRecord> {
        let mut records = Vec::new();
        self.game
            .play_all(game.journal(), |record| records.push(record));
        if self.game.cannot_reach(game.steps()) && !std::mem::replace(&mut self.has_given_up, true)
        {
            terminal::note(
                &WhyAnswer::unknown_after(self.game.steps())
                    .sentences
                    .to_string(),
            );
        }
        records
    }

    /// A save's events come with the step that follows it.
    pub fn print_json(&mut self, game: &Game) -> CommandResult {
        let records = self.new_records(game);
        let events = records.iter().flat_map(|record| {
            record
                .events()
                .map(|event| EventLine::of(record.step, event))
        });
        let own = records.last().filter(|record| record.step == game.steps());
        output::print_json(&ExplainedLine {
            board: StepLine::of(&game.world()),
            events: events.collect(),
            lines: own.map(lines_run).unwrap_or_default(),
        })
    }

    pub fn print_words(&mut self, game: &Game) -> CommandResult {
        let version = game.script().version();
        let mut lines = CurrentLines::of(version.clone());
        for record in self.new_records(game) {
            let story = story_of(&[&record], &mut lines);
            let notes = notes_on_lines(&[&record], &mut lines);
            if story.is_empty() && (notes.is_empty() || notes == self.last_notes) {
                continue;
            }
            output::print(&match record.kind {
                RecordKind::Start => tr!("command-why-start"),
                RecordKind::Step => tr!("command-why-step", step = record.step),
                RecordKind::Save => tr!("command-why-save", step = record.step),
            })?;
            story.iter().try_for_each(print_entry)?;
            print_notes(&notes, &version)?;
            self.last_notes = notes;
        }
        Ok(())
    }
}

fn print_entry(entry: &StoryEntry) -> CommandResult {
    let place = entry
        .line
        .as_ref()
        .map(|line| format!(" ({})", one_line(&line.to_string(), 200)));
    let place = place.unwrap_or_default();
    match &entry.words {
        EntryWords::Sentence(sentence) => output::print(&format!("  {sentence}{place}")),
        EntryWords::Printed { text, tables } => {
            let sentence = tr!("command-why-printed", text = one_line(text, usize::MAX));
            output::print(&format!("  {sentence}{place}"))?;
            tables
                .iter()
                .try_for_each(|table| print_entries_of(table, 2))
        }
    }
}

fn print_entries_of(tree: &ValueTree, depth: usize) -> CommandResult {
    for entry in &tree.entries {
        output::print(&format!("{}{}", "  ".repeat(depth), entry.text))?;
        print_entries_of(entry, depth + 1)?;
    }
    Ok(())
}

fn print_notes(notes: &LineNotes, version: &Version) -> CommandResult {
    for file in version.files() {
        let Some(of_file) = notes.get(&file.name) else {
            continue;
        };
        let text = Vec::from_iter(file.text.split('\n'));
        let name = one_line(&file.name, 200);
        for (line, note) in of_file {
            let code = one_line(text[line - 1].trim(), MAX_CODE);
            let note = if note.to_string().is_empty() {
                String::new()
            } else {
                format!("   -- {note}")
            };
            output::print(&format!("    {name}:{line}: {code}{note}"))?;
        }
    }
    Ok(())
}

/// The line that `--why-not` names. With no file, it is in the rules file itself.
#[derive(Clone)]
pub struct LineArgument {
    file: Option<String>,
    line: usize,
}

impl LineArgument {
    pub fn parse(text: &str) -> Result<Self, String> {
        let (file, line) = match text.rsplit_once(':') {
            Some((file, line)) => (Some(file.to_owned()), line),
            None => (None, text),
        };
        match line.parse() {
            Ok(line @ 1..) => Ok(Self { file, line }),
            _ => Err(tr!("usage-line-form")),
        }
    }

    /// Says why the line did not run in the journal's last step.
    pub fn answer(&self, journal: &Journal) -> Result<String, CommandError> {
        let version = journal.version_at(journal.steps());
        let name = self.file.as_ref().unwrap_or(&version.main.name);
        let file = version
            .files()
            .find(|file| file.name == *name || file.own_name() == name);
        let Some(file) = file.filter(|file| self.line <= file.text.lines().count()) else {
            let sentence = tr!(
                "command-run-no-such-line",
                line = self.line,
                file = one_line(name, 200)
            );
            return Err(CommandError::Usage(sentence));
        };
        let line = CodeLine {
            file: file.name.clone(),
            line: self.line,
        };
        let mut search = Search::new(Question::WhyNot(line), version.clone());
        let mut game = RecordedGame::default();
        game.play_all(journal, |record| search.look_at(&Rc::new(record)));
        let answer = match game.cannot_reach(journal.steps()) {
            true => WhyAnswer::unknown_after(game.steps()),
            false => search.answer(),
        };
        Ok(answer.sentences.to_string())
    }
}
