//! Does what the user has asked for, by a key or in a panel.

mod asking;
pub mod filming;
mod game_files;
mod handing_in;
mod marking;
mod opening;
mod own_games;
mod pictures;
mod sending;
mod tweaking;
mod visiting;

pub use self::asking::{show_answer, show_goal};
pub use self::marking::follow_files as follow_wall_files;
pub use self::opening::{arrival, offer_earlier_work_on_lesson};
pub use self::sending::download;
use self::tweaking::drop_tweak;
pub use self::visiting::end_visit;
use super::dialog::NamePrompt;
use super::engine_link::JournalUse;
use super::focus::Focus;
use super::hidden::HiddenPanels;
use super::intent::{CodeIntent, Intent};
use super::keys::{self, Action, Key};
use super::menu::Menu;
use super::messages::{News, Tone};
use super::model::Model;
use super::narration;
use super::prompt_keys::PromptKey;
use super::standings;
use crate::engine::Journal;
use crate::engine::protocol::{Command, KeyMotion, Phase, Revision};
use crate::game::PlayerButton;
use crate::language::message;
use crate::source::builtin::{self, BuiltIn};
use crate::source::{Location, Version};
use crate::workspace::{Preferences, TEXT_SIZES, VersionNumber};

pub fn intent(model: &mut Model, intent: Intent) {
    match intent {
        Intent::Act(asked) => action(model, asked),
        Intent::Button(pressed, motion) => button(model, pressed, motion),
        Intent::Click(cell) => {
            freshen_unplayed_game(model);
            model.engine.send(Command::Click(cell));
        }
        Intent::Answer(ticket, choice) => {
            freshen_unplayed_game(model);
            model.move_focus(Focus::Game);
            model.engine.send(Command::Answer(ticket, choice));
        }
        Intent::Code(asked) => code(model, asked),
        Intent::FocusOnGame => model.move_focus(Focus::Game),
        Intent::GiveUpMatch => {
            model.move_focus(Focus::Game);
            model.engine.send(Command::Restart);
        }
        Intent::Play(script) => {
            play(model, Version::at(&Location::BuiltIn(script)));
            model.remember_mode();
        }
        Intent::OpenLesson(lesson) => opening::open_lesson(model, lesson),
        Intent::ShowHint(index) => show_hint(model, index),
        Intent::Hide(hidden) => hide(model, hidden),
        Intent::PlayOwnRules => {
            if let Some(own) = model.workspace.own_files() {
                let fresh = own.reread(model.workspace.store());
                play(model, fresh);
            }
        }
        Intent::SwitchMod(script) => switch_mod(model, script),
        Intent::Rebind(action) => model.move_focus(Focus::Rebinding(action)),
        Intent::SetPreferences(preferences) => model.set_preferences(preferences),
        Intent::SetLanguage(language) => model.set_language(language),
        Intent::Tell(sentence) => model.tell(sentence, Tone::Plain),
        Intent::StartJob(task) => model.engine.start_job(task),
        Intent::Games(asked) => own_games::update(model, asked),
        Intent::Open(asked) => opening::update(model, asked),
        Intent::DownloadReplay(path) => sending::download_replay(model, &path),
        Intent::SaveGif(replay) => filming::begin(model, replay),
        Intent::SwitchPicture(name) => {
            let left_out = &mut model.dialogs.share_preview.left_out;
            if !left_out.remove(&name) {
                left_out.insert(name);
            }
        }
        Intent::DownloadAllGames => sending::download_all(model),
        Intent::File(asked) => game_files::update(model, asked),
        Intent::HandIn(asked) => handing_in::update(model, asked),
        Intent::Wall(asked) => marking::update(model, asked),
        Intent::Why(asked) => asking::update(model, asked),
        Intent::Share(how) => sending::share(model, how),
        Intent::DismissStorageWarning => model.is_storage_failing = false,
    }
}

/// While a game waited for its first key, another window may have played, or midnight come.
fn freshen_unplayed_game(model: &mut Model) {
    if model.engine.frame().last_step == 0 {
        model.send_saved_data();
    }
}

pub fn action(model: &mut Model, action: Action) {
    if matches!(action, Action::Steer(..) | Action::Toggle | Action::Begin) {
        freshen_unplayed_game(model);
    }
    let frame = model.engine.frame();
    let has_timeline = model.is_teaching || frame.is_replay;
    let is_undo_or_redo =
        frame.is_in_turns && matches!(action, Action::StepBack | Action::StepForward);
    if action.is_time_travel() && !has_timeline && !is_undo_or_redo {
        return;
    }
    match action {
        Action::Steer(seat, direction) => model.engine.send(Command::Turn { seat, direction }),
        Action::Toggle => model.engine.send(Command::Toggle),
        Action::Begin => model.engine.send(Command::GetReady),
        Action::Restart if is_in_a_match(model) => model.move_focus(Focus::Menu(Menu::Restart)),
        Action::Restart => model.engine.send(Command::Restart),
        Action::Bot => model.engine.send(Command::SwitchBot),
        Action::Jump(step) => model.engine.send(Command::Scrub(step)),
        Action::Undo if !frame.is_in_turns => {}
        Action::Undo | Action::StepBack => model.engine.send(Command::StepBack),
        Action::StepForward => model.engine.send(Command::StepForward),
        Action::SlowMotion => model.engine.send(Command::SlowMotion(!frame.is_slow)),
        Action::KeepReplay if frame.goal_title.is_some() => {
            model.complain(message!("news-task-game-not-kept"));
        }
        Action::KeepReplay => model.engine.ask_for_journal(JournalUse::KeepReplay),
        Action::FullScreen => model.is_full_screen = !model.is_full_screen,
        Action::Menu(_) if model.focus.is_on_wall() => {}
        Action::Menu(Menu::Modes) if model.visit.is_some() => marking::show_wall(model),
        Action::Menu(menu) => switch_menu(model, menu),
        Action::Classroom => switch_classroom(model),
        Action::Edit => edit(model),
        Action::Save => save(model),
        Action::Escape => escape(model),
        Action::Describe if model.focus.is_on_wall() => {}
        Action::Describe => describe_board(model),
        Action::Mute => switch_sound(model),
        Action::Zoom(steps) => zoom(model, steps),
        Action::UsualSize => usual_size(model),
    }
}

/// In the classroom view a restart is too common to be asked about.
fn is_in_a_match(model: &Model) -> bool {
    let frame = model.engine.frame();
    let is_under_way = frame.last_step > 0 && frame.phase != Phase::Over;
    let is_for_fun = !model.is_teaching && !frame.is_replay && !frame.plays_itself;
    is_under_way && is_for_fun && standings::has_several_seats(&frame.view)
}

pub fn button(model: &mut Model, button: PlayerButton, motion: KeyMotion) {
    if motion == KeyMotion::Down {
        freshen_unplayed_game(model);
        model.move_focus(Focus::Game);
        model.narrator.note_press(&button, model.engine.frame());
    }
    if motion != KeyMotion::Repeat || model.engine.frame().is_in_turns {
        model.engine.send(Command::Key(button, motion));
    }
}

pub fn prompt_key(model: &mut Model, key: PromptKey) {
    freshen_unplayed_game(model);
    if let Some(prompt) = &model.engine.frame().prompt
        && let Some(answer) = model.highlight.press(key, prompt)
    {
        model.engine.send(answer);
    }
}

pub fn new_key(model: &mut Model, action: Action, key: &Key) {
    let mut preferences = model.workspace.preferences().clone();
    keys::bind(&mut preferences, action, key);
    model.set_preferences(preferences);
    model.move_focus(Focus::Menu(Menu::Options));
}

fn code(model: &mut Model, intent: CodeIntent) {
    let now = model.engine.now();
    let editors = model.workspace.editors_mut();
    match intent {
        CodeIntent::Type(text) => editors.type_text(text, now),
        CodeIntent::Tweak {
            place,
            value,
            new_rule,
        } => tweaking::tweak(model, place, value, new_rule),
        CodeIntent::DropTweak => drop_tweak(model),
        CodeIntent::Add(recipe) => tweaking::add(model, &recipe.shown_text()),
        CodeIntent::AddToRules(line) => {
            editors.switch_to(editors.main().id());
            tweaking::add(model, &line);
        }
        CodeIntent::QuickFix(problem) => tweaking::quick_fix(model, &problem),
        CodeIntent::ShowLineOf(problem) => _ = model.show_line(&problem.file, problem.line),
        CodeIntent::OpenTab(id) => editors.switch_to(id),
        CodeIntent::ShowVersion(number) => show_version(model, number),
        CodeIntent::HideVersion => editors.hide_version(),
        CodeIntent::RestoreVersion => {
            editors.plan_drafts(now);
            if editors.restore_version() {
                save(model);
            }
        }
        CodeIntent::RestoreDraft => editors.open_mut().restore_leftover(),
        CodeIntent::DeclineDraft => editors.open_mut().decline_leftover(),
        CodeIntent::TakeFileText => editors.open_mut().take_file_text(),
        CodeIntent::DismissReport => model.messages.clear_reports(),
    }
}

fn show_version(model: &mut Model, number: VersionNumber) {
    let editors = model.workspace.editors_mut();
    editors.show_version(number);
    if let Some(version) = editors.old_version()
        && let Some(&line) = version.changed_lines.first()
    {
        model.scroll_to(line);
    }
}

/// A hint is there to be typed, unless the keyboard would come up and cover it.
fn show_hint(model: &mut Model, index: Option<usize>) {
    model.tasks.show_hint(index);
    model.hidden.code = false;
    if !model.capabilities.is_touch_screen {
        edit(model);
    }
}

fn hide(model: &mut Model, hidden: HiddenPanels) {
    model.hidden = hidden;
    if hidden.code && model.focus.is_typing() {
        model.move_focus(Focus::Game);
    }
}

/// A game with goals opens with its code and its tasks.
fn play(model: &mut Model, version: Version) {
    if version.goals().is_some() {
        model.is_teaching = true;
        model.hidden = HiddenPanels::default();
    }
    let revision = model.workspace.open_game(version);
    move_on(model, Command::Revise(revision));
}

pub fn play_classic(model: &mut Model) {
    play(model, Version::at(&Location::BuiltIn(builtin::classic())));
}

fn watch(model: &mut Model, journal: Journal) {
    let rules = Version::clone(journal.first_version());
    let number = model.workspace.open_game(rules).number;
    move_on(model, Command::Watch(journal, number));
}

fn move_on(model: &mut Model, command: Command) {
    model.engine.send(command);
    model.messages.clear_reports();
    model.dialogs.last_game = None;
    model.move_focus(Focus::Game);
    model.messages.clear_news();
    model.messages.clear_printed();
}

/// A player whose game is over gets a new one to see the mod on.
fn switch_mod(model: &mut Model, script: &'static BuiltIn) {
    if model.engine.frame().phase == Phase::Over && !model.is_teaching {
        model.engine.send(Command::Restart);
        // That offer would come back, and push the switches from under the pointer.
        model.dialogs.last_game = None;
    }
    let revision = model.workspace.switch_mod(script.name);
    model.last_switch = Some((revision.number, script));
    model.remember_mode();
    model.send_files(revision);
}

fn switch_menu(model: &mut Model, menu: Menu) {
    let is_open = model.focus.menu() == Some(menu);
    let is_barred = menu == Menu::Mods && model.engine.frame().is_replay;
    if is_open || is_barred {
        return model.move_focus(Focus::Game);
    }
    match menu {
        Menu::Share => sending::list_what_is_sent(model),
        Menu::GameFiles => {
            model.messages.clear_news();
            game_files::list(model);
        }
        _ => {}
    }
    model.move_focus(Focus::Menu(menu));
}

fn switch_classroom(model: &mut Model) {
    model.is_teaching = !model.is_teaching;
    model.forget_answer();
    drop_tweak(model);
    model.workspace.editors_mut().hide_version();
    model.engine.send(Command::SlowMotion(false));
}

fn edit(model: &mut Model) {
    let frame = model.engine.frame();
    let is_steering = frame.phase == Phase::Playing && !frame.plays_itself;
    // Next to W and D, this key is easily hit in play.
    if is_steering && !model.is_teaching {
        return;
    }
    model.is_teaching = true;
    model.workspace.editors_mut().hide_version();
    model.move_focus(Focus::Code);
}

fn save(model: &mut Model) {
    let editors = model.workspace.editors();
    if !model.is_teaching && !editors.has_edits() && !editors.is_tweaking() {
        return;
    }
    // A report that went away would move the code under the pointer.
    if !editors.is_tweaking() || model.is_storage_failing {
        model.messages.clear_reports();
    }
    model.is_storage_failing = false;
    let revision = model.workspace.save();
    after_save(model, revision);
}

fn after_save(model: &mut Model, revision: Option<Revision>) {
    model.dialogs.last_game = None;
    match revision {
        Some(revision) => model.send_files(revision),
        // The game hears nothing of a save that is only of its goals.
        None => model.check_goals(),
    }
}

/// A tap on the board never pauses, since a swipe that falls short is one too.
pub fn tap(model: &mut Model) {
    let is_resting = matches!(model.engine.frame().phase, Phase::Waiting | Phase::Paused);
    if model.focus != Focus::Game {
        model.move_focus(Focus::Game);
    } else if is_resting {
        action(model, Action::Toggle);
    }
}

fn escape(model: &mut Model) {
    let is_naming_game = model.focus == Focus::Naming
        && matches!(
            model.dialogs.naming,
            Some(NamePrompt::NewGame | NamePrompt::Game(_))
        );
    if is_naming_game || model.focus == Focus::Menu(Menu::Files) {
        model.move_focus(Focus::Menu(Menu::Modes));
    } else if matches!(
        model.focus,
        Focus::Menu(Menu::WallFiles) | Focus::NamingCard
    ) {
        marking::show_wall(model);
    } else if model.focus != Focus::Game {
        model.move_focus(Focus::Game);
    } else if model.workspace.editors().old_version().is_some() {
        model.workspace.editors_mut().hide_version();
    } else if model.engine.frame().goal_title.is_some() {
        asking::leave_goal(model);
    } else if model.visit.is_some() {
        marking::show_wall(model);
    } else {
        model.engine.send(Command::Pause);
    }
}

fn describe_board(model: &mut Model) {
    let description = narration::describe(&model.engine.frame().view);
    model.narrator.say(description.clone());
    model
        .messages
        .show_news(News::Board(description), model.engine.now());
}

fn switch_sound(model: &mut Model) {
    let mut preferences = model.workspace.preferences().clone();
    preferences.sound = !preferences.sound;
    if preferences.sound {
        model.tell(message!("news-sound-on"), Tone::Quiet);
    } else {
        model.tell(message!("news-sound-off"), Tone::Quiet);
    }
    model.set_preferences(preferences);
}

fn zoom(model: &mut Model, steps: i8) {
    let mut preferences = model.workspace.preferences().clone();
    let size = preferences.text_size.saturating_add_signed(10 * steps);
    preferences.text_size = size.clamp(*TEXT_SIZES.start(), *TEXT_SIZES.end());
    model.set_preferences(preferences);
}

fn usual_size(model: &mut Model) {
    let mut preferences = model.workspace.preferences().clone();
    preferences.text_size = Preferences::default().text_size;
    model.set_preferences(preferences);
}
