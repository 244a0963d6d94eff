//! Every screen, on each kind of device. `SHEET=1 cargo test sheet` also draws them, in both themes:
//! as sheets in `docs/pictures/screens`, and one by one in `target/screens`.

use std::fs::{self, File};
use std::path::Path;

use egui::vec2;
use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, Rgba, RgbaImage, imageops};
use moonsnake::engine::protocol::{Opening, PlayOptions};
use moonsnake::source::{Location, Version, builtin};
use moonsnake::window::ShellCapabilities;
use moonsnake::workspace::sharing::Bundle;
use moonsnake::workspace::{Date, games};

use super::driver::{Window, store_with};

#[derive(Clone, Copy)]
pub struct Device {
    pub name: &'static str,
    pixels: [u32; 2],
    /// In percent.
    text_size: u8,
    is_touch_screen: bool,
}

const fn device(
    name: &'static str,
    pixels: [u32; 2],
    text_size: u8,
    is_touch_screen: bool,
) -> Device {
    Device {
        name,
        pixels,
        text_size,
        is_touch_screen,
    }
}

const SECOND_OF_JANUARY_2027: Date = Date(1_798_890_000);

pub const LYING: Device = device("phone-on-its-side", [740, 340], 100, true);
pub const UPRIGHT: Device = device("phone", [390, 760], 100, true);
pub const PROJECTOR: Device = device("projector", [1366, 768], 150, false);
pub const CHROMEBOOK: Device = device("chromebook", [1366, 657], 100, false);
pub const DEVICES: [Device; 6] = [
    LYING,
    UPRIGHT,
    device("small-phone", [320, 568], 100, true),
    device("phone-with-large-text", [390, 760], 150, true),
    PROJECTOR,
    CHROMEBOOK,
];

/// A screen's name, the built-in that it starts from, and the way there.
pub type Screen = (&'static str, &'static str, fn(&mut Window));

pub const SCREENS: &[Screen] = &[
    ("first", "classic", |_| {}),
    ("playing", "classic", |window| play_by_bot(window, 9000)),
    ("verdict", "classic", crash),
    ("share", "classic", |window| window.keys("H")),
    ("menu", "classic", |window| {
        if !window.shows("Menu") {
            window.keys("T");
        }
        if window.shows("Menu") {
            window.click("Menu");
        }
    }),
    ("modes", "classic", |window| window.keys("M")),
    ("mods", "classic", |window| {
        window.keys("X Down Enter Down Down Down Enter")
    }),
    ("my games", "classic", |window| {
        window.keys("M");
        window.click("My games");
    }),
    ("replays", "classic", |window| {
        crash(window);
        window.keys("K M");
        window.click("Replays");
    }),
    ("options", "classic", |window| window.keys("O")),
    ("daily", "daily", |_| {}),
    ("rivals", "giant", |window| play_by_bot(window, 6000)),
    ("match", "duel", |window| {
        window.keys("Space");
        for _ in 0..3 {
            window.keys("Down");
            window.pass(2300);
        }
        window.pass(2000);
    }),
    ("gif", "classic", |window| {
        play_by_bot(window, 20_000);
        window.keys("H");
        window.choose("Save a GIF");
    }),
    ("lesson", "lesson7", |_| {}),
    ("mistake", "classic", make_a_mistake),
];

fn play_by_bot(window: &mut Window, milliseconds: u64) {
    window.keys("B");
    window.pass(milliseconds);
}

fn crash(window: &mut Window) {
    window.keys("Up");
    window.pass(2000);
    window.pass(2000);
}

pub fn make_a_mistake(window: &mut Window) {
    window.keys("E Ctrl+End");
    window.type_text("rules.foods.melon = { points = 40, weight = 2, grow = 3, colr = 'green' }");
    window.keys("Ctrl+S Escape");
}

impl Device {
    pub fn open(self, built_in: &str) -> Window {
        self.open_in_theme(built_in, "dark")
    }

    fn open_in_theme(self, built_in: &str, theme: &str) -> Window {
        let settings = format!(
            r#"{{"version": 2, "theme": "{theme}", "text_size": {}}}"#,
            self.text_size
        );
        let store = store_with(&[("/data/settings.json", &settings)]);
        store.set_date(SECOND_OF_JANUARY_2027);
        let opening = Opening::Play {
            version: Version::at(&Location::BuiltIn(builtin::named(built_in).unwrap())),
            options: PlayOptions {
                seed: (built_in != "daily").then_some(3),
                bot: None,
            },
        };
        let capabilities = ShellCapabilities {
            is_touch_screen: self.is_touch_screen,
            ..ShellCapabilities::default()
        };
        let mut window = Window::open_with(store, opening, capabilities);
        window.resize(vec2(self.pixels[0] as f32, self.pixels[1] as f32));
        window
    }

    pub fn reach(self, (name, built_in, go_there): Screen, theme: &str) -> Window {
        let mut window = self.open_in_theme(built_in, theme);
        if name == "my games" {
            for end in ["first try", "second try"] {
                let name = format!("The very hungry snake of class 7B, {end}");
                let rules = Bundle::new(
                    &name,
                    [("rules.lua".into(), b"require 'giant'".into())].into(),
                );
                games::add(&window.store, &rules.unwrap()).unwrap();
            }
        }
        go_there(&mut window);
        // A job that is done would close this menu.
        if name != "gif" {
            window.finish_jobs();
            window.finish_jobs();
        }
        window
    }
}

#[test]
fn no_button_is_off_the_side_of_any_screen() {
    let mut overflows = Vec::new();
    for device in DEVICES {
        for &screen in SCREENS {
            let window = device.reach(screen, "dark");
            let width = window.screen().expand(0.5).x_range();
            // The tabs and the versions are in a row that scrolls.
            let may_scroll =
                |name: &str| name.starts_with('v') || matches!(name, "Files" | "New file");
            for (name, place) in window.buttons() {
                let is_on_screen = width.contains(place.left()) && width.contains(place.right());
                if !is_on_screen && !may_scroll(&name) {
                    overflows.push(format!("{}, {}: {name} at {place}", device.name, screen.0));
                }
            }
        }
    }
    if std::env::var_os("SHEET").is_some() {
        DEVICES.into_iter().for_each(draw_sheet);
    }
    assert!(overflows.is_empty(), "{overflows:#?}");
}

fn draw_sheet(device: Device) {
    const SHEET_WIDTH: u32 = 2800;
    const GAP: u32 = 12;
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let [singles, sheets] =
        ["target/screens", "docs/pictures/screens"].map(|folder| root.join(folder));
    for folder in [&singles, &sheets] {
        fs::create_dir_all(folder).unwrap();
    }
    let [width, height] = device.pixels.map(|side| {
        if device.is_touch_screen {
            side * 4 / 5
        } else {
            side / 2
        }
    });
    let columns = SHEET_WIDTH / (width + GAP) / 2 * 2;
    let rows = (2 * SCREENS.len() as u32).div_ceil(columns);
    let mut sheet = RgbaImage::from_pixel(
        columns * (width + GAP),
        rows * (height + GAP),
        Rgba([128, 128, 128, 255]),
    );
    let shots = SCREENS
        .iter()
        .flat_map(|&screen| ["dark", "light"].map(|theme| (screen, theme)));
    for (index, (screen, theme)) in (0..).zip(shots) {
        let shot = device.reach(screen, theme).with_system_fonts().screenshot();
        shot.save(singles.join(format!("{} {} {theme}.png", device.name, screen.0)))
            .unwrap();
        let small = imageops::thumbnail(&shot, width, height);
        let [left, top] = [
            index % columns * (width + GAP),
            index / columns * (height + GAP),
        ];
        imageops::replace(
            &mut sheet,
            &small,
            (left + GAP / 2).into(),
            (top + GAP / 2).into(),
        );
    }
    let file = File::create(sheets.join(format!("{}.jpg", device.name))).unwrap();
    let sheet = DynamicImage::from(sheet).into_rgb8();
    sheet
        .write_with_encoder(JpegEncoder::new_with_quality(file, 60))
        .unwrap();
}
