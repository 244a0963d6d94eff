//! Points at the code as it is drawn, and listens to it as a screen reader does.

use egui::accesskit::Live;
use egui::epaint::TextShape;
use egui::text::CCursor;
use egui::{Event, Modifiers, PointerButton, Pos2, Rect, Role, Shape, vec2};
use egui_kittest::Node;
use egui_kittest::kittest::NodeT;
use moonsnake::language::Language;
use moonsnake::window::{Focus, InputEvent, Key};

use super::driver::{RULES, Window, store_with};

/// How far the pointer goes for each step of a number.
pub const NOTCH: f32 = 10.0;

impl Window {
    pub fn teaching(rules: &str) -> Self {
        let mut window = Self::playing(rules);
        window.keys("T");
        window
    }

    fn code_shape(&self) -> (&TextShape, Rect) {
        let code = self.code();
        let found = self
            .shapes()
            .iter()
            .find_map(|clipped| match &clipped.shape {
                Shape::Text(text) if text.galley.text() == code => Some((text, clipped.clip_rect)),
                _ => None,
            });
        found.expect("the code is on the screen")
    }

    /// The code's text field, in any language.
    pub fn code_field(&self) -> Node<'_> {
        let is_field = |node: &Node| node.accesskit_node().role() == Role::MultilineTextInput;
        self.nodes().find(is_field).expect("the code is shown")
    }

    pub fn code(&self) -> String {
        self.code_field().value().unwrap_or_default()
    }

    pub fn with_shift(&mut self, name: &str) {
        let key = Key::named(name);
        self.app()
            .push(InputEvent::KeyDown(key.clone(), Modifiers::SHIFT));
        self.app().push(InputEvent::KeyUp(key, Modifiers::NONE));
        self.settle();
    }

    /// Presses Tab until the widget of this name has the focus.
    #[track_caller]
    pub fn tab_on_to(&mut self, name: &str) {
        let mut passed = Vec::new();
        while self.focused() != name {
            assert!(passed.len() < 100, "no `{name}` in {passed:#?}");
            passed.push(self.focused());
            self.keys("Tab");
        }
    }

    /// Checks that a live node has these words.
    #[track_caller]
    pub fn expect_spoken(&self, words: &str) {
        let nodes = self.nodes().map(|node| node.accesskit_node());
        let live = nodes.filter(|node| node.data().live() == Some(Live::Polite));
        let spoken: Vec<String> = live.filter_map(|node| node.label()).collect();
        let is_spoken = spoken.iter().any(|text| text.contains(words));
        assert!(is_spoken, "no `{words}` in {spoken:#?}");
    }

    pub fn is_toggled(&self, name: &str) -> bool {
        self.widget(name).accesskit_node().toggled() == Some(true.into())
    }

    /// The middle of the character that `rest` starts with.
    #[track_caller]
    pub fn in_code(&self, rest: &str) -> Pos2 {
        let byte = self.code().find(rest).expect(rest);
        let index = self.code()[..byte].chars().count();
        let (shape, _) = self.code_shape();
        let cursor = CCursor {
            index: index.into(),
            prefer_next_row: true,
        };
        let place = shape.galley.layout_from_cursor(cursor);
        let row = &shape.galley.rows[place.row];
        let glyph = &row.glyphs[place.column.0];
        let middle = vec2(glyph.pos.x + glyph.advance_width / 2.0, row.size.y / 2.0);
        shape.pos + row.pos.to_vec2() + middle
    }

    pub fn has_in_sight(&self, rest: &str) -> bool {
        self.code_shape().1.contains(self.in_code(rest))
    }

    pub fn point_at(&mut self, place: Pos2) {
        self.app()
            .push(InputEvent::Pointer(Event::PointerMoved(place)));
        self.settle();
    }

    pub fn button(&mut self, pos: Pos2, pressed: bool) {
        self.app().push(InputEvent::Pointer(Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        }));
    }

    pub fn click_at(&mut self, place: Pos2, times: usize) {
        self.point_at(place);
        for _ in 0..times {
            self.button(place, true);
            self.button(place, false);
        }
        self.settle();
    }

    /// Presses on a number and moves a notch at a time. Returns where the pointer is left.
    pub fn pull(&mut self, number: &str, notches: i32) -> Pos2 {
        let mut place = self.in_code(number);
        self.point_at(place);
        self.button(place, true);
        for _ in 0..notches.abs() {
            place.x += NOTCH * notches.signum() as f32;
            self.point_at(place);
        }
        place
    }

    pub fn let_go(&mut self, place: Pos2) {
        self.button(place, false);
        self.settle();
    }

    pub fn drag(&mut self, number: &str, notches: i32) {
        let place = self.pull(number, notches);
        self.let_go(place);
    }

    pub fn click_knob(&mut self, value: &str) {
        let wanted = format!("Choose for {value}");
        let knob = self
            .texts()
            .into_iter()
            .find(|name| name.starts_with(&wanted));
        self.click(&knob.expect(value));
    }
}

#[test]
fn the_code_is_named_by_its_file_in_the_users_language_and_says_how_to_leave() {
    let mut window = Window::teaching("rules.speed = 5");
    window.keys("E");
    assert_eq!(window.focused(), "Lua code, rules.lua");
    window.expect("Escape leaves the code.");
    Language::tagged("zh-CN").unwrap().make_current();
    window.settle();
    assert_eq!(window.focused(), "Lua 代码，rules.lua");
    window.click("查找");
    window.type_text("speed");
    window.expect_spoken("第 1 个，共 1 个");
}

#[test]
fn line_numbers_are_hidden_from_a_screen_reader() {
    let window = Window::teaching("rules.speed = 5");
    let number = window.widget("Why not line 1?").accesskit_node();
    let mut nodes = std::iter::successors(Some(number), |node| node.parent());
    assert!(nodes.any(|node| node.data().is_hidden()));
}

#[test]
fn a_long_text_that_is_not_in_use_has_no_node_for_each_line_and_does_not_move() {
    let text = format!("local first = 1\n{}", "-- line\n".repeat(10_000));
    let mut window = Window::teaching(&text);
    assert_eq!(window.code(), text);
    assert!(window.nodes().count() < 1000, "{}", window.nodes().count());

    let at_rest = window.in_code("first");
    window.keys("E");
    assert_eq!(window.in_code("first"), at_rest);
}

#[test]
fn tab_passes_through_the_code_until_a_key_is_pressed_in_it() {
    let mut window = Window::teaching("a = 1");
    window.tab_on_to("Lua code, rules.lua");
    window.keys("Tab");
    assert_eq!(window.app().focus(), Focus::Buttons);
    window.with_shift("Tab");
    assert_eq!(window.app().focus(), Focus::Code);
    assert_eq!(window.code(), "a = 1");
    window.keys("Home Tab");
    assert_eq!(window.code(), "  a = 1");
}

#[test]
fn tab_pauses_the_play_view_and_goes_to_its_buttons_and_escape_comes_back() {
    let mut window = Window::playing("");
    window.keys("Right");
    window.pass(300);
    window.keys("Tab");
    assert_eq!(window.app().focus(), Focus::Buttons);
    window.expect("Paused");
    window.keys("Escape");
    assert_eq!(window.app().focus(), Focus::Game);
}

#[test]
fn space_on_a_tools_button_types_nothing() {
    let mut window = Window::teaching("a = 1");
    window.tab_on_to("Comment");
    let space = Key::named("Space");
    window
        .app()
        .push(InputEvent::KeyDown(space, Modifiers::NONE));
    window.type_text(" ");
    assert_eq!(window.code(), "-- a = 1");
}

#[test]
fn tabs_and_versions_work_by_keys_and_say_which_is_open() {
    let files = [(RULES, "require('more')"), ("/game/more.lua", "a = 1")];
    let mut window = Window::again(store_with(&files));
    window.keys("T");
    window.tab_on_to("more.lua");
    window.keys("Enter");
    assert!(window.is_toggled("more.lua") && !window.is_toggled("rules.lua"));
    window.keys("Escape E End");
    window.type_text("0");
    window.expect("more.lua, not saved");

    window.keys("Ctrl+S Escape");
    window.tab_on_to("v1");
    window.keys("Enter");
    window.expect_spoken("You are looking at v1.");
    assert!(window.is_toggled("v1"));
    window.tab_on_to("Lua code, more.lua, v1");
    window.tab_on_to("Go back to it");
    window.keys("Enter");
    assert_eq!(window.read("/game/more.lua"), "a = 1");
}

#[test]
fn f8_goes_from_the_play_view_to_the_problems_line_in_its_own_file() {
    let more = "-- 速度\ndo\n  rules.sped = 5\nend";
    let files = [(RULES, "require('more')"), ("/game/more.lua", more)];
    let mut window = Window::again(store_with(&files));
    window.keys("F8");
    assert_eq!(window.focused(), "Lua code, more.lua");
    window.expect_spoken("Line 3 of more.lua: rules.sped = 5");

    window.keys("Ctrl+Home Enter F8");
    window.type_text("--");
    assert!(window.code().ends_with("do\n  --rules.sped = 5\nend"));
    window.keys("Ctrl+S F8");
    window.expect_spoken("There is no problem");
}

#[test]
fn f4_asks_why_the_cursors_line_did_not_run() {
    let rules = "function rules.on_step()\n  if game.step > 50 then\n    snake:grow(1)\n  end\nend";
    let mut window = Window::teaching(rules);
    window.keys("Right");
    window.pass(300);
    window.keys("E Down Down F4");
    window.finish_jobs();
    window.expect("The test on line 2 kept it out");
    assert_eq!(window.app().focus(), Focus::Code);
}

#[test]
fn a_comment_in_chinese_wraps_and_takes_the_cursor_at_any_character() {
    let comment = format!("-- 蛇{}头。", "吃到苹果就会变长，".repeat(20));
    let mut window = Window::teaching(&format!("{comment}\nlocal after = true"));
    let (first, last) = (window.in_code("蛇"), window.in_code("头"));
    assert!(last.y > first.y && window.in_code("after").y > last.y);
    let (shape, visible) = window.code_shape();
    assert!(shape.pos.x + shape.galley.size().x <= visible.right());

    window.click_at(last - vec2(2.0, 0.0), 1);
    window.type_text("的");
    window.keys("Right Backspace");
    window.outwait_a_double_click();
    window.click_at(window.in_code("after") - vec2(2.0, 0.0), 1);
    window.type_text("x");
    let wanted = format!("{}\nlocal xafter = true", comment.replace('头', "的"));
    assert_eq!(window.code(), wanted);
}
