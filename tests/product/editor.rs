//! Nobody's text is ever lost.

use std::fs;
use std::sync::Arc;

use moonsnake::editor::{Editor, own_copy};
use moonsnake::engine::Game;
use moonsnake::source::{SourceFile, Version, locate};

use crate::helpers::{Folder, play};

fn on_disk(folder: &Folder) -> Arc<SourceFile> {
    Arc::new(SourceFile::read("rules.lua", &folder.path("rules.lua")))
}

fn typed(folder: &Folder, text: &str) -> Editor {
    let mut editor = Editor::open(on_disk(folder), &folder.path("data"));
    editor.text = text.into();
    editor
}

fn drafts(folder: &Folder) -> Vec<String> {
    folder
        .path("data/drafts")
        .read_dir()
        .unwrap()
        .map(|it| folder.read(it.unwrap().path()))
        .collect()
}

#[test]
fn a_save_keeps_line_ends_and_marks_the_changed_lines() {
    let folder = Folder::with(&[("rules.lua", "\u{feff}a = 1\r\nb = 2\r\n")]);
    let mut editor = typed(&folder, "a = 1\nb = 3\n");
    editor.keep_draft().unwrap();
    assert_eq!(editor.save().unwrap(), None);
    assert_eq!(folder.read("rules.lua"), "\u{feff}a = 1\r\nb = 3\r\n");
    assert_eq!(
        (editor.is_edited(), editor.changed_lines(), drafts(&folder)),
        (false, [2].into(), vec![])
    );
}

#[test]
#[cfg(unix)]
fn a_save_goes_through_a_link_and_keeps_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = Folder::with(&[("real.lua", "a = 1")]);
    fs::set_permissions(folder.path("real.lua"), fs::Permissions::from_mode(0o664)).unwrap();
    symlink("real.lua", folder.path("rules.lua")).unwrap();
    typed(&folder, "a = 2").save().unwrap();
    assert_eq!(
        (
            &*folder.read("real.lua"),
            folder
                .path("real.lua")
                .metadata()
                .unwrap()
                .permissions()
                .mode()
                & 0o777
        ),
        ("a = 2", 0o664)
    );
}

#[test]
fn a_change_on_disk_under_typing_loses_neither_text() {
    let conflict = || {
        let folder = Folder::with(&[("rules.lua", "start")]);
        let mut editor = typed(&folder, "mine");
        folder.write("rules.lua", "theirs");
        editor.follow(&on_disk(&folder));
        assert!(editor.is_in_conflict() && editor.text == "mine");
        (folder, editor)
    };
    let (folder, mut editor) = conflict();
    let copy = editor.save().unwrap().unwrap();
    assert_eq!(
        (&*folder.read("rules.lua"), &*folder.read(copy)),
        ("mine", "theirs")
    );

    let (folder, mut editor) = conflict();
    assert_eq!(editor.replace_text("theirs".into()), Some(3));
    assert_eq!(
        (editor.is_edited(), drafts(&folder)),
        (false, vec!["mine".into()])
    );
    assert_eq!(editor.versions, ["start", "theirs", "mine"]);
}

#[test]
fn a_file_in_another_encoding_is_copied_before_it_is_saved_over() {
    let folder = Folder::with(&[]);
    folder.write("rules.lua", b"-- caf\xe9");
    assert_eq!(
        fs::read(typed(&folder, "-- new").save().unwrap().unwrap()).unwrap(),
        b"-- caf\xe9"
    );
}

#[test]
fn typing_that_was_never_saved_is_offered_next_time() {
    let folder = Folder::with(&[("rules.lua", "start")]);
    typed(&folder, "unsaved").keep_draft().unwrap();
    let next = Editor::open(on_disk(&folder), &folder.path("data"));
    assert_eq!(
        (next.has_leftover, &*next.versions[0], &*next.text),
        (true, "unsaved", "start")
    );
}

#[test]
fn a_read_only_file_gets_a_copy_with_the_files_that_it_requires() {
    let folder = Folder::with(&[
        ("rules.lua", "require 'own'"),
        ("mods/own.lua", "rules.speed = 3"),
        ("taken", ""),
    ]);
    let mut permissions = folder.path("rules.lua").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(folder.path("rules.lua"), permissions).unwrap();
    let version = Game::start(
        &Version::at(&locate(Some(folder.0.path())).unwrap()).into(),
        1,
    )
    .unwrap()
    .script()
    .version();
    let mut editor = typed(&folder, "require 'own' rules.snake.length = 5");
    assert!(editor.save().is_err());
    let (copy, file) = own_copy(
        &version,
        &editor,
        &[folder.path("taken"), folder.path("home")],
    )
    .unwrap();
    assert_eq!(file.path(), Some(&*folder.path("home/my-rules/rules.lua")));
    let game = Game::start(&copy.into(), 1).unwrap();
    assert_eq!(
        (game.world().speed, game.world().snakes[0].body.len()),
        (3.0, 5)
    );
}

#[test]
fn editing_a_built_in_mod_makes_a_copy_that_require_finds() {
    let (folder, version) = (
        Folder::with(&[]),
        play("require 'lives'").0.script().version(),
    );
    let mut editor = Editor::open(
        version.file_named("built-in/lives.lua").unwrap().clone(),
        &folder.path("data"),
    );
    editor.text = editor.text.replace("lives = 3", "lives = 8");
    let (copy, _) = own_copy(&version, &editor, &[folder.path("home")]).unwrap();
    assert_eq!(
        Game::start(&copy.into(), 1).unwrap().script().variables(),
        [("lives".into(), "8".into())]
    );
}
