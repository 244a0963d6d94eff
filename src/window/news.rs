//! Takes in what the engine tells: cards, effects, sounds, scores and replays.

use super::engine_link::JournalUse;
use super::feedback::counts_for_record;
use super::focus::Focus;
use super::messages::{News, Tone};
use super::model::Model;
use super::sound::Sound;
use super::tasks::TaskProgress;
use super::update;
use crate::engine::marking::MarkingResult;
use crate::engine::protocol::{GameResult, Notice};
use crate::engine::{Journal, Recovery, View, replay};
use crate::game::Event;
use crate::language::{Message, message, tr};
use crate::problem::Problem;
use crate::source::builtin::BuiltIn;
use crate::text::one_line;
use crate::workspace::sharing::NamedFile;
use crate::workspace::{ExternalChange, RecordKey, games, replays};

pub fn brings_a_card(notice: &Notice) -> bool {
    matches!(
        notice,
        Notice::Saved(_) | Notice::Problem(_) | Notice::Warning(_)
    )
}

/// Takes in changes that other programs have made. Says whether the engine has been sent a
/// revision.
pub fn look_outside(model: &mut Model) -> bool {
    let Some(outside) = model.workspace.look_outside() else {
        return false;
    };
    let is_quiet = model.messages.news().is_none() && model.engine.frame().problem.is_none();
    match outside {
        ExternalChange::Revised(revision) => {
            model.send_files(*revision);
            if model.workspace.deleted_folder().is_some() {
                model.complain(message!("news-game-removed"));
            } else if model.workspace.has_only_moved() {
                model.messages.clear_news();
            }
            return true;
        }
        // An editor may write twice for one save, and what the first write changed must stay on show.
        ExternalChange::Touched if is_quiet => saved(model, Vec::new()),
        ExternalChange::Touched | ExternalChange::Unnoticed => {}
        ExternalChange::Removed => model.complain(message!("news-game-removed")),
    }
    model.check_goals();
    false
}

/// Takes in what the engine has made of the newest files.
pub fn files(model: &mut Model) {
    let was_open = model.workspace.editors().open().id();
    if !model.workspace.take_in_frame(model.engine.frame()) {
        return;
    }
    model.check_goals();
    model.forget_answer();
    model.workspace.renew_record(model.engine.frame());
    let editor = model.workspace.editors().open();
    if editor.id() != was_open {
        model.messages.clear_reports();
    }
    if model.focus != Focus::Code
        && let Some(&line) = editor.changed_lines().first()
    {
        model.scroll_to(line);
    }
}

pub fn notice(model: &mut Model, notice: Notice) {
    match notice {
        Notice::Began => {
            keep_record(model);
            model.forget_answer();
            model.workspace.note_new_game();
            model.workspace.renew_record(model.engine.frame());
            model.feedback.new_game();
            model.narrator.new_game();
            model.messages.clear_banner();
            if matches!(model.messages.news(), Some(News::KeptElsewhere)) {
                model.messages.clear_news();
            }
            model.send_saved_data();
        }
        Notice::Happened(event) => happened(model, &event),
        Notice::Saved(changes) => saved(model, changes),
        Notice::Recovered(recovery) => recovered(model, recovery),
        Notice::Problem(problem) | Notice::Warning(problem) => point_at(model, problem),
        Notice::Finished(result) => finished(model, &result),
        Notice::Kept(change) => {
            if let Some(workspace) = model.workspace_of(&change.owner.origin) {
                workspace.keep(change);
            }
        }
        Notice::Answered(answer) => update::show_answer(model, answer),
        Notice::Journal(journal) => write_replay(model, &journal),
    }
}

fn recovered(model: &mut Model, recovery: Recovery) {
    match recovery {
        Recovery::SameGame => {
            // A journal has only the versions that loaded.
            let revision = model.workspace.restore();
            model.send_files(revision);
            model.complain(message!("news-recovered"));
        }
        Recovery::Classic => {
            update::play_classic(model);
            model.complain(message!("news-fell-back-to-classic"));
        }
    }
}

/// Only one marking job runs: the class's if that is unfinished, and else the lessons'.
pub fn marked(model: &mut Model, index: usize, marked: MarkingResult) {
    if model.wall.is_marking() {
        model.wall_jobs.take_marks(&mut model.wall, index, marked);
    } else {
        model.lesson_progress.take_answer(index, marked);
    }
}

pub fn goals_checked(model: &mut Model, marked: MarkingResult) {
    match model.tasks.take_answer(marked) {
        TaskProgress::None => {}
        TaskProgress::Tick => model.feedback.play(Sound::Message),
        TaskProgress::LastTick => {
            let now = model.engine.now();
            model.feedback.play(Sound::Triumph);
            model.feedback.fireworks(&model.engine.frame().view, now);
            model
                .messages
                .show_banner(message!("banner-all-tasks-done"), Tone::Important, now);
        }
    }
}

fn saved(model: &mut Model, mut changes: Vec<Message>) {
    model.pass_on_reports();
    let has_failed = model.messages.has_failed_save() && model.workspace.editors().has_edits();
    if has_failed || model.workspace.has_only_moved() {
        return;
    }
    if changes.is_empty() {
        // Adding a picture counts as a save, and must not wipe away how to use it.
        if matches!(model.messages.news(), Some(News::Tip { .. })) {
            return;
        }
        changes.push(message!("news-nothing-changed"));
    }
    let frame = model.engine.frame();
    let news = match model.last_switch {
        Some((revision, script)) if frame.revision.is_none_or(|shown| shown.0 <= revision.0) => {
            News::Switched(switch_in_words(script, frame.good.has_mod(script.name)))
        }
        _ => News::Saved(changes),
    };
    model.messages.show_news(news, model.engine.now());
    model.feedback.play(Sound::Saved);
}

fn switch_in_words(script: &BuiltIn, is_on: bool) -> Message {
    let name = script.label();
    if is_on {
        message!("news-mod-on", name, summary = script.summary())
    } else {
        message!("news-mod-off", name)
    }
}

fn point_at(model: &mut Model, problem: Problem) {
    // A drag may pass through many problems. The card shows, but nothing must move under the
    // pointer.
    if model.workspace.editors().is_tweaking() {
        return;
    }
    if model.engine.frame().problem.is_some() {
        model.messages.clear_news();
    }
    let editors = model.workspace.editors_mut();
    let mut tabs = editors.all().iter();
    if let Some(editor) = tabs.find(|editor| editor.file().name == problem.file) {
        let is_being_typed_in = model.focus == Focus::Code && editor.id() == editors.open().id();
        editors.switch_to(editor.id());
        if !is_being_typed_in {
            model.scroll_to(problem.line);
        }
    }
    model.messages.log_problem(problem);
    model.feedback.play(Sound::Problem);
}

fn happened(model: &mut Model, event: &Event) {
    let frame = model.engine.frame();
    let now = model.engine.now();
    let translated = |text: &str| frame.view.phrases.translate(text);
    model.narrator.note_event(event, &frame.view);
    match event {
        Event::Ate {
            snake,
            food,
            points,
        } => model.feedback.meal(frame, *snake, food, *points),
        Event::Died { snake, .. } => model.feedback.death(&frame.view, *snake, now),
        Event::Respawned { snake } => model.feedback.respawn(&frame.view, *snake, now),
        Event::Played(tune) => model.feedback.play(Sound::Played(tune.clone())),
        Event::Burst { x, y, color } => {
            model
                .feedback
                .burst(&frame.view, egui::vec2(*x, *y), *color, now)
        }
        Event::Shook => model.feedback.shake(now),
        // The message for no points at all is not an achievement.
        Event::Reached(text) if frame.view.step > 0 => {
            model
                .messages
                .show_banner(translated(text), Tone::Important, now);
            model.feedback.play(Sound::Message);
        }
        Event::Said(text) => model
            .messages
            .show_banner(translated(text), Tone::Plain, now),
        // Nobody is prompted in a replay or a bot's game, so the words go by as a banner.
        Event::Told(text) if frame.is_replay || frame.plays_itself => {
            model
                .messages
                .show_banner(translated(text), Tone::Plain, now)
        }
        Event::Answered(choice) if frame.is_replay || frame.plays_itself => {
            model.messages.show_banner(
                message!("banner-chosen", choice = translated(choice)),
                Tone::Plain,
                now,
            )
        }
        Event::Printed(line) => model.messages.print(line),
        Event::Noted(note) => model.messages.print(&note.to_string()),
        _ => {}
    }
}

pub fn is_a_meal(notice: &Notice) -> bool {
    matches!(notice, Notice::Happened(Event::Ate { .. }))
}

/// Announces a new best score. This comes after all else that a meal has brought, so that its
/// banner is the one that stays.
pub fn look_for_record(model: &mut Model) {
    let frame = model.engine.frame();
    let best = model.best_score();
    if model.feedback.look_for_record(frame, best) {
        let now = model.engine.now();
        model
            .messages
            .show_banner(message!("banner-new-best"), Tone::Important, now);
    }
}

/// A record counts even if its game is never finished, or goes on as practice.
pub fn follow_record(model: &mut Model) {
    let frame = model.engine.frame();
    if !counts_for_record(frame) {
        return keep_record(model);
    }
    let best = || model.best_score().unwrap_or(0);
    let is_live =
        !frame.view.is_over() && frame.view.step == frame.last_step && frame.last_step > 0;
    if is_live && model.workspace.is_playing(&frame.good) && frame.view.score() > best() {
        let view = frame.view.clone();
        let version = frame.good.version.clone();
        model.record_so_far = Some(GameResult {
            view,
            version,
            is_practice: false,
        });
    }
}

pub fn keep_record(model: &mut Model) {
    if let Some(record) = model.record_so_far.take() {
        add_score(model, &record);
    }
}

fn finished(model: &mut Model, result: &GameResult) {
    if result.is_practice {
        keep_record(model);
    }
    model.record_so_far = None;
    let key = RecordKey::of(&result.version, &result.view);
    let best = model.workspace.scores().best(&key);
    model.feedback.game_over(result, best, model.engine.now());
    add_score(model, result);
    if !model.engine.frame().plays_itself {
        model.remember_mode();
    }
    model.record_game();
}

fn add_score(model: &mut Model, result: &GameResult) {
    let Some(workspace) = model.workspace_of(&result.version.main.origin) else {
        return;
    };
    if let Err(failure) = workspace.add_score(result) {
        let folder = model.own_store().data_folder().display().to_string();
        model.warn_of_storage(message!(
            "news-scores-not-kept",
            folder,
            reason = failure.reason()
        ));
    }
}

fn write_replay(model: &mut Model, journal: &Journal) {
    match model.engine.take_journal_use() {
        Some(JournalUse::KeepReplay) => keep_replay(model, journal),
        Some(JournalUse::Gif) => {
            let name = replay_name(&model.engine.frame().view, journal);
            update::filming::film(model, journal.clone(), &name);
        }
        Some(JournalUse::Record(path)) => {
            if let Err(fault) = replays::write(model.own_store(), journal, &path) {
                model.messages.log(fault.message());
                model.complain(fault.message());
            }
        }
        None => {}
    }
}

/// Keeps a replay in the store, or downloads it if that fails.
fn keep_replay(model: &mut Model, journal: &Journal) {
    let name = replay_name(&model.engine.frame().view, journal);
    match replays::keep(model.own_store(), journal, &name) {
        Ok(path) => {
            model.messages.log(message!(
                "log-replay-kept",
                path = path.display().to_string()
            ));
            let name = replays::name_of(&path);
            model.tell(message!("news-replay-kept", name), Tone::Plain);
        }
        Err(fault) => {
            model.messages.log(fault.message());
            model.complain(fault.message());
            if let Ok(bytes) = replay::encode(journal) {
                let name = format!("{name}.replay");
                update::download(model, NamedFile { name, bytes });
            }
        }
    }
}

/// The score is known only while the journal's last step is on screen.
fn replay_name(view: &View, journal: &Journal) -> String {
    let rules = journal.version_at(journal.steps());
    let mut game = games::name_of(rules);
    for script in rules.mods() {
        game = format!("{game} + {}", script.name);
    }
    // This leaves room for the score within the length of a name.
    let game = one_line(&game, 70);
    if view.step == journal.steps() && view.settings.show_score {
        tr!("replay-name-with-points", game, points = view.score())
    } else {
        tr!("replay-name-with-steps", game, steps = journal.steps())
    }
}
