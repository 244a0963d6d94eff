//! Runs a session or the jobs in a Web Worker, so that no script can freeze the tab.

use std::cell::RefCell;
use std::time::Duration;

use super::checkpoint::Checkpoint;
use super::host;
use super::messages::{FromWorker, ToWorker};
use crate::clock::Moment;
use crate::engine::jobs::JobRunner;
use crate::engine::protocol::{Command, EngineOutput};
use crate::engine::wire::{self, NewsWriter};
use crate::engine::{Journal, Session};

/// News is sent no more often than this, since a game can take more steps than the page can draw.
const MIN_NEWS_INTERVAL: Duration = Duration::from_millis(8);
/// After working for this long, the Worker looks for messages.
const MAX_BUSY_TIME: Duration = Duration::from_millis(3);
const SAME_MODULE: &str = "the page and its Workers are one module";

thread_local! {
    static WORKER: RefCell<Worker> = RefCell::default();
}

#[unsafe(no_mangle)]
extern "C" fn worker_receive(header_bytes: usize) {
    let (message, body) = host::take_message(header_bytes);
    WORKER.with_borrow_mut(|worker| worker.receive(message, &body));
}

/// The state of one Web Worker, which is given either a session or jobs.
#[derive(Default)]
struct Worker {
    session: Option<Session>,
    jobs: JobRunner,
    news: EngineOutput,
    news_sent_at: Moment,
    writer: NewsWriter,
    /// A copy of the journal that the page has, so that only what is new need be sent.
    journal_on_page: Option<Journal>,
}

impl Worker {
    fn receive(&mut self, message: ToWorker, body: &[u8]) {
        match message {
            ToWorker::Opening => {
                let opening = wire::from_bytes(body).expect(SAME_MODULE);
                let session = Session::open(opening, Moment::now());
                self.news.frame = Some(session.frame());
                self.session = Some(session);
                self.send_news();
            }
            ToWorker::Command => {
                self.handle_command(wire::from_bytes(body).expect(SAME_MODULE));
                self.send_news();
            }
            ToWorker::Job => self.jobs.submit(wire::from_bytes(body).expect(SAME_MODULE)),
            ToWorker::Wake => {
                self.work();
                if self.news_sent_at.elapsed() >= MIN_NEWS_INTERVAL {
                    self.send_news();
                }
            }
            ToWorker::Run(run) => run.answer(),
        }
        self.ask_to_be_woken();
    }

    fn handle_command(&mut self, command: Command) {
        let session = self.session.as_mut().expect("an opening comes first");
        session.handle(command, Moment::now());
        if session.has_save_to_load() {
            session.tick(Moment::now());
        }
        self.news.add(session.take_news());
    }

    fn work(&mut self) {
        let start = Moment::now();
        while self.work_due().is_some_and(|due| due <= Moment::now())
            && start.elapsed() < MAX_BUSY_TIME
        {
            if let Some(session) = &mut self.session {
                session.tick(Moment::now());
                self.news.add(session.take_news());
            }
            self.news.results.extend(self.jobs.tick());
        }
    }

    fn work_due(&self) -> Option<Moment> {
        if self.jobs.is_busy() {
            return Some(Moment::START);
        }
        self.session.as_ref()?.due()
    }

    fn send_news(&mut self) {
        if self.news.is_empty() {
            return;
        }
        if let Some(session) = &self.session
            && let Some(checkpoint) =
                Checkpoint::between(self.journal_on_page.as_ref(), session.journal())
        {
            let bytes = wire::to_bytes(&checkpoint).expect(SAME_MODULE);
            host::post_with_body(&FromWorker::Checkpoint, &bytes);
            checkpoint.apply_to(&mut self.journal_on_page);
        }
        let news = std::mem::take(&mut self.news);
        let bytes = self.writer.write(&news).expect(SAME_MODULE);
        host::post_with_body(&FromWorker::News, &bytes);
        self.news_sent_at = Moment::now();
    }

    fn ask_to_be_woken(&self) {
        let news_due = (!self.news.is_empty()).then(|| self.news_sent_at + MIN_NEWS_INTERVAL);
        if let Some(due) = [self.work_due(), news_due].into_iter().flatten().min() {
            let delay = due.since(Moment::now()).as_secs_f64() * 1000.0;
            host::post(&FromWorker::WakeAfter { delay });
        }
    }
}
