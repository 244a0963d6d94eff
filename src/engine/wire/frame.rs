//! A frame on the wire. Its parts must be unpacked in the order in which they were packed.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::WireError;
use super::recent::{Part, Recent};
use super::view::{ViewParts, WireView};
use crate::clock::Moment;
use crate::engine::protocol::{Frame, Milestone, Phase, Progress, RevisionNumber};
use crate::engine::{Future, SharedVersion, VersionId, WhatIf};
use crate::game::{Segment, Turns};
use crate::problem::Problem;
use crate::source::Version;

#[derive(Serialize, Deserialize)]
pub struct WireFrame {
    view: Part<WireView>,
    glided_from: Option<Part<WireView>>,
    what_if: Option<WireWhatIf>,
    revision: Option<RevisionNumber>,
    files: WireVersion,
    good: WireVersion,
    before: Option<WireVersion>,
    milestones: Part<Arc<Vec<(u64, Milestone)>>>,
    stepped_at: Moment,
    step_time: Duration,
    phase: Phase,
    next_turns: Turns,
    problem: Option<Problem>,
    warning: Option<Problem>,
    last_step: u64,
    busy: Option<Progress>,
    differs_from: Option<u64>,
    plays_itself: bool,
    is_in_turns: bool,
    is_slow: bool,
    is_practice: bool,
    is_replay: bool,
}

#[derive(Serialize, Deserialize)]
struct WireVersion {
    id: VersionId,
    version: Part<Arc<Version>>,
}

#[derive(Serialize, Deserialize)]
struct WireWhatIf {
    now: Part<WireView>,
    old: WireFuture,
    new: WireFuture,
}

#[derive(Serialize, Deserialize)]
struct WireFuture {
    trail: Vec<Segment>,
    last: Part<WireView>,
}

#[derive(Default)]
pub struct FrameParts {
    views: ViewParts,
    versions: Recent<Version>,
    milestones: Recent<Vec<(u64, Milestone)>>,
}

impl FrameParts {
    pub fn pack(&mut self, frame: Frame) -> WireFrame {
        WireFrame {
            view: self.views.pack(&frame.view),
            glided_from: frame.glided_from.map(|view| self.views.pack(&view)),
            what_if: frame.what_if.map(|what_if| self.pack_what_if(&what_if)),
            revision: frame.revision,
            files: self.pack_version(&frame.files),
            good: self.pack_version(&frame.good),
            before: frame.before.map(|before| self.pack_version(&before)),
            milestones: self.milestones.pack(&frame.milestones),
            stepped_at: frame.stepped_at,
            step_time: frame.step_time,
            phase: frame.phase,
            next_turns: frame.next_turns,
            problem: frame.problem,
            warning: frame.warning,
            last_step: frame.last_step,
            busy: frame.busy,
            differs_from: frame.differs_from,
            plays_itself: frame.plays_itself,
            is_in_turns: frame.is_in_turns,
            is_slow: frame.is_slow,
            is_practice: frame.is_practice,
            is_replay: frame.is_replay,
        }
    }

    pub fn unpack(&mut self, frame: WireFrame) -> Result<Frame, WireError> {
        let view = self.views.unpack(frame.view)?;
        let glided_from = frame.glided_from.map(|view| self.views.unpack(view));
        let what_if = frame.what_if.map(|what_if| self.unpack_what_if(what_if));
        let files = self.unpack_version(frame.files)?;
        let good = self.unpack_version(frame.good)?;
        let before = frame.before.map(|before| self.unpack_version(before));
        Ok(Frame {
            view,
            glided_from: glided_from.transpose()?,
            what_if: what_if.transpose()?,
            revision: frame.revision,
            files,
            good,
            before: before.transpose()?,
            milestones: self.milestones.unpack(frame.milestones)?,
            stepped_at: frame.stepped_at,
            step_time: frame.step_time,
            phase: frame.phase,
            next_turns: frame.next_turns,
            problem: frame.problem,
            warning: frame.warning,
            last_step: frame.last_step,
            busy: frame.busy,
            differs_from: frame.differs_from,
            plays_itself: frame.plays_itself,
            is_in_turns: frame.is_in_turns,
            is_slow: frame.is_slow,
            is_practice: frame.is_practice,
            is_replay: frame.is_replay,
        })
    }

    fn pack_version(&mut self, shared: &SharedVersion) -> WireVersion {
        WireVersion {
            id: shared.id,
            version: self.versions.pack(&shared.version),
        }
    }

    fn unpack_version(&mut self, packed: WireVersion) -> Result<SharedVersion, WireError> {
        Ok(SharedVersion {
            id: packed.id,
            version: self.versions.unpack(packed.version)?,
        })
    }

    fn pack_what_if(&mut self, what_if: &WhatIf) -> WireWhatIf {
        WireWhatIf {
            now: self.views.pack(&what_if.now),
            old: self.pack_future(&what_if.old),
            new: self.pack_future(&what_if.new),
        }
    }

    fn unpack_what_if(&mut self, packed: WireWhatIf) -> Result<Arc<WhatIf>, WireError> {
        Ok(Arc::new(WhatIf {
            now: self.views.unpack(packed.now)?,
            old: self.unpack_future(packed.old)?,
            new: self.unpack_future(packed.new)?,
        }))
    }

    fn pack_future(&mut self, future: &Future) -> WireFuture {
        WireFuture {
            trail: future.trail.clone(),
            last: self.views.pack(&future.last),
        }
    }

    fn unpack_future(&mut self, packed: WireFuture) -> Result<Future, WireError> {
        Ok(Future {
            trail: packed.trail,
            last: self.views.unpack(packed.last)?,
        })
    }
}
