//! Runs a session on its own thread, so that the window never waits for Lua and the game's pace
//! owes nothing to the frame rate.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Condvar, Mutex};
use std::time::{Duration, Instant};

use super::session::{Command, Frame, Notice, Session};
use super::{Journal, lua_thread};
use crate::problem::Problem;

/// A window that is not drawing must not make notices pile up.
const NOTICES_KEPT: usize = 20_000;
const POISONED: &str = "the game's thread has crashed";

enum Request {
    Do(Command),
    Journal(Sender<Journal>),
}

#[derive(Default)]
struct Mailbox {
    frame: Option<Frame>,
    notices: Vec<Notice>,
}

/// Sends commands from any thread.
#[derive(Clone)]
pub struct Remote(Sender<Request>);

pub struct Worker {
    pub remote: Remote,
    mailbox: Arc<(Mutex<Mailbox>, Condvar)>,
}

impl Remote {
    pub fn send(&self, command: Command) {
        self.0.send(Request::Do(command)).expect(POISONED);
    }
}

impl Worker {
    /// Lua cannot change threads, so the session is made on its own. Returns its first frame too.
    pub fn start(
        make: impl FnOnce() -> Result<Session, Problem> + Send + 'static,
    ) -> Result<(Self, Frame), Problem> {
        let (sender, requests) = mpsc::channel();
        let (started, start) = mpsc::channel();
        let worker = Self {
            remote: Remote(sender),
            mailbox: Arc::default(),
        };
        let mailbox = worker.mailbox.clone();
        let thread = lua_thread().spawn(move || match make() {
            Ok(session) => {
                _ = started.send(Ok(session.frame()));
                serve(session, &requests, &mailbox);
            }
            Err(problem) => _ = started.send(Err(problem)),
        });
        thread.expect("a thread can be started");
        Ok((worker, start.recv().expect(POISONED)?))
    }

    /// Returns early when there is news, and says whether there is.
    pub fn wait(&self, longest: Duration) -> bool {
        let (mailbox, bell) = &*self.mailbox;
        let waited = bell.wait_timeout_while(mailbox.lock().expect(POISONED), longest, |it| {
            it.frame.is_none()
        });
        !waited.expect(POISONED).1.timed_out()
    }

    /// The newest frame, if there is a new one, and all that has happened since the last.
    pub fn news(&self) -> (Option<Frame>, Vec<Notice>) {
        let Mailbox { frame, notices } =
            std::mem::take(&mut *self.mailbox.0.lock().expect(POISONED));
        (frame, notices)
    }

    /// Arrives once the step in hand is done.
    pub fn ask_for_journal(&self) -> Receiver<Journal> {
        let (sender, receiver) = mpsc::channel();
        self.remote
            .0
            .send(Request::Journal(sender))
            .expect(POISONED);
        receiver
    }
}

fn serve(
    mut session: Session,
    requests: &Receiver<Request>,
    (mailbox, bell): &(Mutex<Mailbox>, Condvar),
) {
    loop {
        session.tick(Instant::now());
        let mut mail = mailbox.lock().expect(POISONED);
        mail.frame = Some(session.frame());
        let is_full = mail.notices.len() > NOTICES_KEPT;
        let notices = session.take_notices().into_iter();
        mail.notices
            .extend(notices.filter(|it| !is_full || matches!(it, Notice::Finished(_))));
        drop(mail);
        bell.notify_one();

        let wait = session.due().map_or(Duration::MAX, |due| {
            due.saturating_duration_since(Instant::now())
        });
        let first = match requests.recv_timeout(wait) {
            Err(RecvTimeoutError::Disconnected) => return,
            first => first.ok(),
        };
        for request in first.into_iter().chain(requests.try_iter()) {
            match request {
                Request::Do(command) => session.handle(command, Instant::now()),
                Request::Journal(reply) => _ = reply.send(session.journal().clone()),
            }
        }
    }
}
