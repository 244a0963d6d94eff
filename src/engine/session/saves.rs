//! New versions of the rules, from a save or from the mod menu.

use std::sync::Arc;
use std::time::Instant;

use super::{Notice, Phase, Session};
use crate::engine::Milestone;
use crate::rules::Refusal;
use crate::source::Version;

impl Session {
    fn newest_files(&self) -> &Version {
        self.unloaded.as_ref().unwrap_or(&self.files)
    }

    /// The watcher may not have heard yet of the latest choice in a menu, or that a save has loaded.
    pub(super) fn saved(&mut self, version: Version) {
        let newest = self.newest_files();
        let version = Version {
            added: newest.added.clone(),
            muted: newest.muted.clone(),
            ..version
        };
        if version.main.origin == newest.main.origin && version != *newest {
            self.unloaded = Some(Arc::new(version));
        }
    }

    pub(super) fn switch_mod(&mut self, name: &str) {
        if self.is_replay {
            return;
        }
        let mut version = self.newest_files().clone();
        if version.has_mod(name) {
            version.added.retain(|it| it != name);
            version.muted.insert(name.into());
        } else {
            version.muted.remove(name);
            version.added.push(name.into());
        }
        self.unloaded = Some(Arc::new(version));
    }

    pub(super) fn load(&mut self, version: &Arc<Version>, now: Instant) {
        let changes = match self.game.save(version) {
            Ok(changes) => changes,
            Err(refusal) => return self.refuse(*refusal),
        };
        self.problem = None;
        self.accept_version();
        self.notices.push(Notice::Saved(changes));
        let (view, was) = (self.game.view(), self.latest.clone());
        if view.step > 0 {
            self.history.mark(view.step, Milestone::Save);
        }
        if view.step == 0 || (view.width, view.height) != (was.width, was.height) {
            self.glided_from = None;
        }
        self.show(view);
        self.what_if_due = self.cursor.map(|_| now);
        let has_bot_to_start = self.phase == Phase::Waiting && self.plays_itself();
        if std::mem::take(&mut self.is_stuck) && self.phase == Phase::Paused || has_bot_to_start {
            self.phase = Phase::Ready(now);
        }
    }

    /// Notes that the game's version is the good one.
    pub(super) fn accept_version(&mut self) {
        let version = self.game.script().version();
        if version.fingerprint() != self.good.fingerprint() {
            self.before = Some(self.good.clone());
        }
        if self.problem.is_none() {
            self.files = version.clone();
        }
        self.good = version;
        self.look_for_warning();
    }

    pub(super) fn refuse(&mut self, refusal: Refusal) {
        self.notices
            .extend(refusal.printed.into_iter().map(Notice::Happened));
        self.files = refusal.version;
        self.report(refusal.problem);
    }

    pub(super) fn look_for_warning(&mut self) {
        let warning = self.game.script().warning();
        if warning != self.warning {
            self.notices.extend(warning.clone().map(Notice::Problem));
        }
        self.warning = warning;
    }
}
