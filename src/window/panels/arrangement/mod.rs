//! Where each panel goes. `wide`, `upright` and `lying` lay out the shapes of screen, and this file has
//! what they share.

mod classroom;
mod divider;
mod lying;
mod upright;
mod wide;

use egui::{Align2, Area, CentralPanel, Frame, Id, Modal, Pos2, Rect, ScrollArea, Ui};

use super::board::{Board, BoardWords};
use super::code::{CodePanel, code_field};
use super::earlier_work::EarlierWorkMenu;
use super::file_bar::FileBar;
use super::file_browser::FileBrowser;
use super::game_files::GameFilesMenu;
use super::gif_progress::GifProgress;
use super::goal_bar::GoalBar;
use super::hand_in::HandInForm;
use super::key_bar::MoreMenu;
use super::name_dialog::NameDialog;
use super::news_card::NewsCard;
use super::options::OptionsMenu;
use super::picker::Picker;
use super::plots::Plots;
use super::problem_card::ProblemCard;
use super::prompt::PromptCard;
use super::restart_menu::RestartMenu;
use super::rules_keys::RulesKeys;
use super::share_menu::ShareMenu;
use super::storage_warning::StorageWarning;
use super::tasks::{HintCard, TaskList};
use super::visit_bar::VisitBar;
use super::wall::{CardDetails, WallPanel};
use super::{Panel, State};
use crate::engine::jobs::{PlotData, Preview};
use crate::game::PlayerButton;
use crate::window::dialog::NamePrompt;
use crate::window::focus::Focus;
use crate::window::intent::{Intent, WallIntent};
use crate::window::menu::Menu;
use crate::window::theme;
use crate::window::tool::Tool;
use crate::window::widgets::{bare, card, dialog, paint_focus_ring, scroll_with_focus};

/// Where the board and the code were in the last frame, since a finger acts differently on each.
#[derive(Clone, Copy)]
pub struct TouchAreas {
    pub board: Rect,
    pub code: Rect,
}

impl Default for TouchAreas {
    fn default() -> Self {
        Self {
            board: Rect::NOTHING,
            code: Rect::NOTHING,
        }
    }
}

/// What has the room under the code, unless a problem or a hint needs it.
#[derive(Clone, Copy, PartialEq)]
enum UnderCode {
    News,
    Tasks,
    /// The paint tools have taken the room.
    Nothing,
}

/// The tasks' share of the code column's height. A longer list scrolls.
const TASKS_SHARE: f32 = 0.38;
const TASKS_SHARE_IF_SHORT: f32 = 0.25;
const PALETTE_SHARE: f32 = 0.55;

/// The panels that remember something from one frame to the next. The others are made on the spot.
#[derive(Default)]
pub struct Panels {
    code: CodePanel,
    board: Board,
    plots: Plots,
    picker: Picker,
    name_dialog: NameDialog,
    game_files: GameFilesMenu,
    hand_in: HandInForm,
    wall: WallPanel,
    card_details: CardDetails,
    restart_menu: RestartMenu,
    rules_keys: RulesKeys,
    dragged: classroom::PanelSizes,
    touch_areas: TouchAreas,
}

impl Panels {
    pub fn set_findings(&mut self, plot_data: Vec<PlotData>) {
        self.plots.set_findings(plot_data);
    }

    pub fn set_preview(&mut self, index: usize, preview: Option<Preview>) {
        self.picker.set_preview(index, preview);
    }

    pub fn use_tool(&mut self, tool: Tool) {
        self.code.use_tool(tool);
    }

    /// Closes what Esc should close first. Says whether there was anything.
    pub fn dismiss(&mut self, focus: Focus) -> bool {
        self.code.dismiss(focus)
    }

    pub fn touch_areas(&self) -> TouchAreas {
        self.touch_areas
    }

    pub fn board_panel(&self) -> &Board {
        &self.board
    }

    pub fn rules_button_at(&self, place: Pos2) -> Option<&PlayerButton> {
        self.rules_keys.button_at(place)
    }

    pub fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        let screen = state.screen(ui.ctx());
        let button_height = screen.least_button_height();
        ui.all_styles_mut(|style| style.spacing.interact_size.y = button_height);
        ui.spacing_mut().interact_size.y = button_height;
        self.touch_areas = TouchAreas::default();
        self.rules_keys.forget_places();
        self.code
            .painting
            .take_if(|painting| !painting.follow(state));

        let mut intents = Vec::new();
        if state.is_storage_failing {
            let strip = bottom("storage", bare(8, 4));
            strip.show(ui, |ui| intents.extend(StorageWarning.show(ui, state)));
        }
        let is_keyboard_up = matches!(state.focus, Focus::Code | Focus::Searching)
            && screen.is_short()
            && screen.is_for_fingers();
        if state.visited.is_some() && !is_keyboard_up {
            let bar = egui::Panel::top("visit").frame(bare(8, 4).fill(theme::colors().panel));
            bar.show(ui, |ui| intents.extend(VisitBar.show(ui, state)));
        }
        if state.frame.goal_title.is_some() && !is_keyboard_up {
            let bar = egui::Panel::top("goal").frame(bare(8, 4).fill(theme::colors().panel));
            bar.show(ui, |ui| intents.extend(GoalBar.show(ui, state)));
        }
        if state.focus.is_on_wall() {
            let all = CentralPanel::default().frame(bare(10, 8).fill(theme::colors().panel));
            all.show(ui, |ui| {
                intents.extend(dialog(ui, |ui| self.wall.show(ui, state)))
            });
        } else if is_keyboard_up {
            intents.extend(self.code_in_the_middle(ui, state));
        } else if screen.is_upright() {
            intents.extend(upright::show(self, ui, state));
        } else if screen.is_lying_phone() && !state.is_teaching && !state.frame.is_replay {
            intents.extend(lying::show(self, ui, state));
        } else {
            intents.extend(wide::show(self, ui, state));
        }
        intents.extend(self.menus(ui, state));
        paint_focus_ring(ui.ctx(), code_field(state.workspace.editors().open()));
        intents
    }

    fn menus(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        let menu = state.focus.menu();
        match (state.focus, &state.dialogs.naming) {
            (Focus::Naming, Some(NamePrompt::Author { .. })) => {
                return modal(ui, state, "hand in", 420.0, &mut self.hand_in);
            }
            (Focus::Naming, _) => {
                return modal(ui, state, "name", 420.0, &mut self.name_dialog);
            }
            (Focus::NamingCard, _) => {
                return modal(ui, state, "card", 460.0, &mut self.card_details);
            }
            _ => {}
        }
        self.name_dialog = NameDialog::default();
        self.hand_in = HandInForm::default();
        self.card_details = CardDetails::default();
        if menu != Some(Menu::Restart) {
            self.restart_menu = RestartMenu::default();
        }
        if !matches!(menu, Some(Menu::Modes | Menu::Files)) {
            self.picker.close();
        }
        match menu {
            Some(Menu::Modes) => modal(ui, state, "picker", 880.0, &mut self.picker),
            Some(Menu::Files | Menu::WallFiles) => {
                modal(ui, state, "files", 560.0, &mut FileBrowser)
            }
            Some(Menu::Share) => modal(ui, state, "share", 420.0, &mut ShareMenu),
            Some(Menu::GameFiles) => modal(ui, state, "game files", 460.0, &mut self.game_files),
            Some(Menu::EarlierWork) => {
                modal(ui, state, "earlier work", 460.0, &mut EarlierWorkMenu)
            }
            Some(Menu::Options) => modal(ui, state, "options", 690.0, &mut OptionsMenu),
            Some(Menu::Restart) => modal(ui, state, "restart", 320.0, &mut self.restart_menu),
            Some(Menu::More) => modal(ui, state, "more", 340.0, &mut MoreMenu),
            Some(Menu::Gif) => modal(ui, state, "gif", 340.0, &mut GifProgress),
            Some(Menu::Mods | Menu::Wall) | None => Vec::new(),
        }
    }

    fn code_in_the_middle(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        let middle = CentralPanel::default().frame(bare(6, 4));
        middle
            .show(ui, |ui| self.code_with_cards(ui, state, UnderCode::News))
            .inner
    }

    fn code_with_cards(
        &mut self,
        ui: &mut Ui,
        state: &State,
        under_code: UnderCode,
    ) -> Vec<Intent> {
        let mut intents = Vec::new();
        if !state.screen(ui.ctx()).is_upright() {
            intents.extend(self.palette(ui, state, PALETTE_SHARE * ui.available_height()));
        }
        let under_code = if self.is_painting() {
            UnderCode::Nothing
        } else {
            under_code
        };
        self.code.begin(ui);
        let has_hint = state.tasks.hinted().is_some();
        let has_room_for_news = !has_hint && under_code == UnderCode::News;
        if has_hint {
            let hint = bottom("hint", bare(0, 4));
            hint.show(ui, |ui| intents.extend(HintCard.show(ui, state)));
        } else if under_code == UnderCode::Tasks && state.frame.problem.is_none() {
            let share = if state.screen(ui.ctx()).is_short() {
                TASKS_SHARE_IF_SHORT
            } else {
                TASKS_SHARE
            };
            let tallest = share * ui.available_height();
            let scroll = ScrollArea::vertical()
                .max_height(tallest)
                .min_scrolled_height(tallest);
            bottom("tasks", bare(0, 4)).show(ui, |ui| {
                scroll_with_focus(ui, scroll, |ui| intents.extend(TaskList.show(ui, state)));
            });
        }
        let cards = bottom("news", bare(0, 4));
        if state.problem_or_warning().is_some() && !has_problem_beside_code(ui, state) {
            cards.show(ui, |ui| {
                intents.extend(ProblemCard.show(ui, state));
                if state.messages.has_sentence() {
                    intents.extend(NewsCard.show(ui, state));
                }
            });
        } else if state.messages.has_sentence()
            || (has_room_for_news && state.messages.news().is_some())
        {
            cards.show(ui, |ui| intents.extend(NewsCard.show(ui, state)));
        }
        let needs_the_room = self.is_painting() && state.screen(ui.ctx()).is_small();
        if !needs_the_room || state.messages.has_failed_save() {
            intents.extend(FileBar.show(ui, state));
        }
        self.touch_areas.code = ui.available_rect_before_wrap();
        intents.extend(self.code.show(ui, state));
        intents
    }

    fn is_painting(&self) -> bool {
        self.code.painting.is_some()
    }

    fn palette(&mut self, ui: &mut Ui, state: &State, tallest: f32) -> Vec<Intent> {
        let Some(painting) = &mut self.code.painting else {
            return Vec::new();
        };
        let strip = bottom("palette", bare(0, 4));
        let output = strip
            .show(ui, |ui| painting.show_palette(ui, state, tallest))
            .inner;
        self.code.painting.take_if(|_| output.is_done);
        output.intents
    }

    fn board(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        self.board_with(ui, state, BoardWords::OnBoard)
    }

    /// While a map is being painted, a finger on the board is the pointer, and does not steer.
    fn board_with(&mut self, ui: &mut Ui, state: &State, words: BoardWords) -> Vec<Intent> {
        let map = self
            .code
            .painting
            .as_mut()
            .filter(|painting| painting.is_of_a_map());
        let mut intents = Vec::new();
        if map.is_some() {
            intents.extend(prompt_over_code(ui, state, self.touch_areas.code));
        } else {
            self.touch_areas.board = ui.max_rect();
        }
        intents.extend(self.board.show(ui, state, map, words));
        intents
    }
}

/// A phone on its side has no room for the card under the code, so the card takes the board's place.
fn has_problem_beside_code(ui: &Ui, state: &State) -> bool {
    let screen = state.screen(ui.ctx());
    let is_lying = screen.is_lying_phone() && !screen.is_upright();
    is_lying && state.frame.problem.is_some() && !state.focus.is_typing()
}

/// Shows the open prompt away from a board that is being painted.
fn prompt_over_code(ui: &Ui, state: &State, code: Rect) -> Vec<Intent> {
    let Some(prompt) = &state.frame.prompt else {
        return Vec::new();
    };
    let mut card = PromptCard {
        prompt,
        room: code.width(),
    };
    let area = Area::new(Id::unique("prompt"))
        .pivot(Align2::CENTER_BOTTOM)
        .fixed_pos(code.center_bottom());
    area.show(ui.ctx(), |ui| card.show(ui, state)).inner
}

fn column(ui: &mut Ui, state: &State, width: f32, panels: &mut [&mut dyn Panel]) -> Vec<Intent> {
    let mut intents = Vec::new();
    ui.spacing_mut().item_spacing.y = 8.0;
    let scroll = ScrollArea::vertical()
        .max_width(width)
        .min_scrolled_height(0.0);
    scroll_with_focus(ui, scroll.auto_shrink(false), |ui| {
        for panel in panels {
            // Most rows here hold no button, and need no room for a finger.
            ui.spacing_mut().interact_size.y = 18.0;
            intents.extend(panel.show(ui, state));
        }
    });
    intents
}

/// Shows a panel over everything else, as wide as `width` if the screen allows.
fn modal(ui: &mut Ui, state: &State, name: &str, width: f32, panel: &mut dyn Panel) -> Vec<Intent> {
    let screen = state.screen(ui.ctx());
    let margin: i8 = if screen.is_upright() || screen.is_short() {
        10
    } else {
        18
    };
    let room = screen.size - egui::Vec2::splat(2.0 * f32::from(margin) + 12.0);
    let shown = Modal::new(Id::unique(name))
        .frame(card().inner_margin(margin))
        .backdrop_color(theme::colors().backdrop.gamma_multiply(0.85))
        .show(ui, |ui| {
            ui.set_width(width.min(room.x));
            ui.set_max_height(room.y);
            panel.show(ui, state)
        });
    let mut intents = shown.inner;
    if shown.backdrop_response.clicked() {
        intents.push(if state.focus.is_on_wall() {
            WallIntent::Show.into()
        } else {
            Intent::FocusOnGame
        });
    }
    intents
}

fn bottom(name: &'static str, frame: Frame) -> egui::Panel {
    egui::Panel::bottom(name)
        .frame(frame)
        .show_separator_line(false)
}

fn fixed(side: egui::Panel, frame: Frame, width: f32) -> egui::Panel {
    side.frame(frame)
        .resizable(false)
        .show_separator_line(false)
        .exact_size(width)
}
