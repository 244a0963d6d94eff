//! Short sounds, made from sine waves as they play. With no sound device, nothing happens.

use std::f32::consts::TAU;
use std::sync::mpsc::{self, Receiver, SyncSender};

use maudio::MaResult;
use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

const SAMPLES_A_SECOND: f32 = 48_000.0;
const MOST_NOTES: usize = 24;
const VOLUME: f32 = 0.16;

#[derive(Clone, Copy)]
pub enum Sound {
    /// A higher rank rings higher.
    Meal(usize),
    Message,
    Death,
    Triumph,
    Saved,
    Problem,
}

struct Note {
    hertz: f32,
    /// Negative until it starts.
    age: f32,
    seconds: f32,
}

impl Sound {
    fn notes(self) -> impl Iterator<Item = Note> {
        // Semitones from middle A, the time between notes, and how long each rings.
        let (tune, gap, seconds): (Vec<i32>, f32, f32) = match self {
            Self::Meal(rank) => (
                [3, 10].map(|it| it + 2 * rank.min(6) as i32).into(),
                0.05,
                0.14,
            ),
            Self::Message => (vec![10, 15, 19], 0.08, 0.25),
            Self::Death => (vec![-7, -11, -14, -19], 0.08, 0.25),
            Self::Triumph => (vec![3, 7, 10, 15, 19, 22], 0.09, 0.4),
            Self::Saved => (vec![15, 22], 0.04, 0.08),
            Self::Problem => (vec![-9, -9], 0.12, 0.1),
        };
        let note = move |(at, pitch): (usize, i32)| Note {
            hertz: 440.0 * (pitch as f32 / 12.0).exp2(),
            age: -gap * at as f32,
            seconds,
        };
        tune.into_iter().enumerate().map(note)
    }
}

impl Note {
    /// It fades in and out, because a wave that starts or stops at once clicks.
    fn next_sample(&mut self) -> f32 {
        self.age += 1.0 / SAMPLES_A_SECOND;
        let loudness = (self.age / 0.004).clamp(0.0, 1.0)
            * (1.0 - self.age / self.seconds).clamp(0.0, 1.0).powi(2);
        let phase = TAU * self.hertz * self.age;
        loudness * (phase.sin() + 0.25 * (2.0 * phase).sin())
    }
}

fn mix(notes: &mut Vec<Note>, out: &mut [f32]) {
    for sample in out {
        *sample = (VOLUME * notes.iter_mut().map(Note::next_sample).sum::<f32>()).tanh();
    }
    notes.retain(|note| note.age < note.seconds);
}

pub struct Speaker(SyncSender<Sound>);

impl Speaker {
    /// Opening a device can take a while, so it happens on a thread of its own.
    pub fn open() -> Self {
        let (sender, sounds) = mpsc::sync_channel(4);
        std::thread::spawn(|| serve(sounds));
        Self(sender)
    }

    pub fn play(&self, sound: Sound) {
        _ = self.0.try_send(sound);
    }
}

fn serve(sounds: Receiver<Sound>) -> MaResult<()> {
    // ALSA complains on standard error if it is asked for a sound card that is not there.
    let mut devices = std::fs::read_dir("/dev/snd")
        .into_iter()
        .flatten()
        .flatten();
    let alsa = devices
        .any(|it| it.file_name().to_string_lossy().starts_with("pcm"))
        .then_some(Backend::Alsa);
    let backends = [Backend::Wasapi, Backend::CoreAudio, Backend::PulseAudio]
        .into_iter()
        .chain(alsa);
    let context = ContextBuilder::new().preferred_backends(backends).build()?;
    let mut notes = Vec::new();
    let mut builder = DeviceBuilder::playback().f32();
    let mut device = builder
        .context(&context)
        .playback_channels(1)
        .sample_rate(SampleRate::Sr48000)
        .with_callback(move |_, out| {
            notes.extend(sounds.try_iter().flat_map(Sound::notes));
            notes.truncate(MOST_NOTES);
            mix(&mut notes, out);
        })?;
    device.device_start()?;
    loop {
        std::thread::park();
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
            let (mut notes, mut second) = (
                sound.notes().collect(),
                vec![0.0; SAMPLES_A_SECOND as usize],
            );
            mix(&mut notes, &mut second);
            assert!(notes.is_empty());
            assert!((0.1..0.6).contains(&second.iter().copied().fold(0.0, f32::max)));
            assert!(
                second
                    .windows(2)
                    .all(|pair| (pair[1] - pair[0]).abs() < 0.15)
            );
        }
    }
}
