//! Standard error. Whatever came from a user is made harmless on its way there.

use std::io::Write;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use anstyle::{AnsiColor, Style};

use crate::game::Event;
use crate::language::tr;
pub use crate::problem::LogLine;
use crate::problem::Problem;
use crate::text::harmless;

const PLACE: Style = AnsiColor::Red.on_default().bold();
/// How much may wait for a terminal that is not reading, before lines are left out.
const MAX_BYTES_WAITING: usize = 4 * 1024 * 1024;
/// How long a closing program waits for such a terminal.
const EXIT_TIMEOUT: Duration = Duration::from_secs(2);

/// `anstream` drops the colours for a pipe and for `NO_COLOR`. A closed stream is no reason to stop.
fn write(line: &str) {
    _ = writeln!(anstream::stderr(), "{line}");
}

fn in_color(problem: &Problem) -> String {
    let place = format!("{}:{}:", problem.file, problem.line);
    let rest = &problem.to_string()[place.len()..];
    format!("{PLACE}{place}{PLACE:#}{rest}")
}

pub fn note(text: &str) {
    write(&harmless(text));
}

/// Writes a note that belongs to the problem above it.
pub fn indented_note(text: &str) {
    note(&format!("  {text}"));
}

pub fn problem(problem: &Problem) {
    write(&in_color(problem));
}

/// Passes on what a script printed.
pub fn printed<'a>(events: impl IntoIterator<Item = &'a Event>) {
    for line in events.into_iter().filter_map(Event::printed_line) {
        note(&line);
    }
}

/// A writer to standard error that has a thread of its own. A full pipe, or a selection in a
/// Windows console, blocks a write for as long as it lasts.
pub struct BackgroundWriter {
    texts: Sender<String>,
    bytes_waiting: Arc<AtomicUsize>,
    lines_left_out: usize,
    finished: Receiver<()>,
}

impl BackgroundWriter {
    pub fn start() -> Self {
        let (texts, waiting) = mpsc::channel::<String>();
        let (finish, finished) = mpsc::channel();
        let bytes_waiting = Arc::new(AtomicUsize::new(0));
        let counter = bytes_waiting.clone();
        std::thread::spawn(move || {
            for text in waiting {
                write(&text);
                counter.fetch_sub(bytes_in_memory(&text), Ordering::Relaxed);
            }
            _ = finish.send(());
        });
        Self {
            texts,
            bytes_waiting,
            lines_left_out: 0,
            finished,
        }
    }

    pub fn write(&mut self, line: LogLine) {
        if self.bytes_waiting.load(Ordering::Relaxed) > MAX_BYTES_WAITING {
            self.lines_left_out += 1;
        } else {
            self.send_line(line);
        }
    }

    /// The last lines say where the user's text is, so they are never left out.
    pub fn finish(mut self, last_lines: Vec<LogLine>) {
        for line in last_lines {
            self.send_line(line);
        }
        self.report_left_out_lines();
        drop(self.texts);
        _ = self.finished.recv_timeout(EXIT_TIMEOUT);
    }

    fn send_line(&mut self, line: LogLine) {
        self.report_left_out_lines();
        match line {
            LogLine::Note(text) => self.send(harmless(&text)),
            LogLine::Problem(problem) => self.send(in_color(&problem)),
        }
    }

    fn report_left_out_lines(&mut self) {
        let count = std::mem::take(&mut self.lines_left_out);
        if count > 0 {
            self.send(tr!("command-lines-left-out", count));
        }
    }

    fn send(&self, text: String) {
        self.bytes_waiting
            .fetch_add(bytes_in_memory(&text), Ordering::Relaxed);
        _ = self.texts.send(text);
    }
}

fn bytes_in_memory(text: &str) -> usize {
    size_of::<String>() + text.len()
}
