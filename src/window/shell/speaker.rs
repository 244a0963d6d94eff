//! The sound device. With none, nothing happens.

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::Duration;

use maudio::MaResult;
use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

use crate::window::sound::{Mixer, Sound};

/// An open device keeps a laptop awake, and may not work after a sleep. So it is opened for a
/// sound, and closed when there has been none for this long.
const QUIET_TIME: Duration = Duration::from_secs(30);
const MAX_WAITING: usize = 4;

/// A handle on the thread that plays sounds on the computer's sound device.
pub struct Speaker(SyncSender<Sound>);

impl Speaker {
    /// Opening a device can take a while, so it happens on a thread of its own.
    pub fn open() -> Self {
        let (sender, sounds) = mpsc::sync_channel(MAX_WAITING);
        std::thread::spawn(move || serve(&sounds));
        Self(sender)
    }

    pub fn play(&self, sound: Sound) {
        _ = self.0.try_send(sound);
    }
}

fn serve(sounds: &Receiver<Sound>) {
    while let Ok(first) = sounds.recv() {
        if play_until_quiet(first, sounds).is_err() {
            // There is no device, so none is looked for again until the next spell of sounds.
            while sounds.recv_timeout(QUIET_TIME).is_ok() {}
        }
    }
}

fn play_until_quiet(first: Sound, sounds: &Receiver<Sound>) -> MaResult<()> {
    let mut backends = vec![Backend::Wasapi, Backend::CoreAudio, Backend::PulseAudio];
    // ALSA complains on standard error if it is asked for a sound card that is not there.
    if has_alsa_card() {
        backends.push(Backend::Alsa);
    }
    let context = ContextBuilder::new().preferred_backends(backends).build()?;
    let (to_mixer, for_mixer) = mpsc::sync_channel(MAX_WAITING);
    let mut mixer = Mixer::default();
    mixer.add(first);
    let mut builder = DeviceBuilder::playback().f32();
    let mut device = builder
        .context(&context)
        .playback_channels(1)
        .sample_rate(SampleRate::Sr48000)
        .with_callback(move |_, samples| {
            for sound in for_mixer.try_iter() {
                mixer.add(sound);
            }
            mixer.fill(samples);
        })?;
    device.device_start()?;
    while let Ok(sound) = sounds.recv_timeout(QUIET_TIME) {
        _ = to_mixer.try_send(sound);
    }
    Ok(())
}

fn has_alsa_card() -> bool {
    let Ok(devices) = std::fs::read_dir("/dev/snd") else {
        return false;
    };
    let mut names = devices.flatten().map(|device| device.file_name());
    names.any(|name| name.to_string_lossy().starts_with("pcm"))
}
