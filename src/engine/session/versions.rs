//! The versions of the rules that a session knows: the newest, and the last ones that loaded.

use std::sync::Arc;

use super::echoes::Echoes;
use crate::clock::Moment;
use crate::engine::SharedVersion;
use crate::source::Version;

pub struct Versions {
    /// The files as they were when a load was last tried, good or bad.
    files: SharedVersion,
    /// The last version that loaded, and the different one before it.
    good: SharedVersion,
    before: Option<SharedVersion>,
    /// Saves that come faster than they load are skipped, all but the last.
    unloaded: Option<Version>,
    echoes: Echoes,
    tweak: Option<Tweak>,
}

/// How things stood before a value was dragged. However many versions play during the drag, it
/// counts as one save.
struct Tweak {
    saved: SharedVersion,
    good: SharedVersion,
    before: Option<SharedVersion>,
    /// Set once the version that ends it is waiting to load.
    ending: Option<Ending>,
}

#[derive(Clone, Copy, PartialEq)]
enum Ending {
    Saved,
    Dropped,
}

/// What a load has been, to the user.
pub enum Load {
    Save,
    /// With the rules that were playing before the drag.
    EndOfTweak(Arc<Version>),
    Unannounced,
}

impl Versions {
    pub fn new(good: Arc<Version>) -> Self {
        let good = SharedVersion::new(good);
        Self {
            files: good.clone(),
            good,
            before: None,
            unloaded: None,
            echoes: Echoes::default(),
            tweak: None,
        }
    }

    pub fn files(&self) -> &SharedVersion {
        &self.files
    }

    /// The files without any drag that is under way.
    pub fn saved(&self) -> &SharedVersion {
        self.tweak
            .as_ref()
            .map_or(&self.files, |tweak| &tweak.saved)
    }

    pub fn good(&self) -> &SharedVersion {
        &self.good
    }

    pub fn before(&self) -> Option<&SharedVersion> {
        self.before.as_ref()
    }

    pub fn newest(&self) -> &Version {
        self.unloaded.as_ref().unwrap_or(&self.files)
    }

    pub fn has_unloaded(&self) -> bool {
        self.unloaded.is_some()
    }

    pub fn take_unloaded(&mut self) -> Option<Arc<Version>> {
        self.unloaded.take().map(Arc::new)
    }

    pub fn hear_of_save(&mut self, version: Version, now: Moment) {
        if self.echoes.absorb(&version, now) {
            return;
        }
        let version = self.with_chosen_mods(version);
        match &mut self.tweak {
            // It loads when the drag ends.
            Some(tweak) if tweak.ending.is_none() => {
                tweak.saved = SharedVersion::new(Arc::new(version));
            }
            _ => self.offer(version),
        }
    }

    pub fn hear_of_edit(&mut self, version: Version, now: Moment) {
        self.echoes.expect(version.clone(), now);
        let version = self.with_chosen_mods(version);
        if self.tweak.is_some() {
            self.adopt(version);
        } else {
            self.offer(version);
        }
    }

    pub fn was_just_edited(&self, now: Moment) -> bool {
        self.echoes.is_listening(now)
    }

    /// Whoever saved may not have heard yet of the latest choice in a menu.
    fn with_chosen_mods(&self, version: Version) -> Version {
        let newest = self.newest();
        Version {
            added: newest.added.clone(),
            muted: newest.muted.clone(),
            ..version
        }
    }

    /// Whoever saved may not have heard yet that other rules are playing.
    fn offer(&mut self, version: Version) {
        let newest = self.newest();
        if version.main.origin == newest.main.origin && version != *newest {
            self.unloaded = Some(version);
        }
    }

    pub fn adopt(&mut self, version: Version) {
        self.unloaded = Some(version);
        if let Some(tweak) = &mut self.tweak {
            tweak.ending = Some(Ending::Saved);
        }
    }

    pub fn tweak(&mut self, version: Version) {
        let version = self.with_chosen_mods(version);
        if version.main.origin != self.newest().main.origin {
            return;
        }
        let waiting = self.unloaded.replace(version);
        let is_save_waiting = match &self.tweak {
            Some(tweak) => tweak.ending == Some(Ending::Saved),
            None => true,
        };
        let tweak = self.tweak.get_or_insert_with(|| Tweak {
            saved: self.files.clone(),
            good: self.good.clone(),
            before: self.before.clone(),
            ending: None,
        });
        tweak.ending = None;
        if is_save_waiting && let Some(saved) = waiting {
            tweak.saved = SharedVersion::new(Arc::new(saved));
        }
    }

    pub fn drop_tweak(&mut self) {
        if let Some(tweak) = &mut self.tweak
            && tweak.ending.is_none()
        {
            tweak.ending = Some(Ending::Dropped);
            self.unloaded = Some(Version::clone(&tweak.good.version));
        }
    }

    /// After a version has been accepted or refused.
    pub fn finish_load(&mut self) -> Load {
        if self.tweak.is_none() {
            return Load::Save;
        }
        let Some(tweak) = self.tweak.take_if(|tweak| tweak.ending.is_some()) else {
            return Load::Unannounced;
        };
        if tweak.ending == Some(Ending::Saved) {
            return Load::EndOfTweak(tweak.good.version);
        }
        if self.good.version == tweak.good.version {
            self.good = tweak.good;
            self.files = self.good.clone();
        }
        if tweak.saved.version != self.good.version {
            self.unloaded = Some(Version::clone(&tweak.saved.version));
            self.files = tweak.saved;
        }
        Load::Unannounced
    }

    pub fn switch_mod(&mut self, name: &str) {
        let mut version = self.newest().clone();
        if version.has_mod(name) {
            version.added.retain(|added| added != name);
            version.muted.insert(name.into());
        } else {
            version.muted.remove(name);
            version.added.push(name.into());
        }
        self.unloaded = Some(version);
    }

    /// This version has taken over.
    pub fn accept(&mut self, version: Arc<Version>) {
        let (good, before) = match &self.tweak {
            Some(tweak) => (&tweak.good, &tweak.before),
            None => (&self.good, &self.before),
        };
        self.before = if version.fingerprint() == good.fingerprint() {
            before.clone()
        } else {
            Some(good.clone())
        };
        self.good = SharedVersion::new(version);
        self.files = self.good.clone();
    }

    /// This version has not, and the good one plays on.
    pub fn refuse(&mut self, version: Arc<Version>) {
        self.files = SharedVersion::new(version);
    }

    /// The rules at some step of a recording.
    pub fn show_recorded(&mut self, version: &Arc<Version>) {
        if self.good.version != *version {
            self.good = SharedVersion::new(version.clone());
            self.files = self.good.clone();
        }
    }
}
