//! All that the window knows, in a few parts that each look after themselves.

use std::path::PathBuf;
use std::sync::Arc;

use super::dialog::Dialogs;
use super::engine_link::{EngineLink, JournalUse};
use super::feedback::Feedback;
use super::focus::Focus;
use super::gif::GifExport;
use super::hidden::HiddenPanels;
use super::keymap::Keymap;
use super::menu::Menu;
use super::messages::{Messages, News, Tone};
use super::narration::Narrator;
use super::panels::LineInSight;
use super::prompt_keys::Highlight;
use super::shell_api::{AppSetup, FontInstaller, Request, ShellCapabilities};
use super::tasks::{LessonProgress, Tasks};
use super::visit::Visit;
use super::wall::{ClassWall, WallJobs};
use crate::clock::Moment;
use crate::engine::marking::MarkingRequest;
use crate::engine::protocol::{Command, GameResult, Revision, RevisionNumber, Task};
use crate::engine::why::CodeLine;
use crate::language::{Language, Message, message};
use crate::source::Origin;
use crate::source::builtin::{self, BuiltIn, BuiltInKind};
use crate::workspace::class::ScratchStore;
use crate::workspace::class::saved::WallFile;
use crate::workspace::{Preferences, RecordKey, Store, Workspace, last_mode, lessons};

/// The whole state of the window, which panels read and `update` and `news` change.
pub struct Model {
    pub engine: EngineLink,
    pub workspace: Workspace,
    pub messages: Messages,
    pub feedback: Feedback,
    pub narrator: Narrator,
    /// The game that is being played, while its score is the best and is not yet written.
    pub record_so_far: Option<GameResult>,
    pub highlight: Highlight,
    /// The mod that was switched last, with the revision that takes that to the game.
    pub last_switch: Option<(RevisionNumber, &'static BuiltIn)>,
    pub dialogs: Dialogs,
    pub tasks: Tasks,
    pub lesson_progress: LessonProgress,
    pub hidden: HiddenPanels,
    pub wall: ClassWall,
    pub wall_jobs: WallJobs,
    /// `None` for a wall that is not kept.
    pub wall_file: Option<WallFile>,
    pub scratch_store: ScratchStore,
    pub visit: Option<Visit>,
    pub capabilities: ShellCapabilities,
    pub install_fonts: FontInstaller,
    pub gif: Option<GifExport>,
    /// What the shell is to do after this frame.
    pub requests: Vec<Request>,
    /// Whether a write has failed, so that a download is on offer.
    pub is_storage_failing: bool,
    pub focus: Focus,
    pub is_teaching: bool,
    pub is_full_screen: bool,
    pub has_met_dead_key: bool,
    pub line_in_sight: Option<LineInSight>,
    /// The line that an answer or an entry in the story has pointed to.
    pub lit_line: Option<CodeLine>,
    /// Where to keep the last game.
    record: Option<PathBuf>,
}

impl Model {
    pub fn new(setup: AppSetup) -> Self {
        let files = setup.frame.files.version.clone();
        let (workspace, unusable) = Workspace::open(setup.store, files, setup.waker);
        let last_game = workspace.library().last_game(workspace.store());
        let last_game = last_game.filter(|game| !workspace.is_playing_in(&game.folder));
        let mut model = Self {
            dialogs: Dialogs {
                last_game: last_game.cloned(),
                ..Dialogs::default()
            },
            engine: EngineLink::new(setup.client, setup.frame),
            workspace,
            messages: Messages::default(),
            feedback: Feedback::default(),
            narrator: Narrator::default(),
            record_so_far: None,
            highlight: Highlight::default(),
            last_switch: None,
            tasks: Tasks::default(),
            lesson_progress: LessonProgress::default(),
            hidden: HiddenPanels::default(),
            wall: ClassWall::default(),
            wall_jobs: WallJobs::default(),
            wall_file: Some(WallFile::default()),
            scratch_store: ScratchStore::default(),
            visit: None,
            capabilities: setup.capabilities,
            install_fonts: setup.install_fonts,
            gif: None,
            requests: Vec::new(),
            is_storage_failing: false,
            focus: Focus::Game,
            is_teaching: setup.is_teaching,
            is_full_screen: false,
            has_met_dead_key: false,
            line_in_sight: None,
            lit_line: None,
            record: setup.record,
        };
        if let Some(unusable) = unusable {
            model.tell(unusable.message(), Tone::Important);
        }
        model.check_goals();
        model.is_teaching |= model.tasks.goals().is_some() && !model.engine.frame().is_replay;
        model
    }

    /// The user's own store, even during a visit.
    pub fn own_store(&self) -> &dyn Store {
        match &self.visit {
            Some(visit) => visit.home.store(),
            None => self.workspace.store(),
        }
    }

    /// Whether these rules belong to the workspace that is open. Just after a visit has begun or
    /// ended, the engine still tells of the game before.
    pub fn is_open(&self, rules: &Origin) -> bool {
        self.scratch_store.holds(rules) == self.visit.is_some()
    }

    /// The workspace that these rules belong to, unless that has closed.
    pub fn workspace_of(&mut self, rules: &Origin) -> Option<&mut Workspace> {
        if self.is_open(rules) {
            return Some(&mut self.workspace);
        }
        Some(&mut self.visit.as_mut()?.home)
    }

    pub fn record_key(&self) -> RecordKey {
        let frame = self.engine.frame();
        RecordKey::of(&frame.good, &frame.view)
    }

    /// The best score that has been written for the rules on screen.
    pub fn best_score(&self) -> Option<i64> {
        self.workspace.scores().best(&self.record_key())
    }

    pub fn keymap(&self) -> Keymap {
        Keymap::of(self.workspace.preferences(), self.engine.frame())
    }

    /// A person's game pauses when the keys stop steering it.
    pub fn move_focus(&mut self, focus: Focus) {
        let takes_the_keys = focus.is_typing() || matches!(focus, Focus::Menu(_));
        if takes_the_keys && focus != self.focus {
            self.engine.send(Command::LostFocus);
        }
        if focus == Focus::Menu(Menu::Modes) && focus != self.focus {
            // Another window or program may have added a game.
            self.workspace.reread_library();
            self.mark_lessons();
            self.dialogs.just_deleted = None;
            self.messages.clear_news();
        }
        if focus == Focus::Code {
            self.hidden.code = false;
        }
        self.focus = focus;
    }

    pub fn send_files(&mut self, revision: Revision) {
        self.engine.send(Command::Revise(revision));
    }

    /// Has the tasks ticked afresh, if the files or their goals have changed.
    pub fn check_goals(&mut self) {
        let marking_request =
            lessons::marking_request(self.workspace.store(), self.workspace.files());
        if let Some(marking_request) = self.tasks.follow(marking_request) {
            self.engine.start_job(Task::CheckGoals(marking_request));
        }
    }

    /// Has the user's lessons marked. The engine runs one marking job at a time, and a class comes
    /// first.
    fn mark_lessons(&mut self) {
        if self.wall.is_marking() {
            return;
        }
        let mut names = Vec::new();
        let mut copies = Vec::new();
        for lesson in builtin::of_kind(BuiltInKind::Lesson) {
            let copy = lessons::own_copy(self.workspace.store(), self.workspace.library(), lesson);
            if let (Some(rules), Some(goals)) = (copy.map(Arc::new), lesson.goals.clone()) {
                names.push(lesson.name);
                copies.push(MarkingRequest { goals, rules });
            }
        }
        self.lesson_progress.await_answers(names);
        self.engine.start_job(Task::Mark(copies));
    }

    pub fn tell(&mut self, sentence: impl Into<Message>, tone: Tone) {
        self.messages.tell(sentence, tone, self.engine.now());
    }

    /// Says why something that the user asked for was not done.
    pub fn complain(&mut self, sentence: impl Into<Message>) {
        self.tell(sentence, Tone::Important);
    }

    pub fn warn_of_storage(&mut self, sentence: impl Into<Message>) {
        self.is_storage_failing = true;
        self.complain(sentence);
    }

    pub fn scroll_to(&mut self, line: usize) {
        let since = self.engine.now();
        self.line_in_sight = Some(LineInSight { line, since });
    }

    /// Brings a line of a saved file into sight, and says whether the file has a tab.
    pub fn show_line(&mut self, file: &str, line: usize) -> bool {
        let editors = self.workspace.editors_mut();
        let Some(editor) = editors.named(file) else {
            return false;
        };
        let line = editor.line_now(line).unwrap_or(line);
        editors.switch_to(editor.id());
        self.is_teaching = true;
        self.hidden.code = false;
        self.scroll_to(line);
        true
    }

    pub fn forget_answer(&mut self) {
        self.lit_line = None;
        if matches!(self.messages.news(), Some(News::Answer(_) | News::Board(_))) {
            self.messages.clear_news();
        }
    }

    pub fn set_preferences(&mut self, preferences: Preferences) {
        let mut kept = self.workspace.set_preferences(preferences.clone());
        if let Some(visit) = &mut self.visit {
            kept = visit.home.set_preferences(preferences);
        }
        if let Err(failure) = kept {
            let sentence = message!("news-settings-not-kept", reason = failure.reason());
            self.warn_of_storage(sentence);
        }
    }

    pub fn set_language(&mut self, language: Language) {
        language.make_current();
        self.workspace.follow_language();
        let mut preferences = self.workspace.preferences().clone();
        preferences.language = Some(language.tag());
        self.set_preferences(preferences);
    }

    /// Gives a game that has yet to move the date, and what has been kept for it.
    pub fn send_saved_data(&mut self) {
        let frame = self.engine.frame();
        if !frame.is_replay && self.is_open(&frame.files.main.origin) {
            let saved_data = self.workspace.saved_data(&frame.files);
            self.engine.send(Command::SavedData(saved_data));
        }
    }

    pub fn pass_on_kept_faults(&mut self) {
        if self.workspace.take_is_kept_elsewhere() {
            self.messages
                .show_news(News::KeptElsewhere, self.engine.now());
        }
        for fault in self.workspace.take_kept_faults() {
            self.messages.log(fault.message());
            self.complain(fault.message());
        }
    }

    /// Tomorrow's daily game is to be everyone's, so it comes back with no mods of the player's.
    pub fn remember_mode(&self) {
        let rules = self.workspace.files();
        match self.engine.frame().view.day {
            Some(_) => last_mode::write(self.workspace.store(), &rules.without_switched_mods()),
            None => last_mode::write(self.workspace.store(), rules),
        }
    }

    pub fn record_game(&mut self) {
        if let Some(path) = self.record.clone() {
            self.engine.ask_for_journal(JournalUse::Record(path));
        }
    }

    /// Reports are shown above the code, so without the code they need a card too.
    pub fn pass_on_reports(&mut self) {
        for report in self.workspace.editors_mut().take_reports() {
            self.messages.report(&report);
            self.is_storage_failing |= report.puts_work_at_risk();
            if !self.is_teaching {
                self.tell(report.for_window(), Tone::Important);
            }
        }
    }

    pub fn take_late_failures(&mut self) {
        let failures = self.workspace.take_late_failures(self.engine.now());
        self.pass_on_reports();
        for failure in failures {
            // The other tab's text is then read, and its history and its bookmark are as good as ours.
            if failure.is_a_clash() || self.messages.has_failed_save() {
                self.messages.log(failure.message());
            } else {
                self.warn_of_storage(failure.message());
            }
        }
    }

    /// Does what only time brings about, and says when there will be more of it.
    pub fn do_what_is_due(&mut self) -> Option<Moment> {
        let now = self.engine.now();
        self.workspace.editors_mut().write_due_drafts(now);
        self.pass_on_reports();
        let kept_due = self.workspace.write_kept_if_due(now);
        self.pass_on_kept_faults();
        self.feedback.drop_finished_effects(now);

        let music_due = self.feedback.follow_music(self.engine.frame(), now);
        let speech_due = self.narrator.follow(self.engine.frame(), now);
        let drafts_due = self.workspace.editors().drafts_due();
        let banner_due = self.messages.expire_banner(now);
        // In the classroom view, news stays until there is more.
        let news_due = if self.is_teaching {
            None
        } else {
            self.messages.expire_news(now)
        };
        [
            drafts_due, kept_due, banner_due, news_due, music_due, speech_due,
        ]
        .into_iter()
        .flatten()
        .min()
    }
}
