//! The window's end of the protocol.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use super::Session;
use super::jobs::JobRunner;
use super::protocol::{Command, Frame, Job, News, Opening};
use crate::clock::Moment;

/// A way to a session and to a runner of jobs, wherever they run.
pub trait Client {
    fn send(&self, command: Command);

    /// Takes the place of any older job of the same kind.
    fn submit(&self, job: Job);

    fn news(&self) -> News;

    /// Returns early when there is news, and says whether there is.
    fn wait(&self, longest: Duration) -> bool;

    /// The clock that the moments in frames go by.
    fn now(&self) -> Moment;
}

/// Runs the engine in its caller's thread, on a clock that moves only when it is told to.
/// A clone is another way to the same engine.
#[derive(Clone)]
pub struct DirectClient(Rc<RefCell<DirectEngine>>);

struct DirectEngine {
    session: Session,
    jobs: JobRunner,
    news: News,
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
            news: News::default(),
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

    /// Jobs do no work until this is called.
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

    fn news(&self) -> News {
        std::mem::take(&mut self.0.borrow_mut().news)
    }

    fn wait(&self, _longest: Duration) -> bool {
        !self.0.borrow().news.is_empty()
    }

    fn now(&self) -> Moment {
        self.0.borrow().now
    }
}
