//! `mark` gives every piece of work a row, whatever was handed in.

mod chinese;
mod classes;
mod hand_ins;
mod lists;

use std::collections::BTreeMap;

use moonsnake::workspace::class;
use moonsnake::workspace::sharing::{Bundle, NamedFile, link, page};
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use crate::helpers::Folder;

const GOALS: &str = r#"
goal { "A banana is worth 25", hint = "Add one to rules.foods.", feed = { "banana" },
       check = function() return snake.score == 25 end }
goal { "The edges wrap", moves = ("."):rep(30), check = function() return snake.alive end }
goal { "It is faster at 100 points", score = 100, moves = ".", check = function() return rules.speed > 10 end }
"#;
const BANANA: &str = "rules.foods.banana = { points = 25 } rules.speed = 5\n";

/// A right answer in two files.
fn bundle() -> Bundle {
    let files = [("rules.lua", "require 'fruit'"), ("fruit.lua", BANANA)];
    let files = files.map(|(name, text)| (name.to_owned(), text.into()));
    Bundle::new("game", files.into()).unwrap()
}

fn rows(folder: &Folder, work: &str) -> BTreeMap<String, Value> {
    let ran = folder.run(&format!("mark goals.lua {work} --json"));
    let named = |row: Value| (row["name"].as_str().unwrap().to_owned(), row);
    ran.succeeds().lines().into_iter().map(named).collect()
}

#[test]
fn every_kind_of_work_is_marked_under_its_owners_name() {
    let folder = Folder::with(&[
        ("goals.lua", GOALS),
        ("class/file.lua", BANANA),
        ("class/folder/rules.lua", "require 'fruit'"),
        ("class/folder/fruit.lua", BANANA),
        ("class/folder/goals.lua", "goal { 'Mine', check = print }"),
        ("class/nested/my-snake/rules.lua", BANANA),
        ("class/marks.csv", ""),
        ("class/.DS_Store", ""),
    ]);
    let link = link::write("https://example.org/", &bundle()).unwrap();
    folder.write("class/link.txt", format!("Here it is: {link}\r\n"));
    folder.write(
        "class/list.txt",
        format!("Listed: {link}\nAlso listed {link}"),
    );
    folder.write("class/page.html", page::tag(&bundle()));
    folder.write("class/zip.zip", bundle().to_download("game").bytes);
    let record = "run class/folder --steps 3 --record class/replay.replay";
    folder.run(record).succeeds();

    let rows = rows(&folder, "class");
    let names = "Also listed, Listed, file, folder, link, nested, page, replay, zip";
    assert!(rows.keys().eq(names.split(", ")), "{rows:?}");
    for (name, row) in rows {
        let from = row["from"].as_str().unwrap();
        assert!(from.starts_with("class/"), "{from}");
        let wanted = json!({ "name": name, "met": [true, false, false], "problem": null, "author": null, "from": from });
        assert_eq!(row, wanted);
    }
}

#[test]
fn bad_work_gets_a_row_with_its_problem_and_stops_nothing() {
    let folder = Folder::with(&[
        ("goals.lua", GOALS),
        ("class/broken.lua", "\nrules.speed = = 5"),
        ("class/cut.txt", "https://example.org/#game=abc"),
        ("class/empty.lua", "\n"),
        ("class/endless.lua", "while true do end"),
        ("class/good.lua", BANANA),
        ("class/misnamed/rules.lua.txt", BANANA),
        ("class/nothing/me.png", ""),
        ("class/rules.lua", BANANA),
        ("class/word.docx", "PK\x03\x04"),
    ]);
    let rows = rows(&folder, "class absent.lua");
    for (name, words) in [
        ("absent", "There is no"),
        ("broken", "broken.lua:2:"),
        ("cut", "link"),
        ("empty", "is empty"),
        ("endless", "endless.lua:1:"),
        ("misnamed", "rules.lua.txt"),
        ("nothing", "no `rules.lua`"),
        ("word", "saved as plain text"),
    ] {
        let problem = rows[name]["problem"].as_str().unwrap();
        assert!(problem.contains(words), "{name}: {problem}");
        assert_eq!(rows[name]["met"], json!([name == "misnamed", false, false]));
    }
    assert_eq!((rows.len(), &rows["good"]["problem"]), (10, &Value::Null));
}

#[test]
fn namesakes_are_told_apart() {
    let folder = Folder::with(&[
        ("goals.lua", GOALS),
        ("7a/ada/rules.lua", BANANA),
        ("7b/ada/rules.lua", BANANA),
        ("7b/bo.lua", BANANA),
        ("7b/bo/rules.lua", BANANA),
    ]);
    let rows = rows(&folder, "7a 7b");
    assert!(
        rows.keys().eq(["7a/ada", "7b/ada", "bo", "bo.lua"]),
        "{rows:?}"
    );

    let dropped = |name: &str| NamedFile {
        name: name.into(),
        bytes: BANANA.into(),
    };
    let pieces =
        class::gather_dropped(["rules.lua", "rules.lua", "cy.lua"].map(dropped).into()).submissions;
    let names = pieces.iter().map(|piece| &*piece.name);
    assert!(names.eq(["cy", "rules", "rules (2)"]));
    assert!(pieces.iter().all(|piece| piece.work.is_ok()));
}

#[test]
fn names_stay_text_in_the_table_and_in_the_csv() {
    let folder = Folder::with(&[
        ("goals.lua", GOALS),
        ("class/=1+1.lua", BANANA),
        ("class/王小明.lua", BANANA),
        ("class/Li, Na.lua", BANANA),
    ]);
    let csv = folder.run("mark . class --csv").succeeds().out;
    let wanted = "\u{feff}name,A banana is worth 25,The edges wrap,It is faster at 100 points,met,problem,author,from\r\n\
                  '=1+1,1,0,0,1,,,class/=1+1.lua\r\n\"Li, Na\",1,0,0,1,,,\"class/Li, Na.lua\"\r\n王小明,1,0,0,1,,,class/王小明.lua\r\n";
    assert_eq!(csv, wanted);

    let link = link::write("https://example.org/", &bundle()).unwrap();
    folder.write("class/list.txt", format!("\x1b[2J {link}\nBo {link}"));
    let table = folder.run("mark goals.lua class").succeeds().out;
    let rows = table.lines().filter(|line| line.ends_with("1 of 3"));
    let widths: Vec<usize> = rows.map(|line| line.width()).collect();
    assert_eq!(widths, [widths[0]; 5], "{table}");
    assert!(!table.contains('\x1b'));
}

#[test]
fn a_mistake_in_the_goals_is_told_as_the_teachers() {
    let slip = "\ngoal { 'A', check = function() return rules.speed == 5 or snak.alive end }";
    let folder = Folder::with(&[
        ("goals.lua", slip),
        ("ada.lua", BANANA),
        ("bo.lua", "rules.speed = 6"),
    ]);
    folder.run("mark goals.lua bo.lua").fails(1, "goals.lua:2:");
    let ran = folder.run("mark goals.lua ada.lua bo.lua --json");
    let lines = ran.fails(0, "goals.lua:2:").lines();
    assert!(lines.len() == 2 && lines.iter().all(|row| row["problem"].is_null()));

    folder.run("mark ada.lua bo.lua").fails(1, "ada.lua:1:");
    folder.run("mark leson1 bo.lua").fails(1, "`lesson1`");
    folder.run("mark lesson1 bo.lua").succeeds();
}

#[test]
fn the_sheet_is_written_to_a_file_that_is_not_the_teachers_list() {
    let link = link::write("https://example.org/", &bundle()).unwrap();
    let list = format!("Name,Link\nAda,{link}\nBo,{link}\n");
    let folder = Folder::with(&[("goals.lua", GOALS), ("form.csv", &list)]);
    let printed = folder
        .run("mark . form.csv --csv")
        .fails(0, "Skipped form.csv, line 1: ")
        .out;
    folder.run("mark . form.csv --output marks.csv").succeeds();
    assert_eq!(folder.read("marks.csv"), printed);
    folder
        .run("mark . form.csv --output marks.csv --semicolons")
        .succeeds();
    assert!(
        folder
            .read("marks.csv")
            .ends_with("Bo;1;0;0;1;;;form.csv, line 3\r\n")
    );
    folder
        .run("mark . form.csv --output form.csv")
        .fails(1, "is there already");
    assert_eq!(folder.read("form.csv"), list);
}

#[test]
fn the_table_shows_an_author_who_is_someone_else_and_how_many_met_each_task() {
    let mut work = bundle();
    work.author = Some("Ada".into());
    let link = link::write("https://example.org/", &work).unwrap();
    let folder = Folder::with(&[
        ("goals.lua", GOALS),
        ("list.txt", &format!("ada {link}\nBo {link}")),
    ]);
    let table = folder.run("mark . list.txt").succeeds().out;
    let lines: Vec<String> = table
        .lines()
        .map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "))
        .collect();
    assert_eq!(
        lines[5..],
        [
            "ada yes - - 1 of 3",
            "Bo yes - - 1 of 3",
            "Its author is Ada.",
            "",
            "of 2 2 0 0"
        ]
    );
}
