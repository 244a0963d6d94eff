//! The real window, measured from outside the process.

use std::time::Duration;

use super::screen::{Process, Screen};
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

/// The processor time that the program has had, in hundredths of a second.
fn processor_time(screen: &Screen) -> f64 {
    let stat = std::fs::read_to_string(format!("/proc/{}/stat", screen.process_id())).unwrap();
    let user_and_system = stat.split(' ').skip(13).take(2);
    user_and_system
        .map(|ticks| ticks.parse::<f64>().unwrap())
        .sum()
}

/// Prints the program's share of one core, over ten seconds.
fn load(screen: &Screen, state: &str) {
    pause(2000);
    let before = processor_time(screen);
    pause(10_000);
    let percent = (processor_time(screen) - before) / 10.0;
    println!("{state}: {percent:.1}% of a core");
}

fn saves(screen: &Screen, state: &str) {
    // Three cells of the board, far enough apart that a snake does not hide them all.
    let ground = screen.find(COLORS[0]);
    let probes = [1, 3, 5].map(|sixth| ground[ground.len() * sixth / 6 + 77 * sixth]);
    let mut times = Vec::new();
    for save in 1..=100 {
        pause(150 + (save as u64 * 37) % 110);
        let text = rules(save);
        let color = COLORS[save % 2];
        times.push(milliseconds(|| {
            screen.write("rules.lua", &text);
            screen.wait_for("the save to show", |screen| {
                probes.iter().any(|&probe| screen.pixel(probe) == color)
            });
        }));
    }
    let [median, high, slowest] = [50, 95, 100].map(|percent| percentile(&mut times, percent));
    println!(
        "100 saves to pixels, {state}: median {median:.1} ms, 95th percentile {high:.1} ms, slowest {slowest:.1} ms"
    );
}

fn launches(screen: &mut Screen) {
    let mut times = Vec::new();
    for _ in 0..11 {
        screen.stop();
        let mut command = screen.command("", "");
        times.push(milliseconds(|| {
            screen.game = Some(Process(command.spawn().unwrap()));
            screen.wait_for("a frame", |screen| !screen.is_blank((400, 300)));
        }));
    }
    let median = percentile(&mut times, 50);
    println!("launch to first frame: median {median:.0} ms");
}

fn among_many_files(screen: &mut Screen) {
    for folder in 0..500 {
        std::fs::create_dir(screen.path(&folder.to_string())).unwrap();
        for file in 0..100 {
            screen.write(&format!("{folder}/{file}.txt"), "");
        }
    }
    screen.write("rules.lua", "require 'portal'");
    screen.launch("");
    load(screen, "waiting beside 50,000 files");
}

pub fn measure() {
    let mut screen = Screen::new(1000, 720);
    screen.write("rules.lua", &rules(0));
    launches(&mut screen);

    screen.launch("");
    load(&screen, "waiting");
    saves(&screen, "waiting");
    screen.xdotool("key Right space");
    load(&screen, "paused");
    screen.xdotool("key t");
    load(&screen, "paused in the classroom view");

    screen.launch("--bot perfect");
    load(&screen, "playing");
    saves(&screen, "playing");
    let most_memory = memory(&screen.process_id(), "VmHWM");
    println!("memory at the most: {most_memory:.0} MiB");

    among_many_files(&mut screen);
}
