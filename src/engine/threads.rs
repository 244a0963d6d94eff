//! Runs the engine on the desktop. The session runs on its own thread, so that the window never
//! waits for Lua and the game's pace does not depend on the frame rate. Jobs run on a second
//! thread.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Condvar, Mutex};
use std::time::Duration;

use super::jobs::JobRunner;
use super::parallel::{CRASHED, NO_THREAD, lua_thread};
use super::protocol::{Command, EngineOutput, Frame, Job, Notice, Opening};
use super::{Client, Recovery, Session};
use crate::clock::Moment;

/// The desktop's client, which runs the session and the jobs on two threads until it is dropped.
pub struct ThreadClient {
    commands: Sender<Command>,
    jobs: Sender<Job>,
    mailbox: Arc<Mailbox>,
}

impl ThreadClient {
    /// Returns the first frame too. The engine's threads call `on_news` whenever there is more.
    pub fn start(opening: Opening, on_news: impl Fn() + Send + Sync + 'static) -> (Self, Frame) {
        let (command_sender, commands) = mpsc::channel();
        let (job_sender, jobs) = mpsc::channel();
        let (frame_sender, first_frame) = mpsc::channel();
        let mailbox = Arc::new(Mailbox {
            news: Mutex::default(),
            bell: Condvar::new(),
            on_news: Box::new(on_news),
        });

        let session_mailbox = mailbox.clone();
        let session_thread = lua_thread().spawn(move || {
            // Lua cannot change threads, so the session is made on the thread that will run it.
            let session = Session::open(opening, Moment::now());
            _ = frame_sender.send(session.frame());
            run_session(session, &commands, &session_mailbox);
        });
        session_thread.expect(NO_THREAD);
        let job_mailbox = mailbox.clone();
        let job_thread = lua_thread().spawn(move || run_jobs(&jobs, &job_mailbox));
        job_thread.expect(NO_THREAD);

        let client = Self {
            commands: command_sender,
            jobs: job_sender,
            mailbox,
        };
        (client, first_frame.recv().expect(CRASHED))
    }
}

impl Client for ThreadClient {
    fn send(&self, command: Command) {
        self.commands.send(command).expect(CRASHED);
    }

    fn submit(&self, job: Job) {
        self.jobs.send(job).expect(CRASHED);
    }

    fn news(&self) -> EngineOutput {
        std::mem::take(&mut self.mailbox.news.lock().expect(CRASHED))
    }

    fn wait(&self, longest: Duration) -> bool {
        let Mailbox { news, bell, .. } = &*self.mailbox;
        let news = news.lock().expect(CRASHED);
        let waited = bell.wait_timeout_while(news, longest, |news| news.is_empty());
        let (news, _) = waited.expect(CRASHED);
        !news.is_empty()
    }

    fn now(&self) -> Moment {
        Moment::now()
    }
}

struct Mailbox {
    news: Mutex<EngineOutput>,
    bell: Condvar,
    on_news: Box<dyn Fn() + Send + Sync>,
}

impl Mailbox {
    fn post(&self, news: EngineOutput) {
        if !news.is_empty() {
            self.news.lock().expect(CRASHED).add(news);
            self.bell.notify_one();
            (self.on_news)();
        }
    }
}

/// Serves the window's commands. After a panic, a new session goes on from the old one's journal.
fn run_session(mut session: Session, commands: &Receiver<Command>, mailbox: &Mailbox) {
    let mut losses = 0;
    while catch_unwind(AssertUnwindSafe(|| {
        serve(&mut session, commands, mailbox, &mut losses)
    }))
    .is_err()
    {
        losses += 1;
        let last_known = catch_unwind(AssertUnwindSafe(|| {
            (session.journal().clone(), session.frame())
        }));
        let (journal, frame) = last_known.ok().unzip();
        let (recovery, opening) = Recovery::plan(losses, journal.zip(frame.as_ref()));
        session = Session::open(opening, Moment::now());
        let mut news = session.take_news();
        news.notices.insert(0, Notice::Recovered(recovery));
        mailbox.post(news);
    }
}

fn serve(session: &mut Session, commands: &Receiver<Command>, mailbox: &Mailbox, losses: &mut u32) {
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
            if command.is_from_user() {
                *losses = 0;
            }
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
        match catch_unwind(AssertUnwindSafe(|| runner.tick())) {
            Ok(result) => mailbox.post(EngineOutput {
                results: Vec::from_iter(result),
                ..EngineOutput::default()
            }),
            // The jobs that were under way are lost, but later ones still run.
            Err(_) => runner = JobRunner::default(),
        }
    }
}

/// Returns all that has arrived, after waiting at most `longest` for the first. `None` if the
/// sender is gone.
fn receive<T>(channel: &Receiver<T>, longest: Duration) -> Option<Vec<T>> {
    match channel.recv_timeout(longest) {
        Ok(first) => Some(std::iter::once(first).chain(channel.try_iter()).collect()),
        Err(RecvTimeoutError::Timeout) => Some(Vec::new()),
        Err(RecvTimeoutError::Disconnected) => None,
    }
}
