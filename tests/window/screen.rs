//! The real program in a real window, on an X server of its own, seen from outside.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::os::unix::fs::FileExt;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

const PATIENCE: Duration = Duration::from_secs(20);

/// Ends when it is dropped, so that a failed test leaves nothing running.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

pub struct Screen {
    pub game: Option<Process>,
    _server: Process,
    display: String,
    pub size: (usize, usize),
    /// The server's own picture, which it keeps in a file, and where the pixels start in it.
    picture: (File, u64),
    folder: tempfile::TempDir,
}

impl Screen {
    pub fn new(width: usize, height: usize) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut server = Command::new("Xvfb");
        server
            .args([
                "-displayfd",
                "1",
                "-noreset",
                "-nocursor",
                "-screen",
                "0",
                &format!("{width}x{height}x24"),
                "-fbdir",
            ])
            .arg(folder.path());
        let mut server = Process(
            server
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .expect("Xvfb is installed"),
        );
        let number = BufReader::new(server.0.stdout.take().unwrap())
            .lines()
            .next()
            .unwrap()
            .unwrap();
        let picture = File::open(folder.path().join("Xvfb_screen0")).unwrap();
        // In the XWD format, a header and a list of colours come first.
        let number_at = |offset| {
            let mut bytes = [0; 4];
            picture.read_exact_at(&mut bytes, offset).unwrap();
            u64::from(u32::from_be_bytes(bytes))
        };
        let start = number_at(0) + 12 * number_at(76);
        Self {
            game: None,
            _server: server,
            display: format!(":{number}"),
            size: (width, height),
            picture: (picture, start),
            folder,
        }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    /// What it writes to standard error goes to the file `log`.
    pub fn spawn(&mut self, arguments: &str) {
        self.game = None;
        let mut game = Command::new(env!("CARGO_BIN_EXE_moonsnake"));
        game.args(arguments.split_whitespace())
            .current_dir(&self.folder)
            .stderr(File::create(self.path("log")).unwrap());
        self.game = Some(Process(
            game.env("DISPLAY", &self.display)
                .env("MOONSNAKE_DATA", self.path("data"))
                .spawn()
                .unwrap(),
        ));
    }

    /// Starts the program, and gives its window the whole screen and the keyboard.
    pub fn launch(&mut self, arguments: &str) {
        self.game = None;
        self.wait_for("the last window to go", |screen| {
            screen.is_blank((screen.size.0 / 2, screen.size.1 / 2))
        });
        self.spawn(arguments);
        let (width, height) = self.size;
        self.xdotool(&format!("search --sync --onlyvisible --name ^Moonsnake$ windowmove 0 0 windowsize {width} {height} windowfocus --sync"));
        self.wait_for("a full frame", |screen| {
            !screen.is_blank((width - 2, height - 2))
        });
    }

    pub fn xdotool(&self, line: &str) {
        let mut command = Command::new("timeout");
        command
            .args(["20", "xdotool"])
            .args(shlex::split(line).unwrap())
            .env("DISPLAY", &self.display)
            .stdout(Stdio::null());
        assert!(
            command.status().unwrap().success(),
            "xdotool {line}\n{}",
            self.read("log")
        );
    }

    pub fn pixel(&self, (x, y): (usize, usize)) -> u32 {
        let mut bytes = [0; 4];
        self.picture
            .0
            .read_exact_at(
                &mut bytes,
                self.picture.1 + 4 * (y * self.size.0 + x) as u64,
            )
            .unwrap();
        u32::from_le_bytes(bytes) & 0xff_ffff
    }

    pub fn is_blank(&self, place: (usize, usize)) -> bool {
        self.pixel(place) == 0
    }

    /// Every place that has this colour.
    pub fn find(&self, color: u32) -> Vec<(usize, usize)> {
        let mut bytes = vec![0; 4 * self.size.0 * self.size.1];
        self.picture
            .0
            .read_exact_at(&mut bytes, self.picture.1)
            .unwrap();
        let pixels = bytes
            .as_chunks()
            .0
            .iter()
            .map(|&it| u32::from_le_bytes(it) & 0xff_ffff)
            .enumerate();
        pixels
            .filter(|(_, it)| *it == color)
            .map(|(at, _)| (at % self.size.0, at / self.size.0))
            .collect()
    }

    #[track_caller]
    pub fn wait_for(&self, what: &str, mut is_there: impl FnMut(&Self) -> bool) {
        let start = Instant::now();
        while !is_there(self) {
            assert!(
                start.elapsed() < PATIENCE,
                "gave up waiting for {what}\n{}",
                self.read("log")
            );
            // A slow look rests for longer, so that it does not starve the program.
            std::thread::sleep((start.elapsed() / 50).max(Duration::from_micros(300)));
        }
    }
}
