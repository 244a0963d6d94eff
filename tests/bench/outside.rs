//! The real window, measured from outside the process.

use std::time::Duration;

use super::screen::Screen;
use super::{memory, milliseconds, percentile};

const COLORS: [u32; 2] = [0x203040, 0x402030];

fn rules(save: usize) -> String {
    let classic = &moonsnake::source::builtin::classic().file.text;
    format!(
        "{classic}\nrules.grid.color = '#{:06x}' -- save {save}\n",
        COLORS[save % 2]
    )
}

fn pause(milliseconds: u64) {
    std::thread::sleep(Duration::from_millis(milliseconds));
}

fn process_id(screen: &Screen) -> String {
    screen.game.as_ref().unwrap().0.id().to_string()
}

/// The program's share of one core, over ten seconds.
fn load(screen: &Screen) -> f64 {
    let hundredths = || {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", process_id(screen))).unwrap();
        stat.split(' ')
            .skip(13)
            .take(2)
            .map(|it| it.parse::<f64>().unwrap())
            .sum::<f64>()
    };
    pause(2000);
    let before = hundredths();
    pause(10_000);
    (hundredths() - before) / 10.0
}

fn saves(screen: &Screen, state: &str) {
    // Three cells of the board, far enough apart that a snake does not hide them all.
    let ground = screen.find(COLORS[0]);
    let probes = [1, 3, 5].map(|sixth| ground[ground.len() * sixth / 6 + 77 * sixth]);
    let mut times = std::array::from_fn::<_, 100, _>(|index| {
        pause(150 + (index as u64 * 37) % 110);
        let (text, color) = (rules(index + 1), COLORS[(index + 1) % 2]);
        milliseconds(|| {
            screen.write("rules.lua", &text);
            screen.wait_for("the save to show", |screen| {
                probes.iter().any(|&probe| screen.pixel(probe) == color)
            });
        })
    });
    let [median, high, slowest] = [50, 95, 100].map(|percent| percentile(&mut times, percent));
    println!(
        "100 saves to pixels, {state}: median {median:.1} ms, 95th percentile {high:.1} ms, slowest {slowest:.1} ms"
    );
}

pub fn measure() {
    let mut screen = Screen::new(1000, 720);
    screen.write("rules.lua", &rules(0));
    let mut launches = [(); 11].map(|()| {
        screen.game = None;
        screen.wait_for("the window to go", |screen| screen.is_blank((400, 300)));
        milliseconds(|| {
            screen.spawn("");
            screen.wait_for("a frame", |screen| !screen.is_blank((400, 300)));
        })
    });
    println!(
        "launch to first frame: median {:.0} ms",
        percentile(&mut launches, 50)
    );

    screen.launch("");
    println!("waiting: {:.1}% of a core", load(&screen));
    saves(&screen, "waiting");
    screen.xdotool("key Right space");
    println!("paused: {:.1}% of a core", load(&screen));
    screen.xdotool("key t");
    println!(
        "paused in the classroom view: {:.1}% of a core",
        load(&screen)
    );
    screen.launch("--bot perfect");
    println!("playing: {:.0}% of a core", load(&screen));
    saves(&screen, "playing");
    println!(
        "memory at the most: {:.0} MiB",
        memory(&process_id(&screen), "VmHWM")
    );
}
