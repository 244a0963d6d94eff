//! Words that come and go: the banner, the news card, printed lines and reports on saving.

use std::collections::VecDeque;
use std::fmt::Display;
use std::time::Duration;

use crate::clock::Moment;
use crate::engine::why::WhyAnswer;
use crate::language::Message;
use crate::problem::{LogLine, Problem};
use crate::text::one_line;
use crate::workspace::EditorReport;

const BANNER_TIME: Duration = Duration::from_millis(2500);
const NEWS_TIME: Duration = Duration::from_secs(8);
/// Long enough to copy a line with two fingers.
const TIP_TIME: Duration = Duration::from_secs(90);
/// Older lines are still in their steps, and in the terminal.
const PRINTED_LINES: usize = 1000;
const REPORTS_SHOWN: usize = 3;
const MAX_SENTENCE: usize = 400;

/// How much a message stands out, which decides its colour.
#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Quiet,
    Plain,
    Important,
}

/// A short message that shows above the board for a moment.
pub struct Banner {
    pub text: Message,
    pub tone: Tone,
    pub since: Moment,
}

/// What the news card says: the changes in a save, or a message from Moonsnake itself.
pub enum News {
    /// A save has taken effect, with what it changed in words.
    Saved(Vec<Message>),
    /// A mod has been switched, which this says in a player's words.
    Switched(Message),
    Sentence(Message, Tone),
    Answer(WhyAnswer),
    /// The board in words, which the narrator has spoken too.
    Board(Message),
    /// Another window is playing with what this game keeps.
    KeptElsewhere,
    /// A sentence, with a line of Lua for the user to write.
    Tip {
        sentence: Message,
        line: String,
    },
}

struct FailedWrite {
    sentence: Message,
    /// Whether the save itself failed. That matters more than a draft or a version, so it is the
    /// one to be told.
    was_the_save: bool,
}

/// All the messages that are on show in the window, and the lines that wait for the terminal.
#[derive(Default)]
pub struct Messages {
    banner: Option<Banner>,
    news: Option<(News, Moment)>,
    printed: VecDeque<String>,
    /// Sentences that say where a text was written. They stay above the code until they are
    /// dismissed.
    reports: Vec<Message>,
    /// Of all the failed writes since the last save, only one is told.
    failed_write: Option<FailedWrite>,
    for_terminal: Vec<LogLine>,
}

impl Messages {
    pub fn banner(&self) -> Option<&Banner> {
        self.banner.as_ref()
    }

    pub fn news(&self) -> Option<&News> {
        self.news.as_ref().map(|(news, _)| news)
    }

    /// Whether the news is a word from Moonsnake, and not about a save.
    pub fn has_sentence(&self) -> bool {
        matches!(
            self.news(),
            Some(
                News::Sentence(..)
                    | News::Tip { .. }
                    | News::Answer(_)
                    | News::Board(_)
                    | News::KeptElsewhere
            )
        )
    }

    pub fn printed(&self) -> &VecDeque<String> {
        &self.printed
    }

    pub fn reports(&self) -> Vec<&Message> {
        let failure = self.failed_write.iter().map(|failed| &failed.sentence);
        self.reports.iter().chain(failure).collect()
    }

    pub fn has_failed_save(&self) -> bool {
        self.failed_write
            .as_ref()
            .is_some_and(|failed| failed.was_the_save)
    }

    pub fn show_banner(&mut self, text: impl Into<Message>, tone: Tone, now: Moment) {
        self.banner = Some(Banner {
            text: text.into().on_one_line(200),
            tone,
            since: now,
        });
    }

    pub fn show_news(&mut self, news: News, now: Moment) {
        self.news = Some((news, now));
    }

    pub fn tell(&mut self, sentence: impl Into<Message>, tone: Tone, now: Moment) {
        let sentence = sentence.into().on_one_line(MAX_SENTENCE);
        self.show_news(News::Sentence(sentence, tone), now);
    }

    pub fn print(&mut self, line: &str) {
        self.log(line);
        if self.printed.len() == PRINTED_LINES {
            self.printed.pop_front();
        }
        self.printed.push_back(one_line(line, 100));
    }

    pub fn report(&mut self, report: &EditorReport) {
        let sentence = report.for_window().on_one_line(MAX_SENTENCE);
        self.log(report);
        if report.is_a_failed_save() {
            self.news
                .take_if(|(news, _)| matches!(news, News::Saved(_)));
        }
        if !report.is_a_failed_write() {
            self.reports.retain(|earlier| *earlier != sentence);
            if self.reports.len() == REPORTS_SHOWN {
                self.reports.remove(0);
            }
            self.reports.push(sentence);
        } else if !self.has_failed_save() {
            let was_the_save = report.is_a_failed_save();
            self.failed_write = Some(FailedWrite {
                sentence,
                was_the_save,
            });
        }
    }

    pub fn log(&mut self, text: impl Display) {
        self.for_terminal.push(LogLine::Note(text.to_string()));
    }

    pub fn log_problem(&mut self, problem: Problem) {
        self.for_terminal.push(LogLine::Problem(problem));
    }

    pub fn take_log(&mut self) -> Vec<LogLine> {
        std::mem::take(&mut self.for_terminal)
    }

    pub fn clear_banner(&mut self) {
        self.banner = None;
    }

    pub fn clear_news(&mut self) {
        self.news = None;
    }

    pub fn clear_printed(&mut self) {
        self.printed.clear();
    }

    pub fn clear_reports(&mut self) {
        self.reports.clear();
        self.failed_write = None;
    }

    /// Drops the banner if its time is up, or says when it will be.
    pub fn expire_banner(&mut self, now: Moment) -> Option<Moment> {
        self.banner
            .take_if(|banner| now >= banner.since + BANNER_TIME);
        Some(self.banner.as_ref()?.since + BANNER_TIME)
    }

    pub fn expire_news(&mut self, now: Moment) -> Option<Moment> {
        let due = match self.news.as_ref()? {
            (News::Tip { .. } | News::KeptElsewhere, since) => *since + TIP_TIME,
            (_, since) => *since + NEWS_TIME,
        };
        if now >= due {
            self.news = None;
        }
        self.news.is_some().then_some(due)
    }
}
