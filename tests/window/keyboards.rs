//! Other keyboards, set with setxkbmap. Keys are pressed by their numbers, as fingers would.

use super::screen::Screen;

/// A layout, and the numbers of its keys for S, Z, Y, W and E.
const LAYOUTS: [(&str, [u8; 5]); 7] = [
    ("fr", [39, 25, 29, 52, 26]),
    ("de", [39, 29, 52, 25, 26]),
    ("us -variant dvorak", [47, 61, 28, 59, 40]),
    ("ru", [39, 52, 29, 25, 26]),
    ("ru,us", [39, 52, 29, 25, 26]),
    ("gr", [39, 52, 29, 25, 26]),
    ("bg", [39, 52, 29, 25, 26]),
];
const CTRL: u8 = 37;
const KEYPAD_ENTER: u8 = 104;
const RULES: &str = "-- one two";

fn editing(layout: &str) -> Screen {
    let mut screen = Screen::new(1280, 720);
    screen.run("setxkbmap", layout);
    screen.write("rules.lua", RULES);
    screen.launch("--teach");
    screen
}

impl Screen {
    #[track_caller]
    fn has_saved(&self, layout: &str, text: &str) {
        let what = format!("{text:?} on {layout}");
        self.wait_for(&what, |screen| screen.read("rules.lua") == text);
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn saving_undo_and_redo_work_and_ctrl_w_deletes_nothing() {
    for (layout, [s, z, y, w, e]) in LAYOUTS {
        let screen = editing(layout);
        let edited = format!("{RULES}\n");
        screen.keys(&format!("{e} End {CTRL}+{w} {KEYPAD_ENTER} {CTRL}+{s}"));
        screen.has_saved(layout, &edited);
        screen.keys(&format!("{CTRL}+{z} {CTRL}+{s}"));
        screen.has_saved(layout, RULES);
        screen.keys(&format!("{CTRL}+{y} {CTRL}+{s}"));
        screen.has_saved(layout, &edited);
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_dead_key_brings_the_characters_that_it_would_have_typed() {
    const DEAD_QUOTE: u8 = 48;
    const FIRST_BUTTON: (usize, usize) = (262, 122);
    let layout = "us -variant intl";
    let screen = editing(layout);
    screen.keys("e End");
    let before = screen.pixel(FIRST_BUTTON);
    screen.keys(&DEAD_QUOTE.to_string());
    screen.wait_for("a button", |screen| screen.pixel(FIRST_BUTTON) != before);
    screen.click(FIRST_BUTTON.0, FIRST_BUTTON.1);
    screen.keys("a ctrl+s");
    screen.has_saved(layout, &format!("{RULES}\"a"));
}
