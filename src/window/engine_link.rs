//! Connects the window to the engine, and drops the answers of jobs that have been replaced.

use std::collections::{HashMap, VecDeque};
use std::path::PathBuf;
use std::time::Duration;

use crate::clock::Moment;
use crate::engine::Client;
use crate::engine::jobs::{Answer, Job, JobId, Task, TaskKind};
use crate::engine::protocol::{Command, Frame, Notice};

/// What the window will do with the game's journal, once the engine has sent it.
pub enum JournalUse {
    KeepReplay,
    Gif,
    Record(PathBuf),
}

/// The notices and job answers that have come from the engine since the window last asked.
pub struct EngineUpdate {
    pub has_frame: bool,
    pub notices: Vec<Notice>,
    pub answers: Vec<Answer>,
}

/// The window's connection to the engine, with the newest frame and the requests that await an
/// answer.
pub struct EngineLink {
    client: Box<dyn Client>,
    frame: Frame,
    jobs_started: u64,
    /// The newest job of each kind. An answer to any other job is out of date.
    newest_jobs: HashMap<TaskKind, JobId>,
    /// One use for each journal that has been asked for, in the order that they will come.
    journal_uses: VecDeque<JournalUse>,
}

impl EngineLink {
    pub fn new(client: Box<dyn Client>, frame: Frame) -> Self {
        Self {
            client,
            frame,
            jobs_started: 0,
            newest_jobs: HashMap::new(),
            journal_uses: VecDeque::new(),
        }
    }

    pub fn frame(&self) -> &Frame {
        &self.frame
    }

    pub fn now(&self) -> Moment {
        self.client.now()
    }

    pub fn send(&self, command: Command) {
        self.client.send(command);
    }

    pub fn wait(&self, longest: Duration) -> bool {
        self.client.wait(longest)
    }

    pub fn start_job(&mut self, task: Task) {
        self.jobs_started += 1;
        let id = JobId(self.jobs_started);
        self.newest_jobs.insert(task.kind(), id);
        self.client.submit(Job { id, task });
    }

    pub fn ask_for_journal(&mut self, journal_use: JournalUse) {
        self.journal_uses.push_back(journal_use);
        self.send(Command::AskForJournal);
    }

    pub fn awaits_journal(&self) -> bool {
        !self.journal_uses.is_empty()
    }

    /// Returns the use of the journal that has just come.
    pub fn take_journal_use(&mut self) -> Option<JournalUse> {
        self.journal_uses.pop_front()
    }

    pub fn update(&mut self) -> EngineUpdate {
        let news = self.client.news();
        let mut update = EngineUpdate {
            has_frame: news.frame.is_some(),
            notices: news.notices,
            answers: Vec::new(),
        };
        if let Some(frame) = news.frame {
            self.frame = frame;
        }
        for result in news.results {
            if self.newest_jobs.values().any(|id| *id == result.id) {
                update.answers.push(result.answer);
            }
        }
        update
    }
}
