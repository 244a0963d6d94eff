//! What the window remembers, and what it does with a key.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::mpsc::Receiver;
use std::time::Duration;

use egui::{Color32, Context};

use super::classroom::Classroom;
use super::effects::Effects;
use super::keys::Action;
use super::menus::{Menu, Menus};
use super::news::Note;
use super::preferences::{CODE_SIZES, Preferences};
use super::sound::Speaker;
use super::{Launch, theme};
use crate::disk;
use crate::engine::session::{Command, Frame, Phase};
use crate::engine::{Journal, Worker};
use crate::scores::ScoreBook;
use crate::text::one_line;
use crate::watch::{Change, Watcher};

const BANNER_TIME: Duration = Duration::from_millis(2500);
/// In the classroom view, news stays until there is more.
const NEWS_TIME: Duration = Duration::from_secs(8);
pub const BANNER_POP: Duration = Duration::from_millis(200);

pub struct App {
    pub(super) worker: Worker,
    pub(super) frame: Frame,
    pub(super) watcher: Watcher,
    pub(super) data_folder: PathBuf,
    pub(super) preferences: Preferences,
    pub(super) scores: ScoreBook,
    pub(super) speaker: Speaker,
    pub(super) record: Option<PathBuf>,
    /// The game before this one, and a request for this one, for the key that keeps a replay.
    pub(super) last_game: Option<Journal>,
    pub(super) wanted_journal: Option<Receiver<Journal>>,

    pub(super) is_teaching: bool,
    pub(super) is_full_screen: bool,
    pub(super) menu: Option<Menu>,
    pub(super) menus: Menus,
    pub(super) classroom: Classroom,
    pub(super) effects: Effects,
    /// From the game, above the board.
    pub(super) banner: Option<Note>,
    /// From Moonsnake: what a save changed, or where a file went.
    pub(super) news: Option<Note>,
    pub(super) printed: VecDeque<String>,
    pub(super) is_record: bool,
}

impl App {
    pub fn new(
        Launch {
            worker,
            frame,
            is_teaching,
            record,
        }: Launch,
    ) -> Self {
        let remote = worker.remote.clone();
        let watcher = Watcher::start(frame.files.clone(), move |change| match change {
            Change::Saved(version) => remote.send(Command::Saved(version)),
            Change::Touched => remote.send(Command::Touched),
        });
        let data_folder = disk::data_folder();
        let (preferences, trouble) = Preferences::open(&data_folder);
        let mut app = Self {
            scores: ScoreBook::open(&data_folder, &frame.files),
            menus: Menus::default(),
            classroom: Classroom::default(),
            worker,
            frame,
            watcher,
            data_folder,
            preferences,
            speaker: Speaker::open(),
            record,
            last_game: None,
            wanted_journal: None,
            is_teaching,
            is_full_screen: false,
            menu: None,
            effects: Effects::default(),
            banner: None,
            news: None,
            printed: VecDeque::new(),
            is_record: false,
        };
        app.follow_files();
        trouble.inspect(|trouble| app.tell(trouble, theme::GOLD));
        app
    }

    /// Gives a new context its fonts and colours.
    pub fn dress(&self, context: &Context) {
        theme::apply(context);
    }

    /// One frame.
    pub fn show(&mut self, context: &Context) {
        if self.take_news() {
            context.request_discard(
                "a new card finds its size in one pass, and its place in the next",
            );
        }
        self.banner
            .take_if(|banner| banner.since.elapsed() > BANNER_TIME);
        self.news
            .take_if(|news| news.since.elapsed() > NEWS_TIME && !self.is_teaching);
        self.key_bar(context);
        if self.is_teaching {
            self.classroom_panels(context);
        } else {
            self.player_panels(context);
        }
        self.board_panel(context);
        self.show_menu(context);
        self.keep_drafts_when_idle();
    }

    pub(super) fn send(&self, command: Command) {
        self.worker.remote.send(command);
    }

    /// Whether the next frame will look different even if nothing happens.
    pub(super) fn is_moving(&self) -> bool {
        matches!(self.frame.phase, Phase::Playing | Phase::Ready(_))
            || (self.frame.glided_from.is_some()
                && self.frame.stepped_at.elapsed() < self.glide_time() + BANNER_POP)
            || self.effects.is_moving()
            || self
                .banner
                .as_ref()
                .is_some_and(|banner| banner.since.elapsed() < 2 * BANNER_POP)
    }

    /// Whether a note has run out, or work in the background may have an answer.
    pub(super) fn may_change_by_itself(&self) -> bool {
        let has_run_out =
            |note: &Option<Note>, time| note.as_ref().is_some_and(|it| it.since.elapsed() > time);
        has_run_out(&self.banner, BANNER_TIME)
            || (!self.is_teaching && has_run_out(&self.news, NEWS_TIME))
            || self.wanted_journal.is_some()
            || (self.menu == Some(Menu::Modes) && self.menus.is_loading())
            || self.classroom.is_busy(self.is_teaching)
    }

    /// The last step before a rest is not drawn out, however slow the game is.
    pub(super) fn glide_time(&self) -> Duration {
        let longest = if self.frame.phase == Phase::Playing {
            Duration::MAX
        } else {
            Duration::from_millis(500)
        };
        self.frame.step_time.min(longest)
    }

    pub(super) fn act(&mut self, action: Action) {
        match action {
            Action::Steer(seat, direction) => self.send(Command::Turn { seat, direction }),
            Action::Toggle => self.send(Command::Toggle),
            Action::Restart => self.send(Command::Restart),
            Action::Bot => self.send(Command::SwitchBot),
            Action::StepBack | Action::StepForward | Action::Jump(_) | Action::SlowMotion
                if !self.is_teaching && !self.frame.is_replay => {}
            Action::Jump(step) => self.send(Command::Scrub(step)),
            Action::StepBack => self.send(Command::StepBack),
            Action::StepForward => self.send(Command::StepForward),
            Action::SlowMotion => self.send(Command::SlowMotion(!self.frame.is_slow)),
            Action::Menu(menu) => self.switch_menu(menu),
            Action::Classroom => {
                self.is_teaching = !self.is_teaching;
                self.send(Command::SlowMotion(false));
            }
            // Next to W and D, this key is easily hit in play.
            Action::Edit
                if !self.is_teaching
                    && self.frame.phase == Phase::Playing
                    && !self.frame.plays_itself => {}
            Action::Edit => (self.is_teaching, self.classroom.wants_focus) = (true, Some(true)),
            Action::Save if !self.is_teaching && !self.classroom.has_unsaved_edits() => {}
            Action::Save => self.save_text(),
            Action::KeepReplay => self.wanted_journal = Some(self.worker.ask_for_journal()),
            Action::FullScreen => self.is_full_screen = !self.is_full_screen,
            Action::Escape if self.menu.is_some() => self.menu = None,
            Action::Escape if self.classroom.has_focus => self.classroom.wants_focus = Some(false),
            Action::Escape => self.send(Command::Pause),
            Action::Mute => {
                self.change_preferences(|it| it.sound = !it.sound);
                self.tell(
                    if self.preferences.sound {
                        "Sound is on"
                    } else {
                        "Sound is off"
                    },
                    theme::FAINT,
                );
            }
            Action::Zoom(by) => self.change_preferences(|it| {
                it.code_size = it
                    .code_size
                    .saturating_add_signed(2 * by)
                    .clamp(*CODE_SIZES.start(), *CODE_SIZES.end());
            }),
        }
    }

    pub(super) fn change_preferences(&mut self, change: impl FnOnce(&mut Preferences)) {
        change(&mut self.preferences);
        if let Err(error) = self.preferences.store() {
            self.tell(
                &format!("The settings cannot be kept: {}.", error.kind()),
                theme::GOLD,
            );
        }
    }

    pub(super) fn tell(&mut self, text: &str, color: Color32) {
        self.news = Note::new(vec![one_line(text, 400)], color);
    }

    pub(super) fn close(mut self) {
        self.keep_drafts_for_good();
        self.take_news();
        if self.record.is_some() {
            self.write_record();
        }
    }
}
