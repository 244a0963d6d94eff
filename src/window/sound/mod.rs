//! Short sounds: the game's own, and those that a script plays. Each is a few notes.

mod mixer;
mod music;

use std::time::Duration;

pub use mixer::Mixer;
use mixer::{MixerNote, Timbre};
pub use music::MusicPlayer;

use crate::game::{self, Jingle, Tune};

/// The seconds from one note of a script's tune to the next.
const BEAT: f32 = 0.15;
const MIDDLE_A: i32 = 69;

/// A short sound that the window plays: one of its own, or a script's tune.
#[derive(Clone, Debug, PartialEq)]
pub enum Sound {
    /// A meal, with the food's rank. A higher rank rings higher.
    Meal(usize),
    Message,
    Death,
    Triumph,
    Saved,
    Problem,
    Played(Tune),
    /// One note of `rules.music`, which is to start after this delay.
    Music {
        pitch: u8,
        delay: Duration,
    },
}

impl Sound {
    /// All the sound's samples, for a shell that does its own mixing.
    pub fn samples(self) -> Vec<f32> {
        let mut mixer = Mixer::default();
        mixer.add(self);
        let mut samples = Vec::new();
        while !mixer.is_silent() {
            let mut piece = [0.0; 1024];
            mixer.fill(&mut piece);
            samples.extend(piece);
        }
        samples
    }

    fn notes(&self) -> Vec<MixerNote> {
        let soft = |pitches: &[i32], gap, ring| run(Timbre::Soft, pitches, gap, ring);
        match self {
            Self::Meal(rank) => {
                let rise = 2 * *rank.min(&6) as i32;
                soft(&[3 + rise, 10 + rise], 0.05, 0.14)
            }
            Self::Message => soft(&[10, 15, 19], 0.08, 0.25),
            Self::Death => soft(&[-7, -11, -14, -19], 0.08, 0.25),
            Self::Triumph => soft(&[3, 7, 10, 15, 19, 22], 0.09, 0.4),
            Self::Saved => soft(&[15, 22], 0.04, 0.08),
            Self::Problem => soft(&[-9, -9], 0.12, 0.1),
            Self::Played(Tune::Jingle(jingle)) => jingle_notes(*jingle),
            Self::Played(Tune::Notes(notes)) => melody(notes),
            Self::Music { pitch, delay } => vec![steady(
                Timbre::Hum,
                i32::from(*pitch) - MIDDLE_A,
                delay.as_secs_f32(),
                0.4,
            )],
        }
    }
}

/// The sounds of one moment, each once. A script's take the place of those that the game would make.
pub fn without_clashes(sounds: Vec<Sound>) -> Vec<Sound> {
    let has_played = sounds.iter().any(|sound| matches!(sound, Sound::Played(_)));
    let mut kept = Vec::new();
    for sound in sounds {
        let gives_way = !matches!(
            sound,
            Sound::Played(_) | Sound::Music { .. } | Sound::Saved | Sound::Problem
        );
        let is_left_out = (has_played && gives_way) || kept.contains(&sound);
        if !is_left_out && kept.len() < crate::limits::TUNES {
            kept.push(sound);
        }
    }
    kept
}

fn jingle_notes(jingle: Jingle) -> Vec<MixerNote> {
    use Timbre::{Bell, Bright, Noise, Soft};
    match jingle {
        Jingle::Coin => vec![steady(Bright, 14, 0.0, 0.1), steady(Bright, 19, 0.07, 0.4)],
        Jingle::Pop => vec![slide(Soft, -2, 19, 0.09)],
        Jingle::Jump => vec![slide(Bright, -10, 14, 0.26)],
        Jingle::Laser => vec![slide(Bright, 22, -14, 0.22)],
        Jingle::Boom => vec![slide(Noise, 0, -36, 0.7), slide(Soft, -22, -42, 0.5)],
        Jingle::Hurt => vec![slide(Bright, -5, -20, 0.25), slide(Noise, 0, -12, 0.1)],
        Jingle::Power => run(Bright, &[-9, -2, 3, 7, 10, 15, 19], 0.05, 0.14),
        Jingle::Bell => vec![steady(Bell, 15, 0.0, 1.1)],
        Jingle::Tick => vec![slide(Soft, 17, 12, 0.035)],
        Jingle::Win => {
            let mut notes = run(Bright, &[3, 7, 10], 0.11, 0.2);
            notes.extend([steady(Bright, 15, 0.33, 0.8), steady(Soft, 7, 0.33, 0.8)]);
            notes
        }
        Jingle::Lose => {
            let mut notes = run(Bright, &[-2, -3, -4], 0.2, 0.3);
            notes.push(MixerNote {
                delay: 0.6,
                ..slide(Bright, -5, -7, 0.8)
            });
            notes
        }
    }
}

fn melody(written: &[game::Note]) -> Vec<MixerNote> {
    let mut notes = Vec::new();
    for (beat, &note) in written.iter().enumerate() {
        if let game::Note::Pitch(pitch) = note {
            let pitch = i32::from(pitch) - MIDDLE_A;
            notes.push(steady(Timbre::Soft, pitch, BEAT * beat as f32, 2.2 * BEAT));
        }
    }
    notes
}

/// Notes that start `gap` seconds apart.
fn run(timbre: Timbre, pitches: &[i32], gap: f32, ring: f32) -> Vec<MixerNote> {
    let note = |(position, &pitch)| steady(timbre, pitch, gap * position as f32, ring);
    pitches.iter().enumerate().map(note).collect()
}

fn steady(timbre: Timbre, pitch: i32, delay: f32, ring: f32) -> MixerNote {
    MixerNote {
        delay,
        ..slide(timbre, pitch, pitch, ring)
    }
}

fn slide(timbre: Timbre, from: i32, to: i32, ring: f32) -> MixerNote {
    MixerNote {
        timbre,
        pitches: [from as f32, to as f32],
        delay: 0.0,
        ring,
    }
}

#[cfg(test)]
mod tests {
    use super::mixer::SAMPLES_A_SECOND;
    use super::*;

    fn played(written: &str) -> Sound {
        Sound::Played(Tune::parse(written).unwrap())
    }

    #[test]
    fn sounds_are_short_audible_and_free_of_clicks() {
        let own = [
            Sound::Meal(1),
            Sound::Meal(999),
            Sound::Message,
            Sound::Death,
            Sound::Triumph,
            Sound::Saved,
            Sound::Problem,
        ];
        let jingles = Jingle::WORDS.iter().map(|word| played(word));
        for sound in own.into_iter().chain(jingles).chain([played("C1 - B8")]) {
            let samples = sound.clone().samples();

            let loudest = samples.iter().copied().fold(0.0, f32::max);
            let is_smooth = |pair: &[f32]| (pair[1] - pair[0]).abs() < 0.25;
            assert!(samples.len() as f32 <= 1.5 * SAMPLES_A_SECOND, "{sound:?}");
            assert!((0.1..0.6).contains(&loudest), "{sound:?}: {loudest}");
            assert!(samples.windows(2).all(is_smooth), "{sound:?}");
        }
    }

    #[test]
    fn a_note_has_its_pitch_and_a_rest_is_silent() {
        let samples = played("- A4").samples();
        let (rest, note) = samples.split_at((BEAT * SAMPLES_A_SECOND) as usize - 1);
        let quarter_second = &note[..SAMPLES_A_SECOND as usize / 4];
        let rises = |pair: &&[f32]| pair[0] < 0.0 && pair[1] >= 0.0;

        assert!(rest.iter().all(|&sample| sample == 0.0));
        assert!((109..=110).contains(&quarter_second.windows(2).filter(rises).count()));
    }

    #[test]
    fn a_scripts_sound_takes_the_place_of_the_meals() {
        let heard = without_clashes(vec![played("coin"), Sound::Meal(1), played("coin")]);
        assert_eq!(heard, [played("coin")]);
        assert_eq!(without_clashes(vec![Sound::Meal(1)]), [Sound::Meal(1)]);
    }
}
