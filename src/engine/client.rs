//! Defines how the window talks to the engine, and a client for tests that needs no threads.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use super::Session;
use super::jobs::JobRunner;
use super::protocol::{Command, EngineOutput, Frame, Job, Opening};
use crate::clock::Moment;

/// The window's connection to a session and a job runner, whether they are in threads or in
/// Workers.
pub trait Client {
    fn send(&self, command: Command);

    /// Starts a job, which replaces any older job of the same kind.
    fn submit(&self, job: Job);

    /// Takes all that has come from the engine since the last call.
    fn news(&self) -> EngineOutput;

    /// Waits until there is news, or for `longest` at the most. Returns whether there is news.
    fn wait(&self, longest: Duration) -> bool;

    /// The time by the clock that the moments in frames refer to.
    fn now(&self) -> Moment;
}

/// A client that runs the engine in its caller's thread, on a clock that moves only when it is told
/// to. Its clones share one engine.
#[derive(Clone)]
pub struct DirectClient(Rc<RefCell<DirectEngine>>);

struct DirectEngine {
    session: Session,
    jobs: JobRunner,
    news: EngineOutput,
    now: Moment,
}

impl DirectClient {
    pub fn start(opening: Opening) -> (Self, Frame) {
        let now = Moment::default();
        let session = Session::open(opening, now);
        let frame = session.frame();
        let client = Self(Rc::new(RefCell::new(DirectEngine {
            session,
            jobs: JobRunner::default(),
            news: EngineOutput::default(),
            now,
        })));
        client.pass(Duration::ZERO);
        (client, frame)
    }

    /// Moves the clock on, and wakes the session whenever it asks to be woken.
    pub fn pass(&self, time: Duration) {
        let engine = &mut *self.0.borrow_mut();
        let end = engine.now + time;
        while let Some(due) = engine.session.due()
            && due <= end
        {
            engine.now = engine.now.max(due);
            engine.session.tick(engine.now);
        }
        engine.now = end;
        engine.news.add(engine.session.take_news());
    }

    pub fn frame(&self) -> Frame {
        self.0.borrow().session.frame()
    }

    /// Runs every job to its end. Jobs do no work until this is called.
    pub fn finish_jobs(&self) {
        let engine = &mut *self.0.borrow_mut();
        while engine.jobs.is_busy() {
            engine.news.results.extend(engine.jobs.tick());
        }
    }
}

impl Client for DirectClient {
    fn send(&self, command: Command) {
        let now = self.now();
        self.0.borrow_mut().session.handle(command, now);
        self.pass(Duration::ZERO);
    }

    fn submit(&self, job: Job) {
        self.0.borrow_mut().jobs.submit(job);
    }

    fn news(&self) -> EngineOutput {
        std::mem::take(&mut self.0.borrow_mut().news)
    }

    fn wait(&self, _longest: Duration) -> bool {
        !self.0.borrow().news.is_empty()
    }

    fn now(&self) -> Moment {
        self.0.borrow().now
    }
}
