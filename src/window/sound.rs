//! Short sounds, made from sine waves as they play.

use std::f32::consts::TAU;

const SAMPLES_A_SECOND: f32 = 48_000.0;
const MOST_NOTES: usize = 24;
const VOLUME: f32 = 0.16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sound {
    /// A higher rank rings higher.
    Meal(usize),
    Message,
    Death,
    Triumph,
    Saved,
    Problem,
}

struct Tune {
    /// In semitones from middle A.
    pitches: Vec<i32>,
    /// The seconds between notes, and how long each rings.
    gap: f32,
    ring: f32,
}

impl Sound {
    /// The whole of it, for a shell that does its own mixing.
    pub fn samples(self) -> Vec<f32> {
        let mut mixer = Mixer::default();
        mixer.add(self);
        let mut samples = Vec::new();
        while !mixer.0.is_empty() {
            let mut piece = [0.0; 1024];
            mixer.fill(&mut piece);
            samples.extend(piece);
        }
        samples
    }

    fn tune(self) -> Tune {
        let tune = |pitches, gap, ring| Tune { pitches, gap, ring };
        match self {
            Self::Meal(rank) => {
                let rise = 2 * rank.min(6) as i32;
                tune(vec![3 + rise, 10 + rise], 0.05, 0.14)
            }
            Self::Message => tune(vec![10, 15, 19], 0.08, 0.25),
            Self::Death => tune(vec![-7, -11, -14, -19], 0.08, 0.25),
            Self::Triumph => tune(vec![3, 7, 10, 15, 19, 22], 0.09, 0.4),
            Self::Saved => tune(vec![15, 22], 0.04, 0.08),
            Self::Problem => tune(vec![-9, -9], 0.12, 0.1),
        }
    }
}

struct Note {
    hertz: f32,
    /// In seconds. Negative until it starts.
    age: f32,
    ring: f32,
}

impl Note {
    /// It fades in and out, because a wave that starts or stops at once clicks.
    fn next_sample(&mut self) -> f32 {
        self.age += 1.0 / SAMPLES_A_SECOND;
        let fade_in = (self.age / 0.004).clamp(0.0, 1.0);
        let fade_out = (1.0 - self.age / self.ring).clamp(0.0, 1.0).powi(2);
        let phase = TAU * self.hertz * self.age;
        fade_in * fade_out * (phase.sin() + 0.25 * (2.0 * phase).sin())
    }
}

/// The notes that are ringing.
#[derive(Default)]
pub struct Mixer(Vec<Note>);

impl Mixer {
    pub fn add(&mut self, sound: Sound) {
        let tune = sound.tune();
        for (position, &pitch) in tune.pitches.iter().enumerate() {
            self.0.push(Note {
                hertz: 440.0 * (pitch as f32 / 12.0).exp2(),
                age: -tune.gap * position as f32,
                ring: tune.ring,
            });
        }
        self.0.truncate(MOST_NOTES);
    }

    pub fn fill(&mut self, samples: &mut [f32]) {
        for sample in samples {
            let sum: f32 = self.0.iter_mut().map(Note::next_sample).sum();
            *sample = (VOLUME * sum).tanh();
        }
        self.0.retain(|note| note.age < note.ring);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sounds_are_short_audible_and_free_of_clicks() {
        for sound in [
            Sound::Meal(1),
            Sound::Meal(999),
            Sound::Message,
            Sound::Death,
            Sound::Triumph,
            Sound::Saved,
            Sound::Problem,
        ] {
            let mut mixer = Mixer::default();
            let mut second = vec![0.0; SAMPLES_A_SECOND as usize];
            mixer.add(sound);
            mixer.fill(&mut second);

            let loudest = second.iter().copied().fold(0.0, f32::max);
            let is_smooth = |pair: &[f32]| (pair[1] - pair[0]).abs() < 0.15;
            assert!(mixer.0.is_empty());
            assert!((0.1..0.6).contains(&loudest));
            assert!(second.windows(2).all(is_smooth));
        }
    }
}
