//! LEGACY: the old entry points, until the window has moved to `Client`.
use super::{Client, Journal, Remote, ThreadClient, protocol};
use crate::game::Cause;
use crate::problem::Problem;
use std::cell::RefCell;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

#[derive(Debug, Default)]
pub struct Runs(pub Vec<crate::rules::Definition>);
impl PartialEq for Runs {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}
impl std::ops::Deref for Runs {
    type Target = [crate::rules::Definition];
    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

pub mod session {
    pub use crate::engine::protocol::{Command, GameResult, Options};
    use crate::engine::{Journal, Milestone, View, WhatIf, protocol};
    use crate::{
        clock::Moment,
        game::{Event, Turns},
        problem::Problem,
        source::Version,
    };
    use std::sync::Arc;
    use std::time::{Duration, Instant};
    pub struct Session(pub protocol::Opening);
    impl Session {
        pub fn new(version: Version, options: Options, _: Instant) -> Self {
            Self(protocol::Opening::Play { version, options })
        }
    }
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Phase {
        Waiting,
        Ready(Instant),
        Playing,
        Paused,
        Over,
    }
    pub enum Notice {
        Began,
        Happened(Event),
        Saved(Vec<String>),
        Problem(Problem),
        Finished(GameResult),
        Left(Journal),
    }
    #[derive(Clone, Debug)]
    pub struct Frame {
        pub view: Arc<View>,
        pub glided_from: Option<Arc<View>>,
        pub stepped_at: Instant,
        pub step_time: Duration,
        pub phase: Phase,
        pub next_turns: Turns,
        pub files: Arc<Version>,
        pub good: Arc<Version>,
        pub before: Option<Arc<Version>>,
        pub problem: Option<Problem>,
        pub warning: Option<Problem>,
        pub last_step: u64,
        pub milestones: Arc<Vec<(u64, Milestone)>>,
        pub what_if: Option<Arc<WhatIf>>,
        pub plays_itself: bool,
        pub is_slow: bool,
        pub is_practice: bool,
        pub is_replay: bool,
    }
    fn instant(moment: Moment) -> Instant {
        Instant::now() + moment.since(Moment::now()) - moment.elapsed()
    }
    impl From<protocol::Frame> for Frame {
        fn from(f: protocol::Frame) -> Self {
            Self {
                view: f.view,
                glided_from: f.glided_from,
                stepped_at: instant(f.stepped_at),
                step_time: f.step_time,
                phase: match f.phase {
                    protocol::Phase::Waiting => Phase::Waiting,
                    protocol::Phase::Ready(at) => Phase::Ready(instant(at)),
                    protocol::Phase::Playing => Phase::Playing,
                    protocol::Phase::Paused => Phase::Paused,
                    protocol::Phase::Over => Phase::Over,
                },
                next_turns: f.next_turns,
                files: f.files.version,
                good: f.good.version,
                before: f.before.map(|b| b.version),
                problem: f.problem,
                warning: f.warning,
                last_step: f.last_step,
                milestones: f.milestones,
                what_if: f.what_if,
                plays_itself: f.plays_itself,
                is_slow: f.is_slow,
                is_practice: f.is_practice,
                is_replay: f.is_replay,
            }
        }
    }
}

pub struct Worker {
    pub remote: Remote,
    client: ThreadClient,
    held: RefCell<protocol::News>,
}
impl Worker {
    pub fn start(
        make: impl FnOnce() -> Result<session::Session, Problem>,
    ) -> Result<(Self, session::Frame), Problem> {
        let (client, frame) = ThreadClient::start(make()?.0);
        Ok((
            Self {
                remote: client.remote(),
                client,
                held: RefCell::default(),
            },
            frame.into(),
        ))
    }
    pub fn wait(&self, longest: Duration) -> bool {
        !self.held.borrow().is_empty() || self.client.wait(longest)
    }
    pub fn news(&self) -> (Option<session::Frame>, Vec<session::Notice>) {
        let mut news = self.held.take();
        news.add(self.client.news());
        let notices = news.notices.into_iter().map(|notice| match notice {
            protocol::Notice::Began => session::Notice::Began,
            protocol::Notice::Happened(event) => session::Notice::Happened(event),
            protocol::Notice::Saved(changes) => session::Notice::Saved(changes),
            protocol::Notice::Problem(problem) | protocol::Notice::Warning(problem) => {
                session::Notice::Problem(problem)
            }
            protocol::Notice::Finished(result) => session::Notice::Finished(result),
            protocol::Notice::Journal(journal) => session::Notice::Left(journal),
        });
        (news.frame.map(Into::into), notices.collect())
    }
    pub fn ask_for_journal(&self) -> Receiver<Journal> {
        let (sender, receiver) = mpsc::channel();
        self.client.send(protocol::Command::AskForJournal);
        let start = Instant::now();
        while start.elapsed() < Duration::from_secs(5) {
            self.client.wait(Duration::from_millis(50));
            let news = self.client.news();
            let journal = news.notices.iter().find_map(|notice| match notice {
                protocol::Notice::Journal(journal) => Some(journal.clone()),
                _ => None,
            });
            self.held.borrow_mut().add(news);
            if let Some(journal) = journal {
                _ = sender.send(journal);
                break;
            }
        }
        receiver
    }
}

pub mod study {
    pub use crate::engine::jobs::Findings;
    use crate::engine::jobs::{Answer, Job, JobId, JobRunner, Task};
    use crate::source::Version;
    use std::sync::{Arc, mpsc};
    pub struct Study {
        pub versions: Vec<Arc<Version>>,
        pub top_score: i64,
        answer: mpsc::Receiver<Vec<Findings>>,
    }
    impl Study {
        pub fn start(versions: Vec<Arc<Version>>, top_score: i64) -> Self {
            let (sender, answer) = mpsc::channel();
            let task = Task::Compare {
                versions: versions.clone(),
                top_score,
            };
            _ = crate::engine::lua_thread().spawn(move || {
                let mut runner = JobRunner::default();
                runner.submit(Job { id: JobId(0), task });
                while runner.is_busy() {
                    if let Some(Answer::Comparison(found)) =
                        runner.tick().map(|result| result.answer)
                    {
                        _ = sender.send(found);
                    }
                }
            });
            Self {
                versions,
                top_score,
                answer,
            }
        }
        pub fn findings(&self) -> Option<Vec<Findings>> {
            self.answer.try_recv().ok()
        }
    }
}

pub mod replay_files {
    use crate::engine::{
        Journal,
        replay::{HEADING_BYTES, decode, encode, looks_like_replay},
    };
    use crate::{disk, limits};
    use std::{io, path::Path};
    pub fn write(journal: &Journal, path: &Path) -> Result<(), String> {
        check_target(path)?;
        let bytes = encode(journal).map_err(|error| error.sentence(path.display()))?;
        disk::replace(path, &bytes)
            .map_err(|error| format!("`{}` cannot be written: {}.", path.display(), error.kind()))
    }
    pub fn read(path: &Path) -> Result<Journal, String> {
        let name = path.display();
        let bytes =
            disk::read_start(path, limits::REPLAY_BYTES + 1).map_err(|error| {
                match error.kind() {
                    io::ErrorKind::NotFound => format!("There is no replay called `{name}`."),
                    kind => format!("`{name}` cannot be read: {kind}."),
                }
            })?;
        decode(&bytes).map_err(|error| error.sentence(name))
    }
    pub fn check_target(path: &Path) -> Result<(), String> {
        match disk::read_start(path, HEADING_BYTES) {
            Ok(bytes) if !bytes.is_empty() && !looks_like_replay(&bytes) => Err(format!(
                "`{}` is there already and is not a replay. Record to another name.",
                path.display()
            )),
            _ if !Path::new(".").join(path).parent().is_some_and(Path::is_dir) => Err(format!(
                "`{}` cannot be written: its folder does not exist.",
                path.display()
            )),
            _ => Ok(()),
        }
    }
}
impl super::SnakeView {
    /// How it died, to follow "The snake".
    pub fn fate(&self) -> Option<String> {
        Some(match self.cause_of_death.as_ref()? {
            Cause::Edge => "hit the wall".into(),
            Cause::Tile(name) if &**name == "wall" => "hit the wall".into(),
            Cause::OwnBody => "bit its own body".into(),
            Cause::OtherSnake => "ran into a snake".into(),
            cause => format!("died: {}", crate::text::one_line(cause.word(), 40)),
        })
    }
}
