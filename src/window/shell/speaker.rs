//! The sound device. With none, nothing happens.

use std::sync::mpsc::{self, Receiver, SyncSender};

use maudio::MaResult;
use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

use crate::window::sound::{Mixer, Sound};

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
    let mut backends = vec![Backend::Wasapi, Backend::CoreAudio, Backend::PulseAudio];
    // ALSA complains on standard error if it is asked for a sound card that is not there.
    if has_alsa_card() {
        backends.push(Backend::Alsa);
    }
    let context = ContextBuilder::new().preferred_backends(backends).build()?;
    let mut mixer = Mixer::default();
    let mut builder = DeviceBuilder::playback().f32();
    let mut device = builder
        .context(&context)
        .playback_channels(1)
        .sample_rate(SampleRate::Sr48000)
        .with_callback(move |_, samples| {
            for sound in sounds.try_iter() {
                mixer.add(sound);
            }
            mixer.fill(samples);
        })?;
    device.device_start()?;
    loop {
        std::thread::park();
    }
}

fn has_alsa_card() -> bool {
    let Ok(devices) = std::fs::read_dir("/dev/snd") else {
        return false;
    };
    let mut names = devices.flatten().map(|device| device.file_name());
    names.any(|name| name.to_string_lossy().starts_with("pcm"))
}
