//! "Why?": the step and the line that made something, or last changed it.

use std::rc::Rc;

use super::current_lines::{plain, quoted};
use super::story::{name_in_words, sentence};
use super::{CurrentLines, Subject, WhyAnswer};
use crate::game::{Event, Thing};
use crate::language::{Message, message};
use crate::limits;
use crate::rules::record::{Blame, Place, ProbeRun, RecordKind, RecordedEvent, StepRecord};
use crate::source::phrases::Phrasebook;
use crate::source::probes::{ProbeKind, Target};
use crate::source::tokens::tokens;
use crate::text::exact_number;

/// The latest record so far that has changed a subject.
pub struct LastChange {
    subject: Subject,
    record: Option<Rc<StepRecord>>,
    /// The later steps that have set a variable to the value that it already had.
    steps_that_left_it: u64,
    /// Whether a later change may have been missed, in a table that is too large to compare.
    may_be_outdated: bool,
}

/// What a record says of a subject.
enum Change<'a> {
    Event(&'a RecordedEvent),
    Member {
        thing: &'a Thing,
        name: &'static str,
        place: &'a Option<Place>,
    },
    Speed(f64, &'a Blame),
    Variable {
        name: &'a str,
        value: Option<&'a str>,
    },
}

impl LastChange {
    pub fn new(subject: Subject) -> Self {
        Self {
            subject,
            record: None,
            steps_that_left_it: 0,
            may_be_outdated: false,
        }
    }

    pub fn look_at(&mut self, record: &Rc<StepRecord>) {
        if change_in(record, &self.subject).is_some() {
            self.record = Some(record.clone());
            self.steps_that_left_it = 0;
            self.may_be_outdated = false;
        } else if let (Subject::Variable(name), RecordKind::Step) = (&self.subject, record.kind) {
            let is_set = record
                .runs
                .iter()
                .any(|run| assignment_to(name, run).is_some());
            self.steps_that_left_it += u64::from(is_set);
            self.may_be_outdated |= record.large_variables.contains(name);
        }
    }

    pub fn answer(&self, lines: &mut CurrentLines) -> WhyAnswer {
        let found = self
            .record
            .as_ref()
            .and_then(|record| Some((record, change_in(record, &self.subject)?)));
        let Some((record, change)) = found else {
            return WhyAnswer::only_words(match self.subject {
                Subject::Score => message!("why-score-unchanged"),
                Subject::Length => message!("why-length-unchanged"),
                Subject::Ending => message!("why-not-ended"),
                _ => message!("why-origin-unknown"),
            });
        };
        let (what, blame) = describe(&change, record, &lines.phrases);
        let mut line = blame.place().and_then(|place| lines.nearest(place));
        let when = match record.kind {
            RecordKind::Start => message!("why-at-start"),
            RecordKind::Step => message!("why-in-step", step = record.step),
            RecordKind::Save => message!("why-at-save", step = record.step),
        };
        let mut sentences = vec![what];
        sentences.push(match blame.place() {
            Some(place) => message!("why-when-by-line", when, line = lines.name_of(place)),
            None => message!("why-when", when),
        });
        if let Blame::Setting { name, place: None } = &blame {
            sentences.push(message!("why-usual-setting", setting = plain(name)));
        }
        if let (Change::Variable { name, .. }, None) = (&change, blame.place())
            && let Some(place) = last_use_of(name, record)
        {
            sentences.push(message!("why-last-use", line = lines.name_of(&place)));
            line = lines.nearest(&place);
        }
        if self.may_be_outdated {
            sentences.push(message!("why-may-be-outdated"));
        } else if self.steps_that_left_it > 0 {
            sentences.push(message!("why-set-to-same", steps = self.steps_that_left_it));
        }
        WhyAnswer {
            sentences: Message::sentences(sentences),
            line,
            step: Some(record.step),
            offered_step: None,
        }
    }
}

fn change_in<'a>(record: &'a StepRecord, subject: &'a Subject) -> Option<Change<'a>> {
    let last_event = |is_it: fn(&RecordedEvent) -> bool| {
        let mut own = record
            .events()
            .filter(|recorded| recorded.other_snake.is_none());
        own.rfind(|recorded| is_it(recorded)).map(Change::Event)
    };
    match subject {
        Subject::Thing(thing) => change_to_thing(record, thing),
        Subject::Tile { tile, born } => change_to_tile(record, tile, *born),
        Subject::Score => last_event(|recorded| matches!(recorded.event, Event::Scored { .. })),
        Subject::Length => last_event(|recorded| {
            matches!(recorded.event, Event::Grew { .. } | Event::Respawned { .. })
        }),
        Subject::Speed => record
            .new_speed
            .as_ref()
            .map(|(speed, blame)| Change::Speed(*speed, blame)),
        Subject::Variable(name) => change_to_variable(record, name),
        Subject::Ending => {
            let is_finish =
                |recorded: &&RecordedEvent| matches!(recorded.event, Event::Finished(_));
            let finish = record.events().find(is_finish);
            let by_script = finish.filter(|recorded| recorded.blame.place().is_some());
            let death = || last_event(|recorded| matches!(recorded.event, Event::Died { .. }));
            by_script
                .map(Change::Event)
                .or_else(death)
                .or(finish.map(Change::Event))
        }
    }
}

fn last_added<'a>(record: &'a StepRecord, is_it: impl Fn(&Thing) -> bool) -> Option<Change<'a>> {
    let is_added =
        |recorded: &&RecordedEvent| matches!(&recorded.event, Event::Added(added) if is_it(added));
    record.events().rfind(is_added).map(Change::Event)
}

/// A script often sets a new thing up at once, and that is part of making it.
fn change_to_thing<'a>(record: &'a StepRecord, thing: &'a Thing) -> Option<Change<'a>> {
    last_added(record, |added| added.id == thing.id).or_else(|| {
        let change = record
            .changed_things
            .iter()
            .find(|change| Some(change.id) == thing.id)?;
        Some(Change::Member {
            thing,
            name: change.member,
            place: &change.place,
        })
    })
}

/// A step lists only so many tiles, so another of the same kind may have to speak for this one.
fn change_to_tile<'a>(record: &'a StepRecord, tile: &Thing, born: u64) -> Option<Change<'a>> {
    let is_cut_short = record.step == born && record.happenings.len() >= limits::EVENTS;
    let is_alike =
        |added: &Thing| is_cut_short && added.sort == tile.sort && added.name == tile.name;
    last_added(record, |added| added == tile).or_else(|| last_added(record, is_alike))
}

/// Only part of a large table is compared, so any assignment inside one counts as a change.
fn change_to_variable<'a>(record: &'a StepRecord, name: &'a str) -> Option<Change<'a>> {
    let changed = record
        .changed_variables
        .iter()
        .find(|changed| changed.name == name);
    let sets_field = |run| assignment_to(name, run).is_some_and(|target| target.is_field);
    let is_changed_inside = record.kind == RecordKind::Step
        && record.large_variables.iter().any(|large| large == name)
        && record.runs.iter().any(sets_field);
    let value = changed.map(|changed| changed.value.as_str());
    (value.is_some() || is_changed_inside).then_some(Change::Variable { name, value })
}

fn assignment_to<'a>(name: &str, run: &'a ProbeRun) -> Option<&'a Target> {
    match &run.probe().kind {
        ProbeKind::Assigned { targets } => targets.iter().find(|target| target.variable == name),
        _ => None,
    }
}

fn last_line(record: &StepRecord, is_it: impl Fn(&ProbeRun) -> bool) -> Option<Place> {
    let runs = record.runs.iter().filter(|run| is_it(run));
    runs.max_by_key(|run| run.order).map(ProbeRun::place)
}

/// The first line of a statement, in tokens.
fn words_of(run: &ProbeRun) -> Vec<&str> {
    let is_statement = run.probe().kind.starts_work();
    let line = run
        .file
        .code_of(run.index)
        .lines()
        .next()
        .filter(|_| is_statement);
    tokens(line.unwrap_or_default())
        .map(|token| token.text)
        .collect()
}

/// The last assignment to a variable, or call such as `table.insert` on it.
fn line_that_changed(name: &str, record: &StepRecord) -> Option<Place> {
    let is_call_on_it = |words: &[&str]| matches!(words, ["table", ".", "insert" | "remove" | "sort", "(", first] if *first == name);
    last_line(record, |run| {
        assignment_to(name, run).is_some() || words_of(run).windows(5).any(is_call_on_it)
    })
}

/// A table can also be changed under another name, and that starts with a use of its own.
fn last_use_of(name: &str, record: &StepRecord) -> Option<Place> {
    last_line(record, |run| words_of(run).contains(&name))
}

fn describe(change: &Change, record: &StepRecord, phrases: &Phrasebook) -> (Message, Blame) {
    let by_line = |place: Option<Place>| place.map_or(Blame::Nothing, Blame::Line);
    match *change {
        Change::Event(recorded) => (sentence(recorded, phrases), recorded.blame.clone()),
        Change::Member { thing, name, place } => {
            let thing = name_in_words(&thing.name, phrases);
            let what = match name {
                "move" => message!("why-moved", thing),
                field => message!("why-field-set", thing, field),
            };
            (what, by_line(place.clone()))
        }
        Change::Speed(speed, blame) => (
            message!("why-speed-became", speed = exact_number(speed)),
            blame.clone(),
        ),
        Change::Variable { name, value } => {
            let variable = quoted(name);
            let what = match value {
                Some(value) => message!("why-variable-became", variable, value = plain(value)),
                None => message!("why-set-inside", variable),
            };
            (what, by_line(line_that_changed(name, record)))
        }
    }
}
