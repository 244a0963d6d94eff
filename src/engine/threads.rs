//! The desktop's client. The session has one of its own, so that the window never waits for
//! Lua and the game's pace owes nothing to the frame rate. Jobs have another.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Condvar, Mutex};
use std::time::Duration;

use super::jobs::JobRunner;
use super::parallel::{CRASHED, NO_THREAD, lua_thread};
use super::protocol::{Command, Frame, Job, News, Opening};
use super::{Client, Session};
use crate::clock::Moment;

/// Sends commands from any thread.
#[derive(Clone)]
pub struct Remote(Sender<Command>);

impl Remote {
    pub fn send(&self, command: Command) {
        self.0.send(command).expect(CRASHED);
    }
}

/// Its threads end when it and its remotes have been dropped.
pub struct ThreadClient {
    remote: Remote,
    jobs: Sender<Job>,
    mailbox: Arc<Mailbox>,
}

impl ThreadClient {
    /// Returns the first frame too.
    pub fn start(opening: Opening) -> (Self, Frame) {
        let (command_sender, commands) = mpsc::channel();
        let (job_sender, jobs) = mpsc::channel();
        let (frame_sender, first_frame) = mpsc::channel();
        let mailbox = Arc::new(Mailbox::default());

        let session_mailbox = mailbox.clone();
        let session_thread = lua_thread().spawn(move || {
            // Lua cannot change threads, so the session is made on its own.
            let session = Session::open(opening, Moment::now());
            _ = frame_sender.send(session.frame());
            run_session(session, &commands, &session_mailbox);
        });
        session_thread.expect(NO_THREAD);
        let job_mailbox = mailbox.clone();
        let job_thread = lua_thread().spawn(move || run_jobs(&jobs, &job_mailbox));
        job_thread.expect(NO_THREAD);

        let client = Self {
            remote: Remote(command_sender),
            jobs: job_sender,
            mailbox,
        };
        (client, first_frame.recv().expect(CRASHED))
    }

    pub fn remote(&self) -> Remote {
        self.remote.clone()
    }
}

impl Client for ThreadClient {
    fn send(&self, command: Command) {
        self.remote.send(command);
    }

    fn submit(&self, job: Job) {
        self.jobs.send(job).expect(CRASHED);
    }

    fn news(&self) -> News {
        std::mem::take(&mut self.mailbox.news.lock().expect(CRASHED))
    }

    fn wait(&self, longest: Duration) -> bool {
        let Mailbox { news, bell } = &*self.mailbox;
        let news = news.lock().expect(CRASHED);
        let waited = bell.wait_timeout_while(news, longest, |news| news.is_empty());
        let (news, _) = waited.expect(CRASHED);
        !news.is_empty()
    }

    fn now(&self) -> Moment {
        Moment::now()
    }
}

#[derive(Default)]
struct Mailbox {
    news: Mutex<News>,
    bell: Condvar,
}

impl Mailbox {
    fn post(&self, news: News) {
        if !news.is_empty() {
            self.news.lock().expect(CRASHED).add(news);
            self.bell.notify_one();
        }
    }
}

fn run_session(mut session: Session, commands: &Receiver<Command>, mailbox: &Mailbox) {
    loop {
        session.tick(Moment::now());
        mailbox.post(session.take_news());
        let rest = match session.due() {
            Some(due) => due.since(Moment::now()),
            None => Duration::MAX,
        };
        let Some(commands) = receive(commands, rest) else {
            return;
        };
        let has_commands = !commands.is_empty();
        for command in commands {
            session.handle(command, Moment::now());
        }
        // The next tick may be a heavy step, which the answer to a key should not wait for.
        if has_commands && !session.has_save_to_load() {
            mailbox.post(session.take_news());
        }
    }
}

fn run_jobs(jobs: &Receiver<Job>, mailbox: &Mailbox) {
    let mut runner = JobRunner::default();
    loop {
        let rest = if runner.is_busy() {
            Duration::ZERO
        } else {
            Duration::MAX
        };
        let Some(jobs) = receive(jobs, rest) else {
            return;
        };
        for job in jobs {
            runner.submit(job);
        }
        mailbox.post(News {
            results: Vec::from_iter(runner.tick()),
            ..News::default()
        });
    }
}

/// All that has arrived, after waiting at most `longest` for the first. `None` if no more can come.
fn receive<T>(channel: &Receiver<T>, longest: Duration) -> Option<Vec<T>> {
    match channel.recv_timeout(longest) {
        Ok(first) => Some(std::iter::once(first).chain(channel.try_iter()).collect()),
        Err(RecvTimeoutError::Timeout) => Some(Vec::new()),
        Err(RecvTimeoutError::Disconnected) => None,
    }
}
