//! A step in words: what happened, in order, and the line behind each thing.

use super::current_lines::plain;
use super::{CurrentLines, EntryWords, StoryEntry};
use crate::game::{Cell, Event, Thing, ThingKind};
use crate::language::{Message, message};
use crate::rules::record::{Blame, Happening, RecordedEvent, StepRecord};
use crate::source::phrases::Phrasebook;

pub fn story_of(records: &[&StepRecord], lines: &mut CurrentLines) -> Vec<StoryEntry> {
    let mut story = Vec::new();
    for alike in records
        .iter()
        .flat_map(|record| record.happenings.chunk_by(are_alike))
    {
        let (words, place) = match &alike[0] {
            Happening::HookRan { name, place } => {
                let sentence = message!("story-hook-ran", name = *name, times = alike.len());
                (EntryWords::Sentence(sentence), Some(place))
            }
            Happening::Event(recorded) if goes_without_saying(recorded) => continue,
            Happening::Event(recorded) => (
                words_for(recorded, alike.len(), &lines.phrases),
                recorded.blame.place(),
            ),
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

fn words_for(recorded: &RecordedEvent, count: usize, phrases: &Phrasebook) -> EntryWords {
    EntryWords::Sentence(match &recorded.event {
        Event::Printed(text) => {
            let (text, tables) = (text.clone(), recorded.tables.clone());
            return EntryWords::Printed { text, tables };
        }
        Event::Added(thing) if count > 1 => {
            message!(
                "story-several-appeared",
                count,
                name = name_in_words(&thing.name, phrases)
            )
        }
        Event::Removed(thing) if count > 1 => {
            message!(
                "story-several-went",
                count,
                name = name_in_words(&thing.name, phrases)
            )
        }
        _ => sentence(recorded, phrases),
    })
}

/// One event as a sentence.
pub fn sentence(recorded: &RecordedEvent, phrases: &Phrasebook) -> Message {
    match recorded.blame {
        Blame::Goal => what_happened(recorded, phrases).then(message!("story-by-task")),
        _ => what_happened(recorded, phrases),
    }
}

fn what_happened(recorded: &RecordedEvent, phrases: &Phrasebook) -> Message {
    let rival = (recorded.other_snake.as_deref()).map(|name| name_in_words(name, phrases));
    let shown = |text: &str| phrases.translate(text).map_text(&|own| plain(own).into());
    let who = rival.as_ref().map_or(message!("the-snake"), Message::from);
    match &recorded.event {
        Event::Ate { food, .. } => {
            let (name, initial) = with_initial(&food.kind.name, phrases);
            match rival {
                Some(who) => message!("story-rival-ate", who, name, initial),
                None => message!("story-ate", name, initial),
            }
        }
        Event::Scored { points, .. } => {
            let (old, new) = (recorded.score - points, recorded.score);
            match rival {
                Some(who) => message!("story-rival-scored", who, old, new),
                None => message!("story-scored", old, new),
            }
        }
        Event::Grew {
            cells: cells @ 0.., ..
        } => message!("story-grew", who, cells),
        Event::Grew { cells, .. } => message!("story-shrank", who, cells = -cells),
        Event::Wrapped { side, .. } => message!("story-wrapped", who, side = side.word()),
        Event::Bounced { side, .. } => message!("story-bounced", who, side = side.word()),
        Event::Met { creature, .. } => {
            let (name, initial) = with_initial(creature, phrases);
            message!("story-met", who, name, initial)
        }
        Event::Died { cause, .. } => {
            let name_of = |name: &str| phrases.name(name).map_text(&|own| plain(own).into());
            message!("story-died", death = cause.in_words(who, name_of))
        }
        Event::Respawned { .. } => message!("story-came-back", who),
        Event::Added(thing) => appeared(thing, phrases),
        Event::Removed(thing) => went(thing, phrases),
        Event::Set { rule } => message!("story-rule-changed", rule = plain(rule)),
        Event::Reached(text) => message!("story-message", text = shown(text)),
        Event::Said(text) => message!("story-said", text = shown(text)),
        Event::Told(text) => message!("story-told", text = shown(text)),
        Event::Asked(text) => message!("story-asked", text = shown(text)),
        Event::Answered(choice) => message!("story-answered", text = shown(choice)),
        Event::Clicked(cell) => message!("story-clicked", x = cell.x, y = cell.y),
        Event::Played(tune) => message!("story-played", tune = plain(tune.name())),
        Event::Burst { x, y, .. } => message!("story-sparks", x = x.to_string(), y = y.to_string()),
        Event::Shook => message!("story-shook"),
        Event::Printed(text) => message!("story-printed", text = plain(text)),
        Event::Noted(note) => note.clone(),
        Event::Finished(ending) if ending.won => message!("story-won"),
        Event::Finished(_) => message!("story-ended"),
    }
}

/// A tile has a sentence of its own, since its name is often no noun that can be counted.
fn appeared(thing: &Thing, phrases: &Phrasebook) -> Message {
    let (name, initial) = with_initial(&thing.name, phrases);
    let Cell { x, y } = thing.cell;
    match thing.sort {
        ThingKind::Tile => message!("story-tile-appeared", name, initial, x, y),
        ThingKind::Food | ThingKind::Creature => message!("story-appeared", name, initial, x, y),
    }
}

fn went(thing: &Thing, phrases: &Phrasebook) -> Message {
    let (name, initial) = with_initial(&thing.name, phrases);
    let Cell { x, y } = thing.cell;
    match thing.sort {
        ThingKind::Tile => message!("story-tile-went", name, initial, x, y),
        ThingKind::Food | ThingKind::Creature => message!("story-went", name, initial, x, y),
    }
}

/// Returns a name for a sentence, and how it starts, by which a language can choose "a" or "an".
fn with_initial(name: &str, phrases: &Phrasebook) -> (Message, &'static str) {
    let is_vowel = name.starts_with(['a', 'e', 'i', 'o', 'u']);
    (
        name_in_words(name, phrases),
        if is_vowel { "vowel" } else { "other" },
    )
}

/// A built-in's name is translated. A user's own is spelt as it is in the code.
pub fn name_in_words(name: &str, phrases: &Phrasebook) -> Message {
    phrases.name(name).map_text(&|_| plain(name).into())
}
