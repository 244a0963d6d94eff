//! A step in words: what happened, in order, and the line behind each thing.

use super::current_lines::plain;
use super::{CurrentLines, EntryWords, StoryEntry};
use crate::game::{Event, Thing, ThingKind};
use crate::rules::record::{Blame, Happening, RecordedEvent, StepRecord};

pub fn story_of(records: &[&StepRecord], lines: &mut CurrentLines) -> Vec<StoryEntry> {
    let mut story = Vec::new();
    for alike in records
        .iter()
        .flat_map(|record| record.happenings.chunk_by(are_alike))
    {
        let (words, place) = match &alike[0] {
            Happening::HookRan { name, place } => {
                let sentence = match alike.len() {
                    1 => format!("`{name}` ran."),
                    times => format!("`{name}` ran {times} times."),
                };
                (EntryWords::Sentence(sentence), Some(place))
            }
            Happening::Event(recorded) if goes_without_saying(recorded) => continue,
            Happening::Event(recorded) => {
                (words_for(recorded, alike.len()), recorded.blame.place())
            }
        };
        let line = place.and_then(|place| lines.nearest(place));
        story.push(StoryEntry { words, line });
    }
    story
}

/// Whether two neighbours are told as one, as the tiles of a wall are.
fn are_alike(one: &Happening, other: &Happening) -> bool {
    match (one, other) {
        (Happening::HookRan { place, .. }, Happening::HookRan { place: other, .. }) => {
            place == other
        }
        (Happening::Event(one), Happening::Event(other)) => {
            one.event.thing().is_some()
                && one.event.kind() == other.event.kind()
                && one.event.name() == other.event.name()
                && one.blame == other.blame
        }
        _ => false,
    }
}

/// A snake grows by what it eats.
fn goes_without_saying(recorded: &RecordedEvent) -> bool {
    matches!(recorded.event, Event::Grew { cells: 1, .. })
        && matches!(recorded.blame, Blame::Setting { .. })
}

fn words_for(recorded: &RecordedEvent, count: usize) -> EntryWords {
    let several = |thing: &Thing, verb| format!("{count} × {} {verb}.", plain(&thing.name));
    EntryWords::Sentence(match &recorded.event {
        Event::Printed(text) => {
            let (text, tables) = (text.clone(), recorded.tables.clone());
            return EntryWords::Printed { text, tables };
        }
        Event::Added(thing) if count > 1 => several(thing, "appeared"),
        Event::Removed(thing) if count > 1 => several(thing, "went"),
        _ => sentence(recorded),
    })
}

/// One event as a sentence.
pub fn sentence(recorded: &RecordedEvent) -> String {
    match recorded.blame {
        Blame::Goal => format!("{} The task did that.", what_happened(recorded)),
        _ => what_happened(recorded),
    }
}

fn what_happened(recorded: &RecordedEvent) -> String {
    let other = recorded.other_snake.as_deref().map(plain);
    let who = other.as_deref().unwrap_or("The snake");
    let at = |thing: &Thing| format!("{}, {}", thing.cell.x, thing.cell.y);
    match &recorded.event {
        Event::Ate { food, .. } => match &other {
            Some(name) => format!("{name} ate {}.", with_article("a", &food.kind.name)),
            None => format!("Ate {}.", with_article("a", &food.kind.name)),
        },
        Event::Scored { points, .. } => {
            let whose = other.map_or("Score".into(), |name| format!("{name}'s score"));
            format!("{whose} {} → {}.", recorded.score - points, recorded.score)
        }
        Event::Grew {
            cells: cells @ 0.., ..
        } => format!("{who} grew by {cells}."),
        Event::Grew { cells, .. } => format!("{who} shrank by {}.", -cells),
        Event::Wrapped { side, .. } => format!("{who} went through the {} edge.", side.word()),
        Event::Bounced { side, .. } => format!("{who} bounced off the {} edge.", side.word()),
        Event::Met { creature, .. } => format!("{who} met {}.", with_article("a", creature)),
        Event::Died { cause, .. } => format!("{}.", plain(&cause.in_words(&who).to_string())),
        Event::Respawned { .. } => format!("{who} came back."),
        Event::Added(thing) => format!(
            "{} appeared at {}.",
            with_article("A", &name_of(thing)),
            at(thing)
        ),
        Event::Removed(thing) => format!(
            "{} went from {}.",
            with_article("A", &name_of(thing)),
            at(thing)
        ),
        Event::Set { rule } => format!("`rules.{}` changed.", plain(rule)),
        Event::Reached(text) => format!("The message became “{}”.", plain(text)),
        Event::Said(text) => format!("Said “{}”.", plain(text)),
        Event::Told(text) => format!("Told “{}”.", plain(text)),
        Event::Asked(text) => format!("Asked “{}”.", plain(text)),
        Event::Answered(choice) => format!("The answer was “{}”.", plain(choice)),
        Event::Clicked(cell) => format!("A click on {}, {}.", cell.x, cell.y),
        Event::Played(tune) => format!("Played “{}”.", plain(tune.name())),
        Event::Burst { x, y, .. } => format!("Sparks flew at {x}, {y}."),
        Event::Shook => "The board shook.".into(),
        Event::Printed(text) => format!("Printed “{}”.", plain(text)),
        Event::Finished(ending) if ending.won => "The game was won.".into(),
        Event::Finished(_) => "The game ended.".into(),
    }
}

/// A tile's name is often no noun that can be counted, as with "ground".
fn name_of(thing: &Thing) -> String {
    match thing.sort {
        ThingKind::Tile => format!("{} tile", thing.name),
        ThingKind::Food | ThingKind::Creature => thing.name.to_string(),
    }
}

/// `article` is "a" or "A".
fn with_article(article: &str, name: &str) -> String {
    let before_vowel = if name.starts_with(['a', 'e', 'i', 'o', 'u']) {
        "n"
    } else {
        ""
    };
    format!("{article}{before_vowel} {}", plain(name))
}
