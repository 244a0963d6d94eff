//! Turns notes into samples as they play.

use std::f32::consts::TAU;

use super::Sound;
use crate::limits;

pub(super) const SAMPLES_A_SECOND: f32 = 48_000.0;
/// Room for the longest tune, and for other sounds while it plays.
const MAX_NOTES: usize = 2 * limits::NOTES;
const VOLUME: f32 = 0.16;

/// The kind of tone that a note is played with.
#[derive(Clone, Copy)]
pub enum Timbre {
    Soft,
    /// Like an old games console, with its sharp edge taken off.
    Bright,
    Bell,
    /// Quiet, to stay behind the other sounds.
    Hum,
    /// A rumble, whose depth is set by the note's pitch.
    Noise,
}

/// One note for the mixer to play: its tone, its pitch and its timing.
#[derive(Clone, Copy)]
pub struct MixerNote {
    pub timbre: Timbre,
    /// The pitches that the note slides from and to, in semitones from middle A.
    pub pitches: [f32; 2],
    /// The seconds until the note starts. `ring` is how many it then lasts.
    pub delay: f32,
    pub ring: f32,
}

struct Voice {
    note: MixerNote,
    /// The note's age in samples, which is negative until it starts.
    age: i32,
    /// The phase of the wave, in whole turns.
    phase: f32,
    /// The state of the noise: its last random number, and its last sample.
    dice: u32,
    rumble: f32,
}

impl Voice {
    fn new(note: MixerNote) -> Self {
        Self {
            note,
            age: -(note.delay * SAMPLES_A_SECOND) as i32,
            phase: 0.0,
            dice: 1,
            rumble: 0.0,
        }
    }

    fn seconds(&self) -> f32 {
        self.age as f32 / SAMPLES_A_SECOND
    }

    /// A note fades in and out, because a wave that starts or stops at once clicks.
    fn next_sample(&mut self) -> f32 {
        self.age += 1;
        let share = self.seconds() / self.note.ring;
        if !(0.0..1.0).contains(&share) {
            return 0.0;
        }
        let [from, to] = self.note.pitches;
        let hertz = 440.0 * (egui::lerp(from..=to, share) / 12.0).exp2();
        let fade_in = (self.seconds() / 0.004).min(1.0);
        let fade_out = (1.0 - share).powi(2);
        self.phase += hertz / SAMPLES_A_SECOND;
        fade_in * fade_out * self.wave(hertz, fade_out)
    }

    fn wave(&mut self, hertz: f32, strength: f32) -> f32 {
        let angle = TAU * self.phase;
        let overtone = |times: f32| (times * angle).sin();
        match self.note.timbre {
            Timbre::Soft => overtone(1.0) + 0.25 * overtone(2.0),
            Timbre::Bright => overtone(1.0) + 0.25 * overtone(3.0) + 0.08 * overtone(5.0),
            Timbre::Hum => 0.4 * overtone(1.0) + 0.12 * overtone(3.0),
            Timbre::Bell => {
                let clang = 0.4 * overtone(2.0) + 0.2 * overtone(2.76);
                overtone(1.0) + strength * clang
            }
            Timbre::Noise => {
                self.dice = self
                    .dice
                    .wrapping_mul(1_664_525)
                    .wrapping_add(1_013_904_223);
                let hiss = self.dice as i32 as f32 / i32::MAX as f32;
                let quickness = TAU * hertz / SAMPLES_A_SECOND;
                self.rumble += quickness * (hiss - self.rumble);
                // Smoothing makes the noise quieter, and this makes up for it.
                1.4 * self.rumble / quickness.sqrt()
            }
        }
    }
}

/// Mixes the notes that are ringing, or waiting to, into samples.
#[derive(Default)]
pub struct Mixer(Vec<Voice>);

impl Mixer {
    /// A sound that there is no room for is left out whole.
    pub fn add(&mut self, sound: Sound) {
        let notes = sound.notes();
        if self.0.len() + notes.len() <= MAX_NOTES {
            self.0.extend(notes.into_iter().map(Voice::new));
        }
    }

    /// Writes the next samples. However many sounds there are, their sum is bent into range, and
    /// never clips.
    pub fn fill(&mut self, samples: &mut [f32]) {
        for sample in samples {
            let sum: f32 = self.0.iter_mut().map(Voice::next_sample).sum();
            *sample = (VOLUME * sum).tanh();
        }
        self.0.retain(|voice| voice.seconds() < voice.note.ring);
    }

    pub(super) fn is_silent(&self) -> bool {
        self.0.is_empty()
    }
}
