//! Pictures in a game's folder, as phones and people save them.

use std::io::Cursor;
use std::sync::Arc;

use image::codecs::jpeg::JpegEncoder;
use image::{ImageEncoder, ImageFormat, Rgb, RgbImage};
use moonsnake::engine::{Game, View, replay};
use moonsnake::game::Input;
use moonsnake::limits;
use moonsnake::source::picture::Picture;
use moonsnake::source::{Disk, Location, Version};

use crate::helpers::{Folder, problem_of};

pub const RED: [u8; 3] = [255, 0, 0];
pub const BLUE: [u8; 3] = [0, 0, 255];
pub const RULES: &str = "rules.foods.apple.image = 'me.png'";

pub fn png(color: [u8; 3]) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    let image = RgbImage::from_pixel(4, 4, Rgb(color));
    image.write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

/// Taken with the phone upright, so it is stored on its side: the bright top is at the left.
pub fn photo() -> Vec<u8> {
    const TURN_CLOCKWISE: &[u8] =
        b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let grainy = |x: u32, y: u32| Rgb([if x < 512 { 250 } else { 5 }, (x * y) as u8, 0]);
    let image = RgbImage::from_fn(1024, 768, grainy);
    let mut bytes = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut bytes, 95);
    encoder.set_exif_metadata(TURN_CLOCKWISE.to_vec()).unwrap();
    image.write_with_encoder(encoder).unwrap();
    bytes
}

fn version_in(folder: &Folder) -> Arc<Version> {
    Arc::new(Version::at(&Location::File(folder.path("rules.lua"))))
}

fn color_of(name: &str, view: &View) -> [u8; 3] {
    let picture = view.pictures[name].picture.as_ref().unwrap();
    image::load_from_memory(picture.bytes()).unwrap().to_rgb8()[(0, 0)].0
}

#[test]
fn a_photo_is_shrunk_once_and_turned_the_right_way_up() {
    let picture = Picture::decode(&photo()).unwrap();
    let image = image::load_from_memory(picture.bytes()).unwrap().to_rgb8();

    assert_eq!(image.dimensions(), (192, 256));
    assert!(image[(96, 20)][0] > 200 && image[(96, 230)][0] < 50);
    assert!(picture.bytes().len() < 40_000);
    assert_eq!(Picture::decode(picture.bytes()), Ok(picture));
}

/// Its header claims 65,000 by 65,000 pixels.
fn enormous_jpeg() -> Vec<u8> {
    let mut bytes = photo();
    let is_frame_header = |marker: &[u8]| marker == [0xff, 0xc0];
    let header = bytes.windows(2).position(is_frame_header).unwrap();
    bytes[header + 5..header + 9].copy_from_slice(&[0xfd, 0xe8, 0xfd, 0xe8]);
    bytes
}

#[test]
fn a_picture_that_cannot_be_used_is_a_problem_that_names_the_cause() {
    let good = png(RED);
    let heic = b"\0\0\0\x18ftypheic\0\0\0\0".to_vec();
    let cases: [(&str, &str, &[u8], &str); 16] = [
        (
            "me.png",
            "other.txt",
            b"",
            "no such picture in the game's folder",
        ),
        ("me.png", "Me.PNG", &good, "is called \"Me.PNG\""),
        (
            "me.png",
            "me.png.png",
            &good,
            "whole name is \"me.png.png\"",
        ),
        ("me", "me.png", &good, "whole name is \"me.png\""),
        ("me.png", "me.jpg", &good, "Write \"me.jpg\""),
        ("dgo.png", "dog.png", &good, "Did you mean \"dog.png\""),
        ("me.jpg", "me.HEIC", &heic, "saved as HEIC"),
        ("me.jpg", "me.jpg", &heic, "saved as HEIC"),
        ("me.png", "me.png", b"RIFF\0\0\0\0WEBPVP8 ", "saved as WEBP"),
        ("me.png", "me.png", &good[..good.len() / 2], "damaged"),
        ("me.jpg", "me.jpg", &photo()[..9000], "damaged"),
        ("me.png", "me.png", b"", "damaged"),
        ("notes.txt", "notes.txt", &good, "not a picture"),
        ("../me.png", "me.png", &good, "must be in the game's folder"),
        ("me.jpg", "me.jpg", &enormous_jpeg(), "65 million pixels"),
        (
            "me.png",
            "me.png",
            &vec![0; limits::PICTURE_BYTES + 1],
            "32 MB",
        ),
    ];
    for (written, name, bytes, words) in cases {
        let rules = format!("\nrules.snake.image = '{written}'");
        let folder = Folder::with(&[("rules.lua", &rules)]);
        folder.write(name, bytes);
        let refusal = Game::start(&version_in(&folder), 1).err().expect(words);
        let problem = refusal.problem.to_string();
        assert!(
            problem.contains("rules.lua:2") && problem.contains(words),
            "{problem}"
        );
    }
}

#[cfg(unix)]
#[test]
fn a_link_does_not_lead_to_a_picture_outside_the_folder() {
    let folder = Folder::with(&[("rules.lua", RULES)]);
    let elsewhere = Folder::with(&[]);
    std::os::unix::fs::symlink(elsewhere.write("it.png", png(RED)), folder.path("me.png")).unwrap();
    folder
        .run("check rules.lua")
        .fails(1, "must be in the game's folder");
}

#[test]
fn a_game_may_ask_for_only_so_many_pictures() {
    let problem = problem_of(
        "for number = 1, 100 do pcall(function() rules.snake.image = number .. '.png' end) end
        rules.snake.image = 'more.png'",
    );
    assert!(problem.contains("too many pictures"), "{problem}");
}

#[test]
fn a_misspelt_emoji_gets_a_guess() {
    assert!(problem_of("rules.snake.image = 'piza'").contains("Did you mean \"pizza\"?"));
}

#[test]
fn a_replay_shows_each_picture_as_it_was_at_that_step() {
    let late =
        "function rules.on_step() rules.snake.image = 'art/' .. game.step // 3 .. '.png' end";
    let folder = Folder::with(&[("rules.lua", &format!("{RULES} {late}"))]);
    folder.write("me.png", png(RED));
    folder.write("art/0.png", png(RED));
    folder.write("art/1.png", png(BLUE));
    let first = version_in(&folder);
    let mut game = Game::start(&first, 1).unwrap();
    game.step(Input::default()).unwrap();
    assert_eq!(first.reread(&Disk), *first);

    folder.write("me.png", [png(BLUE), vec![0]].concat());
    let changes = game.save(&Arc::new(first.reread(&Disk))).unwrap();
    let changes = Vec::from_iter(changes.iter().map(ToString::to_string));
    assert_eq!(changes, ["me.png: a new picture"]);
    (0..2).for_each(|_| game.step(Input::default()).unwrap());
    let file = replay::encode(game.journal()).unwrap();
    drop(folder);

    let journal = replay::decode(&file).unwrap();
    let view_at = |step| Game::rebuild(&journal, step, |_| ()).unwrap().view();
    assert_eq!(color_of("me.png", &view_at(0)), RED);
    assert_eq!(color_of("me.png", &view_at(3)), BLUE);
    assert_eq!(color_of("art/1.png", &view_at(3)), BLUE);
}

#[test]
fn a_save_keeps_a_picture_that_only_play_has_named_and_drops_one_that_is_not_used() {
    let rules = "function rules.on_food(food) food.image = 'food.png' end";
    let folder = Folder::with(&[("rules.lua", &format!("{rules} {RULES}"))]);
    folder.write("me.png", png(RED));
    folder.write("food.png", png(BLUE));
    let first = version_in(&folder);
    let mut game = Game::start(&first, 1).unwrap();
    game.step(Input::default()).unwrap();

    folder.write("rules.lua", rules);
    game.save(&Arc::new(first.reread(&Disk))).unwrap();
    assert!(game.view().pictures.keys().eq(["food.png"]));
}

#[test]
fn a_folder_with_the_pictures_name_is_not_offered_in_its_place() {
    let rules = "rules.foods.apple.image = 'me.png'";
    let folder = Folder::with(&[("rules.lua", rules), ("me.png/notes.txt", "")]);
    let ran = folder.run("check .").fails(1, "rules.lua:1:");
    assert!(!ran.error.contains("Write \"me.png\""), "{}", ran.error);
}
