//! What the window remembers, and what it does with a key or with news from the engine.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use egui::{Color32, Context};

use super::board::place;
use super::classroom::Classroom;
use super::effects::{Effects, Kind};
use super::keys::Action;
use super::menus::{Menu, Menus};
use super::preferences::{CODE_SIZES, Preferences};
use super::sound::{Sound, Speaker};
use super::{Launch, theme};
use crate::engine::session::{Command, Frame, GameResult, Notice, Phase};
use crate::engine::{Journal, Worker, replay};
use crate::game::Event;
use crate::scores::{Score, ScoreBook};
use crate::text::one_line;
use crate::watch::{Change, Watcher};
use crate::{disk, terminal};

const BANNER_TIME: Duration = Duration::from_millis(2500);
/// In the classroom view, news stays until there is more.
const NEWS_TIME: Duration = Duration::from_secs(8);
const PRINTED_LINES: usize = 6;
pub const BANNER_POP: Duration = Duration::from_millis(200);

/// A few words, and when they were said.
pub struct Note {
    pub heading: Option<&'static str>,
    pub lines: Vec<String>,
    pub color: Color32,
    pub since: Instant,
}

impl Note {
    fn new(lines: Vec<String>, color: Color32) -> Option<Self> {
        Some(Self { heading: None, lines, color, since: Instant::now() })
    }
}

pub struct App {
    pub(super) worker: Worker,
    pub(super) frame: Frame,
    watcher: Watcher,
    pub(super) data_folder: PathBuf,
    pub(super) preferences: Preferences,
    pub(super) scores: ScoreBook,
    speaker: Speaker,
    record: Option<PathBuf>,
    /// The game before this one, and a request for this one, for the key that keeps a replay.
    last_game: Option<Journal>,
    wanted_journal: Option<Receiver<Journal>>,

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
    pub fn new(Launch { worker, frame, is_teaching, record }: Launch) -> Self {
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
            context.request_discard("a new card finds its size in one pass, and its place in the next");
        }
        self.banner.take_if(|banner| banner.since.elapsed() > BANNER_TIME);
        self.news.take_if(|news| news.since.elapsed() > NEWS_TIME && !self.is_teaching);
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
            || self.banner.as_ref().is_some_and(|banner| banner.since.elapsed() < 2 * BANNER_POP)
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
        let longest =
            if self.frame.phase == Phase::Playing { Duration::MAX } else { Duration::from_millis(500) };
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
                if !self.is_teaching && self.frame.phase == Phase::Playing && !self.frame.plays_itself => {}
            Action::Edit => (self.is_teaching, self.classroom.wants_focus) = (true, Some(true)),
            Action::Save => self.save_text(),
            Action::KeepReplay => self.wanted_journal = Some(self.worker.ask_for_journal()),
            Action::FullScreen => self.is_full_screen = !self.is_full_screen,
            Action::Escape if self.menu.is_some() => self.menu = None,
            Action::Escape if self.classroom.has_focus => self.classroom.wants_focus = Some(false),
            Action::Escape => self.send(Command::Pause),
            Action::Mute => {
                self.change_preferences(|it| it.sound = !it.sound);
                self.tell(if self.preferences.sound { "Sound is on" } else { "Sound is off" }, theme::FAINT);
            }
            Action::Zoom(by) => self.change_preferences(|it| {
                it.code_size =
                    it.code_size.saturating_add_signed(2 * by).clamp(*CODE_SIZES.start(), *CODE_SIZES.end());
            }),
        }
    }

    pub(super) fn change_preferences(&mut self, change: impl FnOnce(&mut Preferences)) {
        change(&mut self.preferences);
        if let Err(error) = self.preferences.store() {
            self.tell(&format!("The settings cannot be kept: {}.", error.kind()), theme::GOLD);
        }
    }

    pub(super) fn tell(&mut self, text: &str, color: Color32) {
        self.news = Note::new(vec![one_line(text, 400)], color);
    }

    fn play(&self, sound: Sound) {
        if self.preferences.sound {
            self.speaker.play(sound);
        }
    }

    /// Says whether a card has come or changed.
    fn take_news(&mut self) -> bool {
        let (frame, notices) = self.worker.news();
        if let Some(frame) = frame {
            let old = std::mem::replace(&mut self.frame, frame);
            if !Arc::ptr_eq(&old.files, &self.frame.files) {
                self.watcher.follow(self.frame.files.clone());
                self.follow_files();
            }
            let (was, is) = (&old.files.main, &self.frame.files.main);
            if (&was.name, &was.path) != (&is.name, &is.path) {
                self.scores = ScoreBook::open(&self.data_folder, &self.frame.files);
            }
        }
        let has_card = notices.iter().any(|it| matches!(it, Notice::Saved(_) | Notice::Problem(_)));
        notices.into_iter().for_each(|notice| self.notice(notice));
        if let Some(journal) = self.wanted_journal.as_ref().and_then(|it| it.try_recv().ok()) {
            self.wanted_journal = None;
            self.keep_replay(journal);
        }
        has_card
    }

    fn notice(&mut self, notice: Notice) {
        match notice {
            Notice::Began => (self.effects, self.banner, self.is_record) = (Effects::default(), None, false),
            Notice::Happened(event) => self.happened(&event),
            Notice::Saved(changes) => {
                let lines =
                    if changes.is_empty() { vec!["Nothing changed in the rules".into()] } else { changes };
                let heading = Some(if self.menu == Some(Menu::Mods) { "Switched" } else { "Saved" });
                self.news = Note::new(lines, theme::GREEN).map(|note| Note { heading, ..note });
                self.play(Sound::Saved);
            }
            Notice::Problem(problem) => {
                terminal::problem(&problem);
                self.news = self.news.take().filter(|_| self.frame.problem.is_none());
                self.classroom.point_at(&problem);
                self.play(Sound::Problem);
            }
            Notice::Finished(result) => self.finished(&result),
            Notice::Left(journal) => self.last_game = Some(journal),
        }
    }

    fn happened(&mut self, event: &Event) {
        let view = self.frame.view.clone();
        let is_lively = !self.preferences.less_motion;
        let is_player = |id| view.snake(id).is_some_and(|snake| snake.seat.is_some());
        match event {
            Event::Ate { snake, food, points } => {
                // The head gets there half a step from now.
                let bite = self.frame.stepped_at + self.frame.step_time.min(Duration::from_millis(400)) / 2;
                let (place, color, rank) =
                    (place(food.cell), theme::color(food.kind.color), food.kind.rank.min(5));
                if is_lively {
                    self.effects.add(
                        Kind::Sparks { count: 4 + 3 * rank, reach: 1.0 + 0.25 * rank as f32 },
                        place,
                        color,
                        bite,
                    );
                }
                if is_lively && rank > 2 {
                    self.effects.add(Kind::Ripple, place, color, bite);
                }
                if is_player(*snake) {
                    self.play(Sound::Meal(rank));
                    if is_lively && *points != 0 && view.settings.show_score {
                        let ink = theme::ink(theme::color(view.settings.color));
                        self.effects.add(Kind::Text(format!("{points:+}")), place, ink, bite);
                    }
                    self.look_for_record();
                }
            }
            Event::Died { snake, .. } => {
                if let Some(dead) = view.snake(*snake).filter(|it| is_lively && it.cause_of_death.is_some()) {
                    let color = theme::color(dead.look.color);
                    self.effects.add(
                        Kind::Sparks { count: 18, reach: 2.4 },
                        place(dead.head()),
                        color,
                        Instant::now(),
                    );
                }
                if is_player(*snake) {
                    self.play(Sound::Death);
                    is_lively.then(|| self.effects.shake());
                }
            }
            Event::Respawned { snake } => {
                if let Some(snake) = view.snake(*snake).filter(|_| is_lively) {
                    self.effects.add(
                        Kind::Ripple,
                        place(snake.head()),
                        theme::color(snake.look.color),
                        Instant::now(),
                    );
                }
            }
            Event::Reached(_) if view.step == 0 => {}
            Event::Reached(text) => {
                self.banner = Note::new(vec![one_line(text, 200)], theme::GOLD);
                self.play(Sound::Message);
            }
            Event::Said(text) => self.banner = Note::new(vec![one_line(text, 200)], theme::TEXT),
            Event::Printed(line) => {
                terminal::note(line);
                self.printed.push_back(one_line(line, 100));
                self.printed.drain(..self.printed.len().saturating_sub(PRINTED_LINES));
            }
        }
    }

    fn look_for_record(&mut self) {
        let Frame { view, good, is_practice, is_replay, .. } = &self.frame;
        let is_beaten = self.scores.best(good).is_some_and(|best| best > 0 && view.score() > best);
        if is_beaten && !(self.is_record || *is_practice || *is_replay) && view.settings.show_score {
            self.is_record = true;
            self.banner = Note::new(vec!["New best!".into()], theme::GOLD);
            self.play(Sound::Triumph);
        }
    }

    fn finished(&mut self, result: &GameResult) {
        let (score, view) = (Score::of(result), &result.view);
        let best = self.scores.best(&result.version);
        self.is_record =
            !score.practice && view.settings.show_score && best.is_some_and(|best| score.score > best);
        if score.won {
            self.play(Sound::Triumph);
        }
        if (self.is_record || score.won) && !self.preferences.less_motion {
            for (burst, color) in (0..).zip([theme::GOLD, theme::NEW, theme::RED, theme::GREEN, theme::GOLD])
            {
                let place = egui::vec2(
                    view.width as f32 * (0.2 + 0.15 * burst as f32),
                    view.height as f32 * [0.5, 0.4][burst as usize % 2],
                );
                self.effects.add(
                    Kind::Sparks { count: 22, reach: 3.5 },
                    place,
                    color,
                    Instant::now() + Duration::from_millis(130) * (burst + 2),
                );
            }
        }
        if let Err(error) = self.scores.add(score) {
            self.tell(
                &format!("Scores cannot be kept in {}: {}.", self.data_folder.display(), error.kind()),
                theme::GOLD,
            );
        }
        if self.record.is_some() {
            self.write_record();
        }
    }

    /// This game, unless it has yet to start.
    fn latest(&self, journal: Journal) -> Journal {
        self.last_game.clone().filter(|_| journal.steps() == 0).unwrap_or(journal)
    }

    fn keep_replay(&mut self, journal: Journal) {
        let (folder, journal) = (self.data_folder.join("replays"), self.latest(journal));
        let path = disk::unused(&folder, &format!("game-{}", journal.seed), ".replay");
        _ = std::fs::create_dir_all(&folder);
        let sentence =
            replay::write(&journal, &path).map(|()| format!("The game is kept in {}", path.display()));
        let (Ok(text) | Err(text)) = &sentence;
        terminal::note(text);
        self.tell(text, if sentence.is_ok() { theme::TEXT } else { theme::GOLD });
    }

    fn write_record(&mut self) {
        let Some((path, journal)) = self.record.clone().zip(self.worker.ask_for_journal().recv().ok()) else {
            return;
        };
        if let Err(sentence) = replay::write(&self.latest(journal), &path) {
            terminal::note(&sentence);
            self.tell(&sentence, theme::GOLD);
        }
    }

    pub(super) fn close(mut self) {
        self.keep_drafts_for_good();
        self.take_news();
        if self.record.is_some() {
            self.write_record();
        }
    }
}
