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
        }
    }

    pub fn files(&self) -> &SharedVersion {
        &self.files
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
        if !self.echoes.absorb(&version, now) {
            self.offer(version);
        }
    }

    pub fn hear_of_edit(&mut self, version: Version, now: Moment) {
        self.echoes.expect(version.clone(), now);
        self.offer(version);
    }

    pub fn was_just_edited(&self, now: Moment) -> bool {
        self.echoes.is_listening(now)
    }

    /// Whoever saved may not have heard yet of the latest choice in a menu, or of other rules.
    fn offer(&mut self, version: Version) {
        let newest = self.newest();
        let version = Version {
            added: newest.added.clone(),
            muted: newest.muted.clone(),
            ..version
        };
        if version.main.origin == newest.main.origin && version != *newest {
            self.unloaded = Some(version);
        }
    }

    pub fn adopt(&mut self, version: Version) {
        self.unloaded = Some(version);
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
        if version.fingerprint() != self.good.fingerprint() {
            self.before = Some(self.good.clone());
        }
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
