//! Classes as teachers really get them. Every pupil gets one row with the right mark, nobody else
//! gets one, and a disk gives the same as a drop on the page.

use std::io::{Cursor, Write};

use moonsnake::limits;
use moonsnake::workspace::class;
use moonsnake::workspace::sharing::{NamedFile, page};
use moonsnake::workspace::{DiskStore, Store};
use zip::write::SimpleFileOptions;

use super::classes::*;
use crate::helpers::{Folder, zip_of};
use crate::pictures::{RED, png};

#[test]
fn moodle_names_each_pupil() {
    let (yes, no) = (
        with_links("<html><body><p>Here: YES</p></body></html>"),
        with_links("<p>NO</p>"),
    );
    let online = zipped(&[
        (
            "Ada Smith_101_assignsubmission_onlinetext/onlinetext.html",
            yes.as_bytes(),
        ),
        (
            "Ada Jones_102_assignsubmission_onlinetext/onlinetext.html",
            no.as_bytes(),
        ),
    ]);
    assert_eq!(online.table(), BOTH);
    let with_extras = zipped(&[
        ("Ada Smith_101_assignsubmission_file/snake.lua", RIGHT),
        (
            "Ada Smith_101_assignsubmission_file/what I did.pdf",
            b"%PDF-1.4\n\0",
        ),
        (
            "Ada Smith_101_assignsubmission_onlinetext_/onlinetext.html",
            b"<p>See my file</p>",
        ),
        ("Ada Jones_102_assignsubmission_file/snake.lua", WRONG),
    ]);
    assert_eq!(
        (&*with_extras.table(), with_extras.skipped.len()),
        (BOTH, 2)
    );
    let flat = zipped(&[
        ("Sam_101_assignsubmission_file_rules.lua", b"require 'fast'"),
        ("Sam_101_assignsubmission_file_fast.lua", RIGHT),
        ("Sam_102_assignsubmission_file_essay.pdf", b"%PDF-1.4\n\0"),
    ]);
    assert_eq!(flat.table(), "Sam: yes, Sam (2): no");
    let alone = zipped(&[(
        "Ada Smith_101_assignsubmission_file/my-lesson1.zip",
        &handed_in(RIGHT, "Bo"),
    )]);
    assert_eq!(
        (&*alone.table(), alone.rows[0].author.as_deref()),
        ("Ada Smith: yes", Some("Bo"))
    );
}

#[test]
fn canvas_names_each_pupil() {
    let link = with_links(
        r#"<html><head><meta http-equiv="Refresh" content="0; url=YES"></head><body><a href="YES">Go</a></body></html>"#,
    );
    let text =
        with_links("<html><body><h1>Snake: Ada Jones</h1><div><p>NO</p></div></body></html>");
    let marked = zipped(&[
        ("smithada_101_link.html", link.as_bytes()),
        ("jonesada_102_text.html", text.as_bytes()),
        (
            "libo_LATE_103_9001_my-lesson1.lua",
            b"rules.speed = 9 rules.snake.image = 'me.png'",
        ),
        ("libo_LATE_103_9002_me.png", &png(RED)),
    ]);
    assert_eq!(marked.table(), "jonesada: no, libo: yes, smithada: yes");
    assert_eq!(marked.skipped, [""; 0]);
}

#[test]
fn teams_gives_the_newest_version() {
    let marked = zipped(&[
        (
            "Submitted files/Ada Smith/Snake/Version 2/my-lesson1.lua",
            WRONG,
        ),
        (
            "Submitted files/Ada Smith/Snake/Version 10/my-lesson1.lua",
            RIGHT,
        ),
        (
            "Submitted files/Ada Jones/Snake/Version 1/my-lesson1.lua",
            WRONG,
        ),
        ("Working files/Ada Jones/Snake/my-lesson1.lua", RIGHT),
    ]);
    assert_eq!(marked.table(), BOTH);
    assert_eq!(
        marked.skipped,
        [
            "class.zip/Submitted files/Ada Smith/Snake/Version 2",
            "class.zip/Working files"
        ]
    );
    let alone = zipped(&[(
        "Submitted files/Ada Smith/Snake/Version 1/my-lesson1.lua",
        RIGHT,
    )]);
    assert_eq!(alone.table(), "Ada Smith: yes");
}

#[test]
fn accents_match_whether_they_are_composed_or_not() {
    let picture = png(RED);
    for (in_rules, in_folder) in [("käse", "ka\u{308}se"), ("ka\u{308}se", "käse")] {
        let rules = format!("require '{in_rules}' rules.snake.image = '{in_rules}.png'");
        let (module, image) = (format!("{in_folder}.lua"), format!("{in_folder}.png"));
        let files = [
            ("rules.lua", rules.as_bytes()),
            (&module, RIGHT),
            (&image, &picture),
        ];
        let marked = marked(&[("class/Rene\u{301}e.zip", &zip_of(&files))]);
        assert_eq!((&*marked.table(), marked.skipped.len()), ("Renée: yes", 0));

        let folder = Folder::with(&[]);
        for (name, bytes) in files {
            folder.write(name, bytes);
        }
        folder.run("check rules.lua").succeeds();
    }
}

#[test]
fn a_loose_file_cannot_load_a_classmates() {
    for cheat in [
        "require 'ada'",
        "require('a' .. 'da')",
        "require 'cy.fast'",
        "require 'fast'",
    ] {
        let files = [
            ("ada.lua", RIGHT),
            ("bo.lua", cheat.as_bytes()),
            ("cy/fast.lua", RIGHT),
        ];
        assert_eq!(
            zipped(&files).table(),
            "ada: yes, bo: no, cy: yes",
            "{cheat}"
        );
        assert_eq!(marked(&files[..2]).table(), "ada: yes, bo: no", "{cheat}");
    }
    let two = marked(&[("class/ada.lua", RIGHT), ("class/bo.lua", b"require 'ada'")]);
    assert!(
        two.problem_of("bo").starts_with("bo.lua:1:")
            && two.problem_of("bo").contains("a folder of its own")
    );
    let unnamed = marked(&[
        ("7b/ada.lua", RIGHT),
        ("7b/bo.lua", WRONG),
        ("7b/cy.lua", WRONG),
        ("7b/rules.lua", b"require 'ada'"),
    ]);
    assert_eq!(unnamed.table(), "ada: yes, bo: no, cy: no, rules: no");
}

#[test]
fn a_zip_of_a_class_has_a_row_for_each_pupil() {
    let game = zip_of(&[("rules.lua", RIGHT)]);
    let link = with_links("YES");
    let in_folders = zip_of(&[
        ("7b/Ada Jr./rules.lua", RIGHT),
        ("7b/Bo/my-snake.zip", &game),
        ("7b/李明/link.txt", link.as_bytes()),
        ("__MACOSX/7b/._rules.lua", b"\0"),
    ]);
    assert_eq!(
        marked(&[("handed-in.zip", &in_folders)]).table(),
        "Ada Jr.: yes, Bo: yes, 李明: yes"
    );
    assert_eq!(
        zipped(&[("ada.lua", WRONG), ("bo.zip", &game)]).table(),
        "ada: no, bo: yes"
    );
}

#[test]
fn one_pupils_several_files_are_one_game() {
    let files: [(&str, &[u8]); 4] = [
        ("ada/rules.lua", b"require 'world'"),
        ("ada/world.lua", b"require 'a' require 'b'"),
        ("ada/a.lua", RIGHT),
        ("ada/b.lua", b"-- later"),
    ];
    assert_eq!(marked(&files).table(), "ada: yes");
    for main in ["rules.lua", "snake.lua"] {
        let zip = zip_of(&[
            (main, b"require 'maps'"),
            ("maps.lua", RIGHT),
            ("essay.docx", b"PK"),
        ]);
        let marked = marked(&[("ada.zip", &zip)]);
        assert_eq!(
            (&*marked.table(), &marked.skipped[..]),
            ("ada: yes", &["ada.zip/essay.docx".to_owned()][..])
        );
    }
}

#[test]
fn work_that_says_whose_it_is_goes_by_its_author() {
    let (yes, no) = (
        game(RIGHT, Some("Ada Smith")),
        game(WRONG, Some("Ada Jones")),
    );
    let links = marked(&[
        ("class/my-lesson1.txt", link_to(&yes).as_bytes()),
        (
            "class/my-lesson1 (1).txt",
            format!("Here is my game: {}", link_to(&no)).as_bytes(),
        ),
    ]);
    assert_eq!(links.table(), BOTH);
    let files = marked(&[
        ("class/final.zip", &handed_in(RIGHT, "Ada Smith")),
        ("class/x.html", page::tag(&no).as_bytes()),
    ]);
    assert_eq!(files.table(), BOTH);
    let pasted = class::gather_pasted(&format!("{}\n{}", link_to(&yes), link_to(&no)));
    assert_eq!(Marked::of(pasted).table(), BOTH);
}

#[test]
fn a_later_download_takes_the_place_of_an_earlier_one() {
    let marked = marked(&[
        ("class/Ada Smith.zip", &handed_in(WRONG, "Ada Smith")),
        ("class/Ada Smith (1).zip", &handed_in(RIGHT, "Ada Smith")),
        ("class/Ada Jones.zip", &handed_in(WRONG, "Ada Jones")),
        (
            "class/link.txt",
            link_to(&game(WRONG, Some("Ada Jones"))).as_bytes(),
        ),
    ]);
    assert_eq!(marked.table(), BOTH);
    assert_eq!(marked.skipped, ["class/Ada Smith.zip", "class/link.txt"]);
}

#[test]
fn rows_are_in_the_order_of_a_register() {
    let names = [
        "pupil 10.lua",
        "Zed.lua",
        "Émile.lua",
        "pupil 2.lua",
        "ada.lua",
        "Eve.lua",
    ];
    let rows = zipped(&names.map(|name| (name, RIGHT))).rows;
    let names = rows.iter().map(|row| &*row.name);
    assert!(names.eq(["ada", "Émile", "Eve", "pupil 2", "pupil 10", "Zed"]));
}

#[test]
fn goals_among_the_work_are_never_a_row_and_a_pupils_own_goal_is_no_goal() {
    let football = b"rules.speed = 9\nfunction goal(side) end\ngoal(1)";
    let files = [
        ("class/ada.lua", &football[..]),
        ("class/goals.lua", GOALS.as_bytes()),
        ("class/bo/goals.lua", b"goal {"),
        ("class/bo/x.lua", WRONG),
    ];
    assert_eq!(marked(&files).table(), "ada: yes, bo: no");
    let named = files.map(|(name, bytes)| NamedFile {
        name: name.into(),
        bytes: bytes.into(),
    });
    let offered = class::gather_dropped(named.into()).goals;
    assert!(offered.iter().map(|goals| &*goals.text).eq([GOALS]));
}

#[test]
fn a_name_that_a_zip_does_not_spell_out_is_said_to_be_doubtful() {
    let mut zip = zip_of(&[
        ("@@@@.lua", RIGHT),
        ("bo.lua", WRONG),
        ("####.zip", &handed_in(RIGHT, "王明")),
    ]);
    for (stand_in, in_gbk) in [
        (b"@@@@", b"\xc0\xee\xc0\xd7"),
        (b"####", b"\xcd\xf5\xc3\xf7"),
    ] {
        while let Some(start) = zip.windows(4).position(|bytes| bytes == stand_in) {
            zip[start..start + 4].copy_from_slice(in_gbk);
        }
    }
    let marked = marked(&[("class.zip", &zip)]);
    let doubtful = marked.rows.iter().filter(|row| {
        row.problem
            .as_ref()
            .is_some_and(|note| note.to_string().contains("Unzip it first"))
    });
    assert_eq!((marked.rows.len(), doubtful.count()), (3, 1));
    assert_eq!(
        [marked.problem_of("bo"), marked.problem_of("王明")],
        ["", ""]
    );
}

#[test]
fn a_class_is_not_held_to_the_limit_of_one_game() {
    let page = page::tag(&game(RIGHT, None)) + &" ".repeat(10 * 1024 * 1024);
    let pages = zip_of(&[("ada.html", page.as_bytes()), ("bo.html", page.as_bytes())]);
    assert_eq!(
        marked(&[("class.zip", &pages)]).table(),
        "ada: yes, bo: yes"
    );

    let long_list = with_links("Ada Jones NO\n")
        + &" ".repeat(limits::REPLAY_BYTES)
        + &with_links("\nAda Smith YES");
    let file = NamedFile {
        name: "links.txt".into(),
        bytes: long_list.into(),
    };
    assert_eq!(Marked::of(class::gather_dropped(vec![file])).table(), BOTH);
}

#[test]
fn a_zip_past_a_limit_is_refused_by_name() {
    let mut nested = zip_of(&[("ada.lua", RIGHT)]);
    for _ in 0..4 {
        nested = zip_of(&[("inner.zip", &nested)]);
    }
    assert!(
        marked(&[("class.zip", &nested)])
            .problem_of("class")
            .contains("too many other zips")
    );

    let mut crowded = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for number in 0..=limits::CLASS_FILES {
        crowded.start_file(format!("{number}.lua"), stored).unwrap();
        crowded.write_all(b"x").unwrap();
    }
    let crowded = crowded.finish().unwrap().into_inner();
    assert!(
        marked(&[("class.zip", &crowded)])
            .problem_of("class")
            .contains("too many files")
    );
}

#[test]
fn a_file_that_is_named_alone_finds_its_pictures_and_a_rules_lua_its_files() {
    let folder = Folder::with(&[
        ("ada.lua", "rules.speed = 9 rules.snake.image = 'me.jfif'"),
        ("bo/rules.lua", "require 'fast'"),
        ("bo/lib/fast.lua", "rules.speed = 9"),
    ]);
    folder.write("me.jfif", png(RED));
    let store = DiskStore::at(&folder.path("data"));
    let paths = ["ada.lua", "bo/rules.lua"].map(|name| folder.path(name));
    assert_eq!(
        Marked::of(class::gather(&store, &paths)).table(),
        "ada: yes, bo: yes"
    );
    assert!(!store.exists(&folder.path("data")));
}

#[test]
fn a_stray_rules_lua_does_not_swallow_the_work_beside_it() {
    let link = with_links("YES");
    let zip = handed_in(RIGHT, "ada");
    let links: [(&str, &[u8]); 2] = [
        ("class/rules.lua", WRONG),
        ("class/ada.txt", link.as_bytes()),
    ];
    assert_eq!(marked(&links).table(), "ada: yes, rules: no");
    for (folder, unzipped) in [("all/7A", "notes.md"), ("class", "moonsnake.json")] {
        let names = ["rules.lua", "ada.zip", "bo.lua", "cy.lua", unzipped]
            .map(|name| format!("{folder}/{name}"));
        let contents = [WRONG, &zip, RIGHT, WRONG, b"{}"];
        let files: Vec<_> = names.iter().map(String::as_str).zip(contents).collect();
        assert_eq!(
            marked(&files).table(),
            "ada: yes, bo: yes, cy: no, rules: no"
        );
    }
    let own = marked(&[("class/ada/rules.lua", WRONG), ("class/ada/ada.zip", &zip)]);
    assert!(own.problem_of("ada").contains("`ada.zip` beside it is not"));
}

#[test]
fn work_that_comes_twice_from_one_pupil_has_one_row() {
    let (old, new) = (handed_in(WRONG, "Ada Smith"), handed_in(RIGHT, "Ada Smith"));
    let from_the_desktop = marked(&[
        ("class/Ada Smith.zip", &old),
        ("class/Ada Smith-2.zip", &new),
    ]);
    assert_eq!(from_the_desktop.table(), "Ada Smith: yes");
    let also_on_canvas = marked(&[
        ("class/Ada Smith.zip", &new),
        ("class/smithada_101_9001_Ada Smith.zip", &new),
    ]);
    assert_eq!(also_on_canvas.table(), "Ada Smith: yes");
    let essay_after = zipped(&[
        (
            "Submitted files/Ada Smith/Snake/Version 1/Ada Smith.zip",
            &new,
        ),
        (
            "Submitted files/Ada Smith/Snake/Version 2/essay.pdf",
            b"%PDF-",
        ),
    ]);
    assert_eq!(essay_after.table(), "Ada Smith: yes");
}

#[test]
fn odd_files_are_not_taken_for_something_else() {
    let in_a_comment = with_links("-- like YES\nspeed = 5");
    let marked = marked(&[
        ("class/My-Anh Le/snake.lua", RIGHT),
        ("class/ada.lua", in_a_comment.as_bytes()),
        (
            "class/bo.lua",
            b"rules.speed = 9\ngoal { 'Mine', check = print }",
        ),
        ("class/cy.eml", b"Content-Transfer-Encoding: base64"),
        ("class/di_2027_0108_snake.lua", RIGHT),
    ]);
    assert_eq!(
        marked.table(),
        "ada: no, bo: no, cy: no, di_2027_0108_snake: yes, My-Anh Le: yes"
    );
    assert!(marked.problem_of("cy").contains("saved email"));
}
