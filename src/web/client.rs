//! Connects the window to the two Workers, and restarts the work of one that has died.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use serde::Serialize;

use super::checkpoint::Checkpoint;
use super::host;
use super::messages::{FromPage, ToWorker, WorkerRole};
use crate::clock::Moment;
use crate::engine::protocol::{Command, EngineOutput, Frame, Job, Notice, Opening, PlayOptions};
use crate::engine::wire::{self, NewsReader};
use crate::engine::{Client, Journal, Recovery};
use crate::source::Version;

const SAME_MODULE: &str = "the page and its Workers are one module";

/// The page's client, which reaches the session and the jobs in two Web Workers. Its clones share
/// those Workers.
#[derive(Clone, Default)]
pub struct WorkerClient(Rc<RefCell<WorkerLink>>);

#[derive(Default)]
struct WorkerLink {
    news: EngineOutput,
    session_reader: NewsReader,
    jobs_reader: NewsReader,
    /// The session's last journal and frame, from which a new Worker can resume.
    journal: Option<Journal>,
    frame: Option<Frame>,
    /// How often the session's Worker has died since the user last did anything.
    deaths: u32,
    /// The newest job of each kind. Each gets one more try if its Worker dies.
    jobs: Vec<Job>,
}

impl WorkerClient {
    pub fn open(&self, version: Version) {
        let options = PlayOptions::default();
        post(
            WorkerRole::Session,
            ToWorker::Opening,
            &Opening::Play { version, options },
        );
    }

    pub fn newest_frame(&self) -> Option<Frame> {
        self.0.borrow().frame.clone()
    }

    pub fn rules_take_tab(&self) -> bool {
        let link = self.0.borrow();
        let frame = link.frame.as_ref().filter(|frame| !frame.is_replay);
        let snakes = frame
            .iter()
            .flat_map(|frame| frame.view.settings.snakes.iter());
        let mut bindings = snakes.flat_map(|snake| snake.keys.iter());
        bindings.any(|binding| binding.key.name() == "Tab")
    }

    pub fn take_in_news(&self, from: WorkerRole, bytes: &[u8]) {
        let link = &mut *self.0.borrow_mut();
        let reader = match from {
            WorkerRole::Session => &mut link.session_reader,
            WorkerRole::Jobs => &mut link.jobs_reader,
        };
        let news = reader.read(bytes).expect(SAME_MODULE);
        if news.frame.is_some() {
            link.frame = news.frame.clone();
        }
        link.news.add(news);
    }

    pub fn take_in_checkpoint(&self, bytes: &[u8]) {
        let checkpoint: Checkpoint = wire::from_bytes(bytes).expect(SAME_MODULE);
        checkpoint.apply_to(&mut self.0.borrow_mut().journal);
    }

    pub fn restart_jobs(&self) {
        let link = &mut *self.0.borrow_mut();
        link.jobs_reader = NewsReader::default();
        for job in link.jobs.drain(..) {
            post(WorkerRole::Jobs, ToWorker::Job, &job);
        }
    }

    pub fn restart_session(&self) {
        let link = &mut *self.0.borrow_mut();
        link.session_reader = NewsReader::default();
        link.deaths += 1;
        let last_known = link.journal.take().zip(link.frame.as_ref());
        let (recovery, opening) = Recovery::plan(link.deaths, last_known);
        post(WorkerRole::Session, ToWorker::Opening, &opening);
        link.news.notices.push(Notice::Recovered(recovery));
    }
}

fn post(role: WorkerRole, message: ToWorker, body: &impl Serialize) {
    let bytes = wire::to_bytes(body).expect("every path in a browser is Unicode");
    host::post_with_body(&FromPage::ToWorker { role, message }, &bytes);
}

impl Client for WorkerClient {
    fn send(&self, command: Command) {
        if command.is_from_user() {
            self.0.borrow_mut().deaths = 0;
        }
        post(WorkerRole::Session, ToWorker::Command, &command);
    }

    fn submit(&self, job: Job) {
        post(WorkerRole::Jobs, ToWorker::Job, &job);
        let jobs = &mut self.0.borrow_mut().jobs;
        jobs.retain(|older| older.task.kind() != job.task.kind());
        jobs.push(job);
    }

    fn news(&self) -> EngineOutput {
        std::mem::take(&mut self.0.borrow_mut().news)
    }

    /// A page cannot wait. It is drawn again when news comes.
    fn wait(&self, _longest: Duration) -> bool {
        !self.0.borrow().news.is_empty()
    }

    fn now(&self) -> Moment {
        Moment::now()
    }
}
