//! Rules files as people save them.

use std::path::Path;

use moonsnake::source::{self, Version};
use moonsnake::workspace::{DiskStore, MemoryStore, Store};

use crate::helpers::Folder;

const CLEAN: &str =
    "rules.messages = { [0] = \"加油 é\" }\nrules.grid.map = [[\n.......\n...#...\n.......\n]]\n";

#[test]
fn line_ends_and_byte_order_marks_play_like_the_clean_file() {
    let folder = Folder::with(&[]);
    let play = |bytes: Vec<u8>| {
        folder.write("我的 游戏/rules.lua", bytes);
        folder.run("run '我的 游戏' --seed 1 --json").succeeds().out
    };
    let marked = format!("\u{feff}{}", CLEAN.replace('\n', "\r\n"));
    let utf_16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
    let clean = play(CLEAN.into());
    assert!(clean.contains("加油 é"));
    for bytes in [
        CLEAN.replace('\n', "\r").into(),
        marked.clone().into(),
        utf_16(u16::to_le_bytes),
        utf_16(u16::to_be_bytes),
    ] {
        assert_eq!(play(bytes), clean);
    }
}

#[test]
fn other_encodings_and_rich_text_say_how_to_save() {
    let folder = Folder::with(&[("rich.lua", "{\\rtf1\\ansi rules.speed = 3}")]);
    folder.write("latin.lua", b"rules.speed = 3\nrules.title = \"caf\xe9\"");
    assert!(
        folder
            .run("check latin.lua")
            .fails(1, "latin.lua:2: ")
            .error
            .contains("UTF-8")
    );
    folder.run("check rich.lua").fails(1, "plain text");
}

#[test]
fn a_hidden_txt_ending_is_pointed_out() {
    let folder = Folder::with(&[("rules.lua.txt", "")]);
    for line in ["", "check rules.lua", "run ."] {
        folder.run(line).fails(1, "rules.lua.txt");
    }
}

#[test]
fn require_prefers_the_users_own_file_and_runs_it_once() {
    let folder = Folder::with(&[
        ("rules.lua", "require 'portal' require 'portal'"),
        ("mods/portal.lua", "print('mine')"),
    ]);
    assert_eq!(folder.run("run . --steps 1").succeeds().error, "mine\n");
}

#[test]
fn require_finds_the_users_file_among_any_number_of_others() {
    let folder = Folder::with(&[
        ("rules.lua", "require 'portal'"),
        ("mods/portal.lua", "print('mine')"),
    ]);
    for number in 0..6000 {
        std::fs::write(folder.path(&format!("a{number}.txt")), "").unwrap();
    }
    assert_eq!(folder.run("run . --steps 1").succeeds().error, "mine\n");
}

#[test]
fn a_search_that_reaches_its_limit_says_so() {
    let folder = Folder::with(&[("mods/portal.lua", ""), ("mods/own.lua", "")]);
    for number in 0..moonsnake::limits::SEARCHED_FOLDERS {
        std::fs::create_dir(folder.path(&format!("a{number}"))).unwrap();
    }
    for name in ["portal", "own"] {
        folder.write("rules.lua", format!("require '{name}'"));
        folder.run("check .").fails(1, "too much to search");
        folder.write("rules.lua", format!("require 'mods.{name}'"));
        folder.run("run . --steps 1").succeeds();
    }
}

#[test]
fn a_mod_that_the_file_requires_too_runs_once() {
    let folder = Folder::with(&[
        ("game/rules.lua", "require 'ice'"),
        ("game/mods/ice.lua", "print('ice')"),
    ]);
    assert_eq!(
        folder
            .run("run game --mod game/mods/ice.lua --steps 1")
            .succeeds()
            .error,
        "ice\n"
    );
}

#[test]
fn a_disk_and_memory_are_reread_in_the_same_way() {
    let folder = Folder::with(&[]);
    let disk = DiskStore::at(&folder.path("data"));
    let memory = MemoryStore::default();
    let stores: [(&dyn Store, &Path); 2] = [(&disk, folder.0.path()), (&memory, "/game".as_ref())];
    for (store, game) in stores {
        let write = |name, text: &str| store.replace(&game.join(name), text.as_bytes()).unwrap();
        let twist = |version: &Version| version.required["twist"].clone().unwrap();
        write("rules.lua", "require 'twist'");
        let mut version = store.open_game(&game.join("rules.lua"));
        version.required.insert("twist".into(), None);
        assert_eq!(version.reread(store), version);

        write("twist.lua", "a = 1");
        version = version.reread(store);
        assert_eq!(twist(&version).text, "a = 1");

        store.remove(&game.join("twist.lua")).unwrap();
        version = version.reread(store);
        assert!(twist(&version).fault.is_some());

        write("twist/init.lua", "a = 2");
        assert_eq!(twist(&version.reread(store)).text, "a = 2");
    }
}

#[test]
fn rules_that_were_given_no_folder_do_not_gain_one_from_the_disk() {
    let folder = Folder::with(&[("rules.lua", ""), ("classmate.lua", "")]);
    let disk = DiskStore::at(&folder.path("data"));
    let mut version = disk.open_game(&folder.path("rules.lua"));
    version.folder = source::Folder::None;
    folder.write("rules.lua", "a = 1");
    let fresh = version.reread(&disk);
    assert_eq!(fresh.main.text, "a = 1");
    assert_eq!(fresh.find("classmate"), None);
}
