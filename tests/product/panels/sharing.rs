//! Links, downloads and saved pages: from one window to another, and when they are bad.

use std::io::{ErrorKind, Write};
use std::path::Path;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::write::DeflateEncoder;
use moonsnake::limits;
use moonsnake::source::FileReader;
use moonsnake::window::{Incoming, NamedFile, Request, ShellCapabilities};
use moonsnake::workspace::sharing::{BundleError, link};
use moonsnake::workspace::{MemoryStore, Store, WriteError};
use serde_json::json;

use super::driver::{Window, store_with};
use crate::helpers::zip_of;

const STORED_LINK: &str = include_str!("../../stored/game-1.link");
const FILES: [(&str, &str); 4] = [
    ("/games/zoo/rules.lua", "rules.title = 'Zoo' require 'pens'"),
    (
        "/games/zoo/lib/pens.lua",
        "local _ = 'lion.PNG' -- 动物\r\n",
    ),
    ("/games/zoo/goals.lua", "-- goals"),
    ("/games/zoo/lion.PNG", "not text \0"),
];

fn page() -> ShellCapabilities {
    ShellCapabilities {
        page_address: Some("https://example.org/snake.html".into()),
        can_save_page: true,
        ..ShellCapabilities::default()
    }
}

fn empty_window() -> Window {
    Window::started_with(MemoryStore::default(), page())
}

fn playing_zoo() -> Window {
    let mut window = Window::started_with(store_with(&FILES), page());
    window.click("Go on with zoo");
    window
}

fn link_of(window: &mut Window) -> String {
    window.click_through(&["Share", "Copy a link"]);
    match window.request() {
        Request::CopyLink(link) => link,
        other => panic!("{other:?}"),
    }
}

fn download_of(window: &mut Window) -> NamedFile {
    window.click("Download");
    match window.request() {
        Request::Download(file) => file,
        other => panic!("{other:?}"),
    }
}

fn link_holding(json: &[u8]) -> String {
    let mut encoder = DeflateEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(json).unwrap();
    format!(
        "x#game={}",
        URL_SAFE_NO_PAD.encode(encoder.finish().unwrap())
    )
}

fn link_of_json(json: serde_json::Value) -> String {
    link_holding(json.to_string().as_bytes())
}

#[track_caller]
fn assert_has_zoo(window: &mut Window) {
    assert_eq!(window.app().take_output().title, "Zoo");
    for (path, text) in FILES {
        assert_eq!(window.read(path), text);
    }
}

#[test]
fn a_link_a_zip_and_a_page_each_carry_the_whole_game() {
    let mut sender = playing_zoo();
    let link = link_of(&mut sender);
    assert!(link.starts_with("https://example.org/snake.html#game="));
    let mut window = empty_window();
    window.receive(Incoming::Link(link));
    assert_has_zoo(&mut window);

    sender.click("Share");
    let zip = download_of(&mut sender);
    assert_eq!(zip.name, "zoo.zip");
    let mut window = empty_window();
    window.receive(Incoming::Files(vec![zip]));
    assert_has_zoo(&mut window);

    sender.click_through(&["Share", "Save as a page"]);
    let Request::SavePage { name, tag } = sender.request() else {
        panic!("no page was saved");
    };
    let mut window = empty_window();
    window.drop_files(&[(&name, format!("<html><head>{tag}</head>").as_bytes())]);
    assert_has_zoo(&mut window);
}

#[test]
fn the_stored_link_opens_however_a_message_has_treated_it() {
    let link = STORED_LINK.trim();
    let (start, end) = link.split_at(60);
    let bundle = link::read(link).unwrap();
    for text in [
        format!("Look: <{link}>."),
        format!("{start}\r\n {end} is my game"),
    ] {
        assert_eq!(link::read(&text).as_ref(), Ok(&bundle));
    }
    let mut window = empty_window();
    window.keys("Ctrl+V");
    assert_eq!(window.request(), Request::Paste);
    window.receive(Incoming::Link(link.into()));
    assert_eq!(window.app().take_output().title, "月亮");
    let picture = window.store.read(Path::new("/games/Moon/dot.png"), 4);
    assert_eq!(picture.unwrap(), b"\x89PNG");
}

#[test]
fn a_link_has_the_unsaved_typing_and_the_mods_as_they_are_switched() {
    let mut sender = Window::playing("require 'twin' ");
    sender.keys("X");
    sender.choose("twin");
    sender.choose("portal");
    sender.keys("Escape E End");
    sender.type_text("rules.title = 'Typed'");
    sender.keys("Escape");
    let mut window = empty_window();
    window.receive(Incoming::Link(link_of(&mut sender)));
    assert_eq!(window.app().take_output().title, "Typed");
    assert!(window.read("/games/game/twin.lua").contains("switched off"));
    window.expect("Mods: portal");
}

#[test]
fn rules_in_a_folder_of_other_things_take_only_what_they_name() {
    let mut window = Window::again(store_with(&[
        ("/game/rules.lua", "require 'used' local face = 'me.png'"),
        ("/game/used.lua", ""),
        ("/game/me.png", ""),
        ("/game/diary.lua", ""),
        ("/game/passport.png", ""),
    ]));
    let bundle = link::read(&link_of(&mut window)).unwrap();
    assert!(
        bundle
            .files()
            .keys()
            .eq(["me.png", "rules.lua", "used.lua"])
    );
}

#[test]
fn opening_replaces_nothing_and_the_same_game_is_kept_once() {
    let link = link_of(&mut playing_zoo());
    let mut window = Window::started(store_with(&[("/games/zoo/rules.lua", "-- mine")]));
    window.click("Go on with zoo");
    window.keys("E End");
    window.type_text(", unsaved");
    for _ in 0..2 {
        window.receive(Incoming::Link(link.clone()));
    }
    assert_eq!(window.games(), ["zoo", "zoo-2"]);
    assert_eq!(window.read("/games/zoo/rules.lua"), "-- mine");
    assert!(!window.shows("rules.lua, not saved"));
    window.receive(Incoming::Paths(vec!["/games/zoo".into()]));
    window.expect("-- mine, unsaved");
}

#[test]
fn a_link_that_is_cut_anywhere_says_so() {
    let link = STORED_LINK.trim();
    let start = link.find('=').unwrap() + 1;
    for length in start..link.len() - 2 {
        assert_eq!(
            link::read(&link[..length]),
            Err(BundleError::Cut),
            "{length}"
        );
    }
}

#[test]
fn a_bad_link_is_told_and_changes_nothing() {
    let long_file = "-".repeat(limits::FILE_BYTES + 1);
    let cases = [
        ("hello".to_owned(), "not a link"),
        ("#game=____".to_owned(), "damaged"),
        (link_holding(b"{nonsense"), "damaged"),
        (
            link_of_json(json!({"version": 1, "files": {"rules.lua": 5}})),
            "damaged",
        ),
        (
            link_of_json(json!({"version": 2, "files": []})),
            "newer Moonsnake",
        ),
        (
            link_of_json(json!({"version": 1, "files": {}})),
            "no `rules.lua`",
        ),
        (
            link_of_json(json!({"version": 1, "files": {"rules.lua": long_file}})),
            "too big",
        ),
        (
            link_holding(&vec![b' '; 2 * limits::GAME_BYTES + 1]),
            "too big",
        ),
    ];
    let mut window = empty_window();
    for (link, words) in cases {
        window.receive(Incoming::Link(link));
        let output = window.app().take_output();
        assert!(
            output.announcement.contains(words),
            "{}",
            output.announcement
        );
        assert_eq!(output.title, "Classic");
    }
    assert!(!window.store.exists(Path::new("/games")));
}

#[test]
fn no_name_leads_out_of_the_games_folder() {
    let mut window = empty_window();
    for name in [
        "../a.lua",
        "/a.lua",
        "b/../../a.lua",
        "..\\a.lua",
        "C:a.lua",
        "nul.lua",
        "a\n.lua",
    ] {
        let link = link_of_json(json!({"version": 1, "files": {"rules.lua": "", name: ""}}));
        assert_eq!(link::read(&link), Err(BundleError::BadName(name.into())));
        window.drop_files(&[("a.zip", &zip_of(&[("rules.lua", b""), (name, b"")]))]);
        window.expect("a name that cannot be used");
    }
    for name in [".luarc.json", ".moonsnake/types.lua", "run.bat"] {
        let link = link_of_json(json!({"version": 1, "files": {"rules.lua": "", name: ""}}));
        assert_eq!(link::read(&link), Err(BundleError::BadName(name.into())));
    }
    assert!(!window.store.exists(Path::new("/games")));

    let game = json!({"version": 1, "name": "../../data", "files": {"rules.lua": ""}});
    window.receive(Incoming::Link(link_of_json(game)));
    assert_eq!(window.games(), ["data"]);
}

#[test]
fn files_open_as_people_really_send_them() {
    let mut window = empty_window();
    let zipped_folder = zip_of(&[
        ("hw/rules.lua", b"-- hw"),
        ("hw/notes.txt", b""),
        ("__MACOSX/hw/._rules.lua", b"\0"),
    ]);
    window.drop_files(&[
        ("hw.zip", &zipped_folder),
        ("ada.lua", b"require 'maps'"),
        ("bob.lua.txt", b"-- bob"),
        ("maps.lua", b"-- maps"),
        ("essay.docx.bak", b"?"),
    ]);
    assert_eq!(window.games(), ["ada", "bob", "hw"]);
    assert_eq!(window.read("/games/ada/maps.lua"), "-- maps");
    window.expect("`essay.docx.bak` cannot be opened");

    let huge = vec![0; limits::GAME_BYTES + 1];
    window.drop_files(&[("big.zip", &zip_of(&[("rules.lua", b""), ("a.png", &huge)]))]);
    window.expect("`big.zip` is too big");
}

#[test]
fn the_desktop_downloads_to_a_folder_and_opens_files_from_it() {
    let desktop = ShellCapabilities {
        downloads_folder: Some("/downloads".into()),
        ..ShellCapabilities::default()
    };
    let store = store_with(&[("/downloads/classic.lua", "rules.title = 'Earlier'")]);
    let mut window = Window::started_with(store, desktop);
    assert!(link_of(&mut window).starts_with("moonsnake.html#game="));
    window.click_through(&["Share", "Download"]);
    assert!(
        window
            .read("/downloads/classic-2.lua")
            .starts_with("-- Classic")
    );

    window.keys("M");
    window.click_through(&["My games", "Open a file", "Up", "downloads", "classic.lua"]);
    assert_eq!(window.app().take_output().title, "Earlier");
}

#[test]
fn storage_that_fails_offers_a_download_of_the_work() {
    let mut window = Window::playing("-- ");
    window
        .store
        .refuse_writes(Path::new("/"), ErrorKind::StorageFull);
    window.keys("E End");
    window.type_text("work");
    window.keys("Ctrl+S");
    let file = download_of(&mut window);
    assert_eq!((&*file.name, &*file.bytes), ("game.lua", &b"-- work"[..]));
    window.store.allow_writes();
    window.keys("Ctrl+S");
    assert!(!window.shows("cannot be kept here"));

    let late = WriteError::new(Path::new("/data/settings.json"), ErrorKind::QuotaExceeded);
    window.store.report_late_failure(late);
    window.settle();
    window.expect("cannot be kept here");
}

#[test]
fn a_link_plays_even_where_nothing_can_be_kept() {
    let mut window = empty_window();
    window
        .store
        .refuse_writes(Path::new("/"), ErrorKind::StorageFull);
    window.receive(Incoming::Link(STORED_LINK.into()));
    assert_eq!(window.app().take_output().title, "月亮");
    window.expect("cannot be kept here");
}

#[test]
fn a_screen_reader_hears_of_a_problem_a_save_and_the_verdict() {
    let mut window = Window::playing("");
    let heard = |window: &mut Window| window.app().take_output().announcement;
    assert_eq!(heard(&mut window), "");
    window.save_outside("\nrules.sped = 3");
    assert!(heard(&mut window).starts_with("rules.lua:2: "));
    window.save_outside("rules.messages = { [0] = 'Good try' }");
    assert!(heard(&mut window).starts_with("Saved. "));
    window.keys("Right");
    window.pass(60_000);
    assert!(heard(&mut window).contains("The snake hit the wall\nGood try"));
}

#[test]
fn a_link_from_a_page_on_disk_holds_no_path() {
    let address = "file:///home/ada/moonsnake.html";
    let on_disk = ShellCapabilities {
        page_address: Some(address.into()),
        ..page()
    };
    let mut sender = Window::started_with(store_with(&FILES), on_disk);
    sender.click("Go on with zoo");
    let link = link_of(&mut sender);
    assert!(link.starts_with("moonsnake.html#game="));
    let mut window = empty_window();
    window.receive(Incoming::Link(link));
    assert_has_zoo(&mut window);
}
