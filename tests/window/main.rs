//! Keys, saves and pixels in the real window. `cargo test -- --ignored` runs these.
#![cfg(target_os = "linux")]

mod keyboards;
mod screen;
mod starting;

use std::collections::BTreeSet;
use std::process::{Command, Stdio};

use screen::Screen;

const PROBLEM: u32 = 0xffa8b2;
const SAVED: u32 = 0x6ee7b7;
const OLD: u32 = 0xfb923c;
const NEW: u32 = 0x7dd3fc;
const GOLD: u32 = 0xfcd34d;
const BOARD: u32 = 0x203040;

/// Tells the test, through what it prints, where the snake is.
const RULES: &str = "rules.walls = \"solid\"
rules.grid = { color = '#203040', chequered = false }
rules.speed = 5
function rules.place_food() return 1, 1 end
function rules.on_start() print('start') end
function rules.on_step() print(('step %d at %d,%d'):format(game.step, snake.x, snake.y)) end
function rules.on_die(_, cause) print('died', cause) end
";

fn playing(rules: &str, arguments: &str, (width, height): (usize, usize)) -> Screen {
    let mut screen = Screen::new(width, height);
    screen.write("rules.lua", rules);
    screen.launch(arguments);
    screen
}

impl Screen {
    fn keys(&self, keys: &str) {
        self.xdotool(&format!("key {keys}"));
    }

    fn click(&self, x: usize, y: usize) {
        self.xdotool(&format!("mousemove {x} {y} click 1"));
    }

    fn signal(&self, name: &str) {
        let line = format!("kill -{name} {}", self.process_id());
        let status = Command::new("sh").args(["-c", &line]).status();
        assert!(status.unwrap().success());
    }

    /// The text of each file in a folder. A hidden one is still being written.
    fn read_all(&self, folder: &str) -> Vec<String> {
        let entries = self.path(folder).read_dir().into_iter().flatten().flatten();
        let whole = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
        let texts = whole.map(|entry| std::fs::read_to_string(entry.path()));
        texts.flatten().collect()
    }

    #[track_caller]
    fn prints(&self, words: &str) {
        self.wait_for(words, |screen| screen.read("log").contains(words));
    }

    #[track_caller]
    fn shows(&self, color: u32, is_there: bool) {
        self.wait_for(&format!("#{color:06x}: {is_there}"), |screen| {
            (screen.find(color).len() > 300) == is_there
        });
    }

    /// The left, top, right and bottom of the board.
    fn board(&self) -> [usize; 4] {
        self.shows(BOARD, true);
        let ground = self.find(BOARD);
        // The edge of a letter may have the same colour, but not for 40 pixels in a row.
        let runs = ground
            .windows(40)
            .filter(|run| run[39] == (run[0].0 + 39, run[0].1));
        let [mut left, mut top, mut right, mut bottom] = [usize::MAX, usize::MAX, 0, 0];
        for run in runs {
            let (x, y) = run[0];
            left = left.min(x);
            top = top.min(y);
            right = right.max(x + 39);
            bottom = bottom.max(y);
        }
        [left, top, right, bottom]
    }

    /// The columns of the board, counted from 1, in which this colour shows.
    fn columns(&self, color: u32) -> BTreeSet<usize> {
        let [left, top, right, bottom] = self.board();
        let inside = self
            .find(color)
            .into_iter()
            .filter(|(x, y)| (left..=right).contains(x) && (top..=bottom).contains(y));
        inside
            .map(|(x, _)| (x - left) * 20 / (right + 1 - left) + 1)
            .collect()
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn keys_steer_in_order_and_a_finished_game_is_scored() {
    let screen = playing(
        &RULES.replace("speed = 5", "speed = 2"),
        "--record last.replay",
        (1000, 720),
    );
    screen.wait_for("eyes on the head and nowhere else", |screen| {
        screen.columns(0xffffff) == [4].into()
    });
    screen.keys("Right w a");
    screen.prints("step 3 at 4,9");
    screen.prints("died\twall");
    screen.wait_for("a replay", |screen| {
        screen.read("last.replay").contains("UL")
    });
    assert!(screen.read_all("data/scores")[0].contains("\"practice\":false"));
    screen.keys("space");
    screen.wait_for("a second game", |screen| {
        screen.read("log").matches("step 1 at").count() == 2
    });
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_save_changes_the_pixels_and_a_bad_one_only_brings_a_card() {
    let screen = playing(RULES, "", (640, 480));
    screen.write("rules.lua", &RULES.replace("203040", "405020"));
    screen.shows(0x405020, true);
    screen.write("rules.lua", "while true do end");
    screen.prints("rules.lua:1: This loop never ends");
    screen.shows(PROBLEM, true);
    screen.keys("Down");
    screen.prints("step 1 at 4,11");
    assert!(
        screen.find(0x405020).len() > 50_000,
        "the card should leave the board in sight"
    );
    screen.write("rules.lua", RULES);
    screen.shows(PROBLEM, false);
    screen.shows(BOARD, true);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn losing_focus_pauses_and_the_button_goes_on() {
    let screen = playing(&RULES.replace("solid", "wrap"), "", (1000, 720));
    screen.keys("Right");
    screen.prints("step 2 ");
    let button = |screen: &Screen| Vec::from_iter((20..200).map(|x| screen.pixel((x, 698))));
    let while_playing = button(&screen);
    screen.xdotool("search --maxdepth 0 --name '' windowfocus");
    screen.wait_for("a new label", |screen| button(screen) != while_playing);
    // The same click would pause a game that was still playing, and then no steps would follow.
    screen.click(70, 698);
    let steps = screen.read("log").matches("step ").count();
    screen.prints(&format!("step {} ", steps + 5));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn what_if_shows_the_old_future_at_the_wall_and_a_ghost_going_through() {
    for size in [(1280, 720), (1920, 1080)] {
        let screen = playing(&RULES.replace("speed = 5", "speed = 20"), "--teach", size);
        screen.keys("Right");
        screen.prints("died\twall");
        screen.keys("comma comma comma comma comma e ctrl+Home End BackSpace BackSpace BackSpace BackSpace BackSpace BackSpace");
        screen.xdotool("type 'wrap\"'");
        screen.keys("ctrl+s");
        screen.wait_for("both futures", |screen| {
            screen
                .columns(OLD)
                .into_iter()
                .filter(|&column| column != 16)
                .eq(17..=20)
                && screen.columns(NEW).contains(&6)
        });
        assert!(
            screen
                .read("rules.lua")
                .starts_with("rules.walls = \"wrap\"\n")
        );
        screen.write("rules.lua", &RULES.replace("solid", "stop"));
        screen.wait_for("a new ghost", |screen| {
            screen.columns(NEW).first() >= Some(&16)
        });
        screen.keys("Escape space");
        screen.prints("step 18 at 20,10");
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn typing_never_steers_and_outlasts_the_window() {
    let mut screen = playing(RULES, "", (1280, 720));
    screen.keys("e ctrl+End");
    screen.xdotool("type -- '-- wasd RB xt'");
    screen.keys("Up Down shift+Home ctrl+c End Return ctrl+v");
    screen.wait_for("a draft", |screen| {
        let drafts = screen.read_all("data/drafts").concat();
        drafts.ends_with("-- wasd RB xt\n-- wasd RB xt")
    });
    assert_eq!(screen.read("log"), "start\n");
    assert_eq!(screen.read("rules.lua"), RULES);
    screen.launch("--teach");
    screen.wait_for("the offer to bring it back", |screen| {
        screen
            .find(GOLD)
            .iter()
            .any(|&(x, y)| x < 200 && (60..95).contains(&y))
    });
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn editing_a_built_in_makes_a_copy_and_the_game_follows_it() {
    let screen = playing("", "tiny --teach", (1280, 720));
    screen.keys("e ctrl+End");
    screen.xdotool("type 'rules.grid.color = \"#203040\"'");
    screen.keys("ctrl+s");
    screen.prints("Your own copy is");
    screen.shows(BOARD, true);
    screen.shows(SAVED, true);
    let copy = "data/rules/my-tiny/rules.lua";
    screen.xdotool("type ' -- more'");
    screen.keys("shift+Home Tab ctrl+s");
    screen.wait_for("more typing", |screen| {
        screen
            .read(copy)
            .ends_with("\n  rules.grid.color = \"#203040\" -- more")
    });
    screen.write(copy, &screen.read(copy).replace("203040", "405020"));
    screen.shows(0x405020, true);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_menus_work_by_keyboard_alone() {
    let screen = playing(&RULES.replace("speed = 5", "speed = 30"), "", (1000, 720));
    let to_first_key = "Tab ".repeat(14);
    let to_borderless = "Down ".repeat(8);
    screen.keys(&format!(
        "--delay 150 o {to_first_key}Return i Escape x {to_borderless}Return Escape i"
    ));
    screen.prints("step 10 at 4,20");
    assert!(
        screen.read("data/settings.json").contains("\"up\": \"I\"")
            && screen.read("rules.lua").contains("solid")
    );
    let to_tiny = "Down ".repeat(6);
    screen.keys(&format!("--delay 150 m {to_tiny}Return"));
    screen.shows(0x535353, true);
    screen.shows(BOARD, false);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_save_or_an_escape_never_overtakes_the_typing_before_it() {
    let screen = playing("", "--teach", (1280, 720));
    // A stopped program finds all these keys waiting at once, as a slow frame would.
    screen.signal("STOP");
    screen.keys("e minus minus Tab a Escape e b ctrl+s");
    screen.signal("CONT");
    screen.wait_for("a save", |screen| !screen.read("rules.lua").is_empty());
    assert_eq!(screen.read("rules.lua"), "--  ab");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_signal_closes_the_window_as_its_button_does() {
    for signal in ["TERM", "HUP"] {
        let mut screen = playing(RULES, "--teach --record last.replay", (1280, 720));
        screen.signal("STOP");
        screen.keys("e minus minus Tab a");
        screen.signal(signal);
        screen.signal("CONT");
        let status = screen.game.as_mut().unwrap().0.wait().unwrap();
        assert!(status.success());
        assert_eq!(screen.read_all("data/drafts"), [format!("--  a{RULES}")]);
        assert!(screen.read("log").contains("Your unsaved edits are kept"));
        assert!(screen.read("last.replay").contains("moonsnake-replay"));
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_version_from_an_earlier_run_is_shown_before_it_replaces_anything() {
    let mut screen = playing(RULES, "", (1280, 720));
    let newer = RULES.replace("203040", "405020");
    screen.write("rules.lua", &newer);
    screen.shows(0x405020, true);
    screen.launch("--teach");

    screen.click(88, 50);
    screen.wait_for("a gold frame round the code", |screen| {
        screen.find(GOLD).iter().any(|&(x, y)| x < 20 && y == 400)
    });
    assert_eq!(screen.read("rules.lua"), newer);
    screen.click(505, 80);
    screen.shows(BOARD, true);
    assert_eq!(screen.read("rules.lua"), RULES);

    screen.click(122, 50);
    screen.wait_for("the newer version", |screen| {
        screen.find(GOLD).iter().any(|&(x, y)| x < 20 && y == 400)
    });
    screen.click(505, 80);
    screen.shows(0x405020, true);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_terminal_that_nobody_reads_does_not_freeze_the_window() {
    let rules = format!(
        "{RULES}\nfunction rules.on_step() for _ = 1, 50 do print(('x'):rep(1000)) end end"
    );
    let mut screen = Screen::new(1000, 720);
    screen.write("rules.lua", &rules.replace("speed = 5", "speed = 30"));
    let mut command = screen.command("", "");
    command.stderr(Stdio::piped());
    screen.start(command);
    screen.keys("Right");
    screen.wait_for("a score", |screen| {
        !screen.read_all("data/scores").is_empty()
    });
    screen.write("rules.lua", &RULES.replace("203040", "405020"));
    screen.shows(0x405020, true);
    screen.signal("TERM");
    assert!(screen.game.as_mut().unwrap().0.wait().unwrap().success());
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_long_what_if_shows_that_it_is_working_and_keys_still_work() {
    // The game ends itself. If it played on, a save could overtake the key that steps back, and a
    // step under the new rules would leave nothing to compare.
    let heavy = "function rules.on_step()
        for _ = 1, 2000000 do end
        if game.step == 60 then game:finish() end
    end";
    let rules = format!("{RULES}\nrules.speed = 1000 rules.walls = 'wrap'\n{heavy}\n");
    let screen = playing(&rules, "--teach", (1280, 720));
    screen.keys("Right");
    screen.prints("step 60 ");
    screen.keys("comma");
    let is_working = |screen: &Screen| {
        let gold = screen.find(GOLD);
        gold.iter()
            .any(|&(x, y)| (620..1040).contains(&x) && y < 95)
    };
    assert!(!is_working(&screen));
    screen.write("rules.lua", &rules.replace("'wrap'", "'bounce'"));
    screen.wait_for("a gold line above the board", is_working);
    screen.keys("r");
    screen.wait_for("a new game", |screen| {
        screen.columns(0xffffff) == [4].into()
    });
    screen.wait_for("the line to go", |screen| !is_working(screen));
}
