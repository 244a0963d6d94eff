//! The window as a whole: it takes in news, has the panels draw it, and does what they ask.

use std::time::Duration;

use egui::{Context, Order, Pos2, RawInput, Rect, Ui, Vec2, ViewportId};

use super::focus::Focus;
use super::focus_link::FocusLink;
use super::input::{AppInput, EguiInput, InputEvent, InputRouter, RoutingContext};
use super::keys::Action;
use super::menu::Menu;
use super::messages::Tone;
use super::model::Model;
use super::panels::{self, Panels, State};
use super::shell_api::{AppOutput, AppSetup, Incoming, RenderedFrame, Request, Touch, Viewport};
use super::tool::{Tool, UndoDirection};
use super::touch::{Gesture, TouchTarget, TouchTracker};
use super::{announcement, news, theme, update};
use crate::clock::Moment;
use crate::engine::protocol::{Answer, Command, Phase};
use crate::game::Cell;
use crate::language::Message;
use crate::problem::LogLine;

/// How long a closing window waits for the engine to hand over the last game.
const CLOSING_TIME: Duration = Duration::from_secs(10);
/// The panels cannot be laid out in less than this, in points. A smaller window shows a corner.
const MIN_SIZE: Vec2 = Vec2::new(200.0, 100.0);

/// The whole program that a user sees, apart from the real window or canvas.
///
/// For each frame a shell calls [`Self::push`] with any input, then [`Self::deliver`], then
/// [`Self::draw`] with what that returns, and last [`Self::take_output`].
pub struct App {
    model: Model,
    panels: Panels,
    router: InputRouter,
    focus_link: FocusLink,
    touches: TouchTracker,
    /// The cell that the engine was last told the pointer is on.
    pointer: Option<Cell>,
    next_look_at_wall: Moment,
    context: Context,
    /// The window's size in the last frame.
    pixels: Vec2,
}

impl App {
    pub fn new(context: &Context, setup: AppSetup) -> Self {
        (setup.install_fonts)(context);
        theme::apply(context);
        let mut model = Model::new(setup);
        update::offer_earlier_work_on_lesson(&mut model);
        Self {
            model,
            next_look_at_wall: Moment::START,
            panels: Panels::default(),
            router: InputRouter::default(),
            focus_link: FocusLink::default(),
            touches: TouchTracker::default(),
            pointer: None,
            context: context.clone(),
            pixels: Vec2::ZERO,
        }
    }

    pub fn focus(&self) -> Focus {
        self.model.focus
    }

    /// Pixels to a point, for a window of this many pixels. `density` is the system's own figure.
    pub fn scale(&self, window: Vec2, density: f32) -> f32 {
        let usual = theme::scale(window, density, self.model.capabilities.is_touch_screen);
        theme::zoomed(usual, window, self.model.workspace.preferences().text_size)
    }

    pub fn push(&mut self, input: InputEvent) {
        self.router.push(input);
    }

    /// A swipe turns the snake at once, without waiting for a frame.
    pub fn touch(&mut self, touch: Touch) {
        self.model.capabilities.is_touch_screen = true;
        let ground = self.ground_at(touch.place);
        for gesture in self.touches.follow(touch, ground) {
            match gesture {
                Gesture::Pointer(event) => self.router.push(InputEvent::Pointer(event)),
                Gesture::Button(button, motion) => update::button(&mut self.model, button, motion),
                Gesture::Tap => match self
                    .panels
                    .board_panel()
                    .intent_at(&State::of(&self.model), touch.place)
                {
                    Some(intent) => update::intent(&mut self.model, intent),
                    None => update::tap(&mut self.model),
                },
                Gesture::Swipe(direction, start) => {
                    self.model.move_focus(Focus::Game);
                    let steer = Action::Steer(self.seat_at(start), direction);
                    update::action(&mut self.model, steer);
                }
            }
        }
        self.context.request_repaint();
    }

    fn ground_at(&self, place: Pos2) -> TouchTarget {
        let layer = self.context.layer_id_at(place);
        let is_covered = layer.is_some_and(|layer| layer.order != Order::Background);
        let touch_areas = self.panels.touch_areas();
        if !is_covered && let Some(button) = self.panels.rules_button_at(place) {
            TouchTarget::RulesButton(button.clone())
        } else if !is_covered && touch_areas.board.contains(place) {
            TouchTarget::Board
        } else if !is_covered && touch_areas.code.contains(place) {
            TouchTarget::Code
        } else if !is_covered && self.is_being_steered() {
            TouchTarget::AroundBoard
        } else {
            TouchTarget::Buttons
        }
    }

    /// At other times a finger must be able to scroll the cards, or to drag the timeline.
    fn is_being_steered(&self) -> bool {
        let frame = self.model.engine.frame();
        let takes_turns = matches!(
            frame.phase,
            Phase::Waiting | Phase::Ready(_) | Phase::Playing
        );
        let has_only_the_game = self.model.focus == Focus::Game && !self.model.is_teaching;
        takes_turns && has_only_the_game && !frame.is_replay && frame.problem.is_none()
    }

    /// When two people play, the second has the left half, as on a keyboard. A seat that a bot keeps
    /// warm has nobody in it.
    fn seat_at(&self, place: Pos2) -> usize {
        let mut snakes = self.model.engine.frame().view.settings.snakes.iter();
        let has_second = snakes.any(|snake| snake.seat == Some(1) && snake.pilot.is_none());
        let is_on_the_left = place.x < self.panels.touch_areas().board.center().x;
        usize::from(has_second && is_on_the_left)
    }

    pub fn receive(&mut self, arrival: Incoming) {
        update::arrival(&mut self.model, arrival);
        self.context.request_repaint();
    }

    /// Shows a sentence about something that only the shell knows of.
    pub fn tell(&mut self, sentence: impl Into<Message>) {
        self.model.tell(sentence, Tone::Important);
    }

    pub fn note_that_storage_lasts(&mut self) {
        self.model.capabilities.may_erase_storage = false;
    }

    /// Writes the drafts now, for a shell that can be closed at any moment, as a tab can.
    pub fn keep_drafts(&mut self) {
        self.model.workspace.editors_mut().write_drafts();
    }

    /// Whether input is still queued. It can take several frames to deliver.
    pub fn has_input_waiting(&self) -> bool {
        self.router.has_waiting()
    }

    /// Acts on the keys that are the game's, and returns the input that is the panels'.
    pub fn deliver(&mut self) -> EguiInput {
        let context = self.context.clone();
        let had_input = self.router.has_waiting();
        let (egui_input, routed) = self.router.route(RoutingContext {
            focus: self.model.focus,
            widget: context.memory(|memory| memory.focused()),
            is_teaching: self.model.is_teaching,
            has_prompt: self.model.engine.frame().prompt.is_some(),
            keymap: &self.model.keymap(),
        });
        for input in routed {
            match input {
                AppInput::Action(Action::Escape) if self.panels.dismiss(self.model.focus) => {}
                AppInput::Tool(Tool::Undo(UndoDirection::Back)) if self.is_taking_turns() => {
                    update::action(&mut self.model, Action::Undo);
                }
                AppInput::Tool(tool) => self.panels.use_tool(tool),
                AppInput::Action(action) => update::action(&mut self.model, action),
                AppInput::Button(button, motion) => update::button(&mut self.model, button, motion),
                AppInput::Prompt(key) => update::prompt_key(&mut self.model, key),
                AppInput::NewKey(action, key) => update::new_key(&mut self.model, action, &key),
                AppInput::Paste => self.model.requests.push(Request::Paste),
                AppInput::DeadKey => self.model.has_met_dead_key = true,
                AppInput::LostFocus => {
                    self.model.engine.send(Command::LostFocus);
                    self.model.workspace.write_kept();
                }
            }
        }
        if had_input {
            context.request_repaint();
        }
        egui_input
    }

    fn is_taking_turns(&self) -> bool {
        self.model.focus == Focus::Game && self.model.engine.frame().is_in_turns
    }

    /// Returns early when the engine has news, and says whether it has.
    pub fn wait_for_engine(&self, longest: Duration) -> bool {
        self.model.engine.wait(longest)
    }

    /// Passes on what another program has saved, and says whether the engine has that to answer.
    /// Each frame does this, but a shell that does it first can wait for the answer before it draws.
    pub fn look_at_files(&mut self) -> bool {
        // This comes first, or new files would take the place of a text whose save has been lost.
        self.model.take_late_failures();
        news::look_outside(&mut self.model)
    }

    /// Runs one frame in egui.
    pub fn draw(&mut self, viewport: Viewport, egui_input: EguiInput) -> RenderedFrame {
        let context = self.context.clone();
        if std::mem::replace(&mut self.pixels, viewport.pixels) != viewport.pixels {
            // Panels take their sizes from the frame before.
            context.request_repaint();
        }
        let scale = self.scale(viewport.pixels, viewport.density);
        let size = (viewport.pixels / scale).max(MIN_SIZE);
        let mut input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, size)),
            max_texture_side: Some(viewport.max_texture_side),
            time: Some(Moment::now().since(Moment::START).as_secs_f64()),
            events: egui_input.events,
            ..RawInput::default()
        };
        let root = input.viewports.entry(ViewportId::ROOT).or_default();
        root.native_pixels_per_point = Some(scale);

        let output = context.run_ui(input, |ui| self.show(ui));
        RenderedFrame {
            background: theme::colors().backdrop,
            meshes: context.tessellate(output.shapes, output.pixels_per_point),
            textures: output.textures_delta,
            pixels_per_point: output.pixels_per_point,
            platform: output.platform_output,
            until_next_frame: output.viewport_output[&ViewportId::ROOT].repaint_delay,
        }
    }

    /// Takes in the news and shows the panels. Whatever needs another frame asks egui for it.
    pub fn show(&mut self, ui: &mut Ui) {
        let context = &ui.ctx().clone();
        theme::choose(context, self.model.workspace.preferences().theme);
        self.take_news(context);
        self.follow_wall(context);
        if update::filming::go_on(&mut self.model) {
            context.request_repaint();
        }
        if let Some(due) = self.model.do_what_is_due() {
            context.request_repaint_after(due.since(self.model.engine.now()));
        }

        let code_field = panels::code_field(self.model.workspace.editors().open());
        self.focus_link
            .tell_egui(context, self.model.focus, code_field);
        let intents = self.panels.show(ui, &State::of(&self.model));
        let focus = self
            .focus_link
            .ask_egui(context, self.model.focus, code_field);
        self.model.move_focus(focus);

        for intent in intents {
            update::intent(&mut self.model, intent);
            context.request_repaint();
        }
        let pointer = self
            .panels
            .board_panel()
            .pointed_cell(self.touches.finger_on_board());
        if std::mem::replace(&mut self.pointer, pointer) != pointer {
            self.model.engine.send(Command::Point(pointer));
        }
        self.pass_on_wishes(context);
    }

    /// A new session knows nothing of these, so they are compared with each frame.
    fn pass_on_wishes(&mut self, context: &Context) {
        // Only the classroom view shows explanations, so no other game pays for them.
        let wants_explanations = self.model.is_teaching;
        if self.model.engine.frame().is_explaining != wants_explanations {
            self.model.engine.send(Command::Explain(wants_explanations));
            context.request_repaint();
        }
        let waits_for_keys = self.model.workspace.preferences().waits_for_keys;
        if self.model.engine.frame().waits_for_keys != waits_for_keys {
            self.model.engine.send(Command::WaitForKeys(waits_for_keys));
            context.request_repaint();
        }
    }

    /// While the wall is on show, another window may change it, and any editor its goals.
    fn follow_wall(&mut self, context: &Context) {
        const LOOK_EVERY: Duration = Duration::from_millis(500);
        if self.model.focus != Focus::Menu(Menu::Wall) {
            return;
        }
        let now = self.model.engine.now();
        if now >= self.next_look_at_wall {
            self.next_look_at_wall = now + LOOK_EVERY;
            update::follow_wall_files(&mut self.model);
        }
        context.request_repaint_after(self.next_look_at_wall.since(now));
    }

    fn take_news(&mut self, context: &Context) {
        self.look_at_files();
        let last_step = self.model.engine.frame().last_step;
        let update = self.model.engine.update();
        if update.has_frame || !update.answers.is_empty() {
            context.request_repaint();
        }
        let has_ticks = update
            .answers
            .iter()
            .any(|answer| matches!(answer, Answer::Goals(_)));
        if has_ticks || update.notices.iter().any(news::brings_a_card) {
            context.request_discard("a card finds its size in one pass, and its place in the next");
        }
        news::files(&mut self.model);
        let frame = self.model.engine.frame();
        if frame.phase == Phase::Playing || frame.last_step != last_step {
            self.model.forget_answer();
        }
        let has_meal = update.notices.iter().any(news::is_a_meal);
        for notice in update.notices {
            news::notice(&mut self.model, notice);
        }
        if has_meal {
            news::look_for_record(&mut self.model);
        }
        if update.has_frame {
            news::follow_record(&mut self.model);
        }
        for answer in update.answers {
            match answer {
                Answer::Comparison(plot_data) => self.panels.set_findings(plot_data),
                Answer::Preview { index, preview } => self.panels.set_preview(index, preview),
                Answer::GoalJournal(game) => update::show_goal(&mut self.model, game),
                Answer::Replayed(step) => update::filming::note_progress(&mut self.model, step),
                Answer::Ending(film) => update::filming::take_film(&mut self.model, film),
                Answer::Goals(marked) => news::goals_checked(&mut self.model, marked),
                Answer::Marks { index, marked } => news::marked(&mut self.model, index, marked),
                Answer::Film { index, film } => {
                    self.model
                        .wall_jobs
                        .take_film(&mut self.model.wall, index, film)
                }
                Answer::League { index, standing } => {
                    self.model
                        .wall_jobs
                        .take_standing(&mut self.model.wall, index, standing)
                }
            }
        }
    }

    pub fn take_output(&mut self) -> AppOutput {
        let mut sounds = self.model.feedback.take_sounds();
        if !self.model.workspace.preferences().sound {
            sounds.clear();
        }
        AppOutput {
            sounds,
            lines: self.model.messages.take_log(),
            is_full_screen: self.model.is_full_screen,
            requests: std::mem::take(&mut self.model.requests),
            title: self.model.engine.frame().view.title(),
            announcement: announcement::of(&State::of(&self.model)),
            speech: self.model.narrator.take_speech(),
        }
    }

    /// Keeps the drafts, `game.kept` and the last game. Returns the last lines for the terminal.
    pub fn close(mut self) -> Vec<LogLine> {
        update::end_visit(&mut self.model);
        self.model.workspace.editors_mut().close();
        self.model.pass_on_reports();
        self.model.record_game();
        let start = self.model.engine.now();
        loop {
            for notice in self.model.engine.update().notices {
                news::notice(&mut self.model, notice);
            }
            let time_left = CLOSING_TIME.saturating_sub(self.model.engine.now().since(start));
            if !self.model.engine.awaits_journal() || !self.wait_for_engine(time_left) {
                news::keep_record(&mut self.model);
                self.model.workspace.write_kept();
                self.model.pass_on_kept_faults();
                return self.model.messages.take_log();
            }
        }
    }
}
