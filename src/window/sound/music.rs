//! Plays `rules.music` a note at a time, so that it follows a save and stops with the game.

use std::time::Duration;

use super::Sound;
use crate::clock::Moment;
use crate::engine::protocol::{Frame, Phase};
use crate::game::Note;

const BEAT: Duration = Duration::from_millis(200);
/// A note goes to the shell this early, with its delay, so that a late frame does not move it.
const LEAD: Duration = Duration::from_millis(60);
/// A game in turns counts as moving for this long after each step.
const TIME_TO_THINK: Duration = Duration::from_secs(8);

/// How far the music has got.
#[derive(Default)]
pub struct MusicPlayer {
    beats_played: usize,
    /// `None` while the music is stopped.
    next_beat: Option<Moment>,
}

impl MusicPlayer {
    /// Returns the note that is about to be due, if one is.
    pub fn follow(&mut self, frame: &Frame, now: Moment) -> Option<Sound> {
        let notes = &frame.view.settings.music;
        if notes.is_empty() || !is_moving(frame, now) {
            self.next_beat = None;
            return None;
        }
        let beat = self.next_beat.unwrap_or(now).max(now);
        if beat > now + LEAD {
            return None;
        }
        let note = notes[self.beats_played % notes.len()];
        self.beats_played += 1;
        self.next_beat = Some(beat + BEAT);
        match note {
            Note::Pitch(pitch) => Some(Sound::Music {
                pitch,
                delay: beat.since(now),
            }),
            Note::Rest => None,
        }
    }

    /// How long until [`Self::follow`] next has something to do.
    pub fn time_to_next_note(&self, now: Moment) -> Option<Duration> {
        Some(self.next_beat?.since(now + LEAD))
    }
}

fn is_moving(frame: &Frame, now: Moment) -> bool {
    match frame.phase {
        Phase::Playing => true,
        Phase::Waiting => {
            frame.is_in_turns && frame.view.step > 0 && now < frame.stepped_at + TIME_TO_THINK
        }
        Phase::Ready(_) | Phase::Paused | Phase::Over => false,
    }
}
