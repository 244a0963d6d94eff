//! What surrounds the board: the title, the banner, the figures and the keys.

use std::time::Instant;

use egui::{
    Align, CentralPanel, Context, Label, Layout, Rect, RichText, ScrollArea, SidePanel,
    TopBottomPanel, Ui, vec2,
};

use super::App;
use super::app::BANNER_POP;
use super::board::{self, Scene};
use super::keys::Action;
use super::menus::Menu;
use super::theme::{self, caption};
use crate::engine::session::Phase;
use crate::text::{one_line, short_number};

const FOODS_LISTED: usize = 40;
/// The height of the line above the board.
const STATUS_HEIGHT: f32 = 40.0;

impl App {
    pub(super) fn key_button(&mut self, ui: &mut Ui, action: Action, label: &str, is_on: bool) {
        if theme::key_button(ui, self.preferences.keys.cap(action), label, is_on).clicked() {
            self.act(action);
        }
    }

    pub(super) fn key_bar(&mut self, context: &Context) {
        TopBottomPanel::bottom("keys")
            .frame(theme::bare(14, 8))
            .show_separator_line(false)
            .show(context, |ui| {
                ui.horizontal_wrapped(|ui| {
                    ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
                    let toggle = match self.frame.phase {
                        Phase::Waiting => "Start",
                        Phase::Playing | Phase::Ready(_) => "Pause",
                        Phase::Paused => "Go on",
                        Phase::Over => "Again",
                    };
                    self.key_button(ui, Action::Toggle, toggle, false);
                    self.key_button(ui, Action::Restart, "Restart", false);
                    for (menu, label) in [
                        (Menu::Modes, "Modes"),
                        (Menu::Mods, "Mods"),
                        (Menu::Options, "Options"),
                    ] {
                        if menu != Menu::Mods || !self.frame.is_replay {
                            self.key_button(ui, Action::Menu(menu), label, self.menu == Some(menu));
                        }
                    }
                    self.key_button(ui, Action::Classroom, "Classroom", self.is_teaching);
                    if self.is_teaching {
                        self.key_button(ui, Action::Bot, "Bot", self.frame.plays_itself);
                        self.key_button(ui, Action::SlowMotion, "Slow", self.frame.is_slow);
                        self.key_button(ui, Action::KeepReplay, "Keep replay", false);
                    } else if !self.frame.is_replay {
                        ui.add_space(8.0);
                        ui.label(caption(format!(
                            "Steer with the arrows or {}",
                            self.letter_keys()
                        )));
                    }
                });
            });
    }

    fn letter_keys(&self) -> String {
        super::keys::BINDINGS
            .iter()
            .take(4)
            .map(|it| self.preferences.keys.cap(it.action))
            .collect()
    }

    pub(super) fn player_panels(&mut self, context: &Context) {
        if self.problem().is_some() {
            let panel = TopBottomPanel::bottom("problem")
                .frame(theme::bare(14, 2))
                .show_separator_line(false);
            panel.show(context, |ui| self.problem_card(ui, 24.0));
        }
        // Kept next to the board, however wide the window is.
        let (room, view) = (context.available_rect(), &self.frame.view);
        let board = (room.height() - STATUS_HEIGHT) * view.width as f32 / view.height as f32;
        let margin = ((room.width() - board - 320.0) / 2.0).max(0.0);
        SidePanel::left("margin")
            .frame(theme::bare(0, 0))
            .resizable(false)
            .show_separator_line(false)
            .exact_width(margin)
            .show(context, |_| ());
        self.side_panel(context, 280.0, margin, |app, ui| {
            app.figures(ui);
            app.food_legend(ui);
            app.gauges(ui);
            app.news_card(ui);
            app.printed_lines(ui);
            app.source_hint(ui);
        });
        if self.frame.is_replay {
            self.timeline_panel(context);
        }
    }

    pub(super) fn side_panel(
        &mut self,
        context: &Context,
        width: f32,
        margin: f32,
        contents: impl FnOnce(&mut Self, &mut Ui),
    ) {
        let is_mods = self.menu == Some(Menu::Mods);
        let width = if is_mods { width.max(280.0) } else { width };
        let panel = SidePanel::right("side")
            .frame(theme::bare(14, 8))
            .resizable(false)
            .show_separator_line(false);
        panel.exact_width(width + margin).show(context, |ui| {
            ui.spacing_mut().item_spacing.y = 8.0;
            ScrollArea::vertical()
                .max_width(width - 28.0)
                .auto_shrink(false)
                .show(ui, |ui| {
                    if is_mods {
                        self.mod_menu(ui)
                    } else {
                        contents(self, ui)
                    }
                });
        });
    }

    /// The title, the score, the best score and the speed.
    pub(super) fn figures(&self, ui: &mut Ui) {
        let (frame, view) = (&self.frame, &self.frame.view);
        ui.add(
            Label::new(RichText::new(one_line(&view.settings.title, 100)).size(26.0)).truncate(),
        );
        let figure = |ui: &mut Ui, label: &str, value: String, size: f32| {
            let size = size.min(1.6 * ui.available_width() / value.len() as f32);
            ui.label(caption(label));
            ui.add(
                Label::new(
                    RichText::new(value)
                        .size(size.floor())
                        .line_height(Some(size * 1.2)),
                )
                .extend(),
            );
        };
        theme::card().show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing.y = 0.0;
            let is_scored = view.settings.show_score;
            let best = self
                .scores
                .best(&frame.good)
                .map_or("–".into(), |best| best.to_string());
            let speed =
                short_number((view.speed * 10.0).round().max(view.speed.min(1.0) * 10.0) / 10.0);
            let label = if frame.is_practice {
                "Practice"
            } else {
                "Score"
            };
            let (score, best) = ((label, view.score().to_string()), ("Best", best));
            let (speed, length) = (
                ("Speed", speed),
                ("Length", view.snakes[0].body.len().to_string()),
            );
            let rows = match (is_scored, self.is_teaching) {
                (true, false) => vec![(54.0, vec![score]), (22.0, vec![best, speed, length])],
                (true, true) => vec![(22.0, vec![score, best]), (22.0, vec![speed, length])],
                (false, _) => vec![(22.0, vec![speed, length])],
            };
            for (size, row) in rows {
                ui.columns(row.len(), |columns| {
                    columns
                        .iter_mut()
                        .zip(row)
                        .for_each(|(ui, (label, value))| figure(ui, label, value, size));
                });
            }
        });
    }

    pub(super) fn food_legend(&self, ui: &mut Ui) {
        let settings = &self.frame.view.settings;
        let mut kinds: Vec<_> = settings.foods.values().collect();
        kinds.sort_by_key(|kind| kind.rank);
        kinds.truncate(if settings.show_score {
            FOODS_LISTED / if self.is_teaching { 4 } else { 1 }
        } else {
            0
        });
        let icon = |ui: &mut Ui, kind, side| {
            board::food_icon(
                ui,
                kind,
                &settings.foods,
                theme::color(settings.color),
                side,
            )
        };
        if self.is_teaching || kinds.len() > 6 {
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing = vec2(3.0, 4.0);
                for kind in kinds {
                    let points = kind.points.to_string();
                    if ui.available_size_before_wrap().x < 24.0 + 8.5 * points.len() as f32 {
                        ui.end_row();
                    }
                    icon(ui, kind, 20.0);
                    ui.add(Label::new(RichText::new(points).size(14.0)).extend());
                }
            });
            return;
        }
        for kind in kinds {
            ui.horizontal(|ui| {
                icon(ui, kind, 28.0);
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    ui.label(kind.points.to_string());
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                        ui.add(
                            Label::new(RichText::new(one_line(&kind.name, 40)).color(theme::FAINT))
                                .truncate(),
                        );
                    });
                });
            });
        }
    }

    pub(super) fn gauges(&self, ui: &mut Ui) {
        let (view, files) = (&self.frame.view, &self.frame.good);
        if let Some(message) = &view.message {
            ui.label(
                RichText::new(one_line(message, 200))
                    .size(20.0)
                    .color(theme::GOLD),
            );
        }
        for (label, value) in &view.gauges {
            ui.horizontal_wrapped(|ui| {
                ui.label(RichText::new(one_line(label, 60)).color(theme::FAINT));
                ui.label(RichText::new(one_line(value, 100)).size(20.0));
            });
        }
        let mods: Vec<&str> = super::menus::mods()
            .map(|it| it.name)
            .filter(|name| files.has_mod(name))
            .collect();
        if !mods.is_empty() {
            ui.label(caption(format!("Mods: {}", mods.join(", "))));
        }
    }

    pub(super) fn printed_lines(&self, ui: &mut Ui) {
        if !self.printed.is_empty() {
            let lines: Vec<&str> = self.printed.iter().map(String::as_str).collect();
            ui.label(
                RichText::new(lines.join("\n"))
                    .monospace()
                    .size(14.0)
                    .color(theme::FAINT),
            );
        }
    }

    fn source_hint(&self, ui: &mut Ui) {
        let (files, edit) = (&self.frame.files, self.preferences.keys.cap(Action::Edit));
        ui.add_space(6.0);
        ui.label(caption(match files.built_in() {
            _ if self.classroom.has_unsaved_edits() => {
                format!("You have edits that are not saved. {edit} shows them.")
            }
            _ if self.frame.is_replay => "This is a replay.".into(),
            Some(script) => format!(
                "To change these rules, press {edit}, or make a copy:\nmoonsnake new mine --from {}",
                script.name
            ),
            None => format!(
                "Save {} and this game changes. {edit} edits it here.",
                one_line(&files.main.name, 40)
            ),
        }));
    }

    pub(super) fn board_panel(&mut self, context: &Context) {
        CentralPanel::default()
            .frame(theme::bare(12, 2))
            .show(context, |ui| {
                let (frame, room) = (self.frame.clone(), ui.max_rect());
                let mut layout = board::Layout::fit(
                    &frame.view,
                    room.with_min_y(room.top() + STATUS_HEIGHT),
                    ui.pixels_per_point(),
                );
                let above = layout.rect.top()
                    - STATUS_HEIGHT / 2.0
                    - if frame.view.settings.frame_color.is_some() {
                        0.7 * layout.cell
                    } else {
                        2.0
                    };
                self.status(
                    ui,
                    Rect::from_center_size(
                        egui::pos2(room.center().x, above),
                        vec2(room.width(), STATUS_HEIGHT),
                    ),
                );

                layout.rect = layout.rect.translate(self.effects.offset());
                let progress = frame
                    .stepped_at
                    .elapsed()
                    .div_duration_f32(self.glide_time())
                    .min(1.0);
                let scene = Scene {
                    view: &frame.view,
                    before: frame.glided_from.as_deref(),
                    progress,
                    next_turns: frame.next_turns,
                };
                scene.paint(ui.painter(), layout);
                if let Some(what_if) = frame.what_if.as_ref().filter(|_| self.is_teaching) {
                    board::paint_what_if(ui.painter(), layout, what_if);
                }
                if let Phase::Ready(until) = frame.phase {
                    // A ring closes on each player's head, to say where and when.
                    let left = until
                        .saturating_duration_since(Instant::now())
                        .as_secs_f32();
                    for snake in frame
                        .view
                        .snakes
                        .iter()
                        .filter(|snake| snake.seat.is_some() && left > 0.0)
                    {
                        let reach = if self.preferences.less_motion {
                            0.0
                        } else {
                            60.0 * left
                        };
                        ui.painter().circle_stroke(
                            layout.at(board::place(snake.head())),
                            0.6 * layout.cell + reach,
                            (3.0, theme::GOLD),
                        );
                    }
                }
                self.effects.paint(ui.painter(), layout);
                if frame.phase == Phase::Over
                    && !self.is_teaching
                    && !frame.is_replay
                    && self.menu.is_none()
                    && frame.problem.is_none()
                {
                    self.verdict_card(context, layout);
                }
            });
    }

    /// One line above the board, so that nothing ever covers play.
    fn status(&self, ui: &Ui, room: Rect) {
        let (frame, space) = (&self.frame, self.preferences.keys.cap(Action::Toggle));
        let banner = self.banner.as_ref().filter(|_| {
            frame.phase != Phase::Over
                && (frame.view.step == frame.last_step
                    || (frame.is_replay && frame.phase == Phase::Playing))
        });
        let calm = |text: String| (text, theme::FAINT, 20.0);
        let (text, color, size) = match (banner, frame.phase) {
            (Some(banner), _) => {
                let pop = if self.preferences.less_motion {
                    1.0
                } else {
                    banner.since.elapsed().div_duration_f32(BANNER_POP).min(1.0)
                };
                (
                    banner.lines.concat(),
                    banner.color,
                    27.0 * (0.6 + pop * (1.1 - 0.7 * pop)),
                )
            }
            (_, Phase::Waiting) => ("Press an arrow key to start".into(), theme::TEXT, 22.0),
            (_, Phase::Ready(_)) => ("Get ready".into(), theme::GOLD, 22.0),
            (_, Phase::Paused) if frame.view.step < frame.last_step && !frame.is_replay => {
                calm(format!("{space} plays on from here"))
            }
            (_, Phase::Playing) if frame.is_replay => calm("Replay".into()),
            (_, Phase::Paused) if frame.is_replay => calm(format!("Replay. {space} goes on")),
            (_, Phase::Paused) => calm(format!("Paused. {space} goes on")),
            (_, Phase::Over) => (super::cards::ending(&frame.view), theme::TEXT, 22.0),
            (_, Phase::Playing) if frame.plays_itself => calm("A bot is playing".into()),
            (_, Phase::Playing) => return,
        };
        let width = ui
            .painter()
            .layout_no_wrap(text.clone(), egui::FontId::proportional(20.0), color)
            .size()
            .x;
        theme::write(
            ui.painter(),
            room.center(),
            &text,
            size.min(20.0 * room.width() / width.max(1.0)),
            color,
        );
    }
}
