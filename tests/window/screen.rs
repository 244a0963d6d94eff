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
    /// The server's own picture, which it keeps in a file.
    picture: File,
    first_pixel: u64,
    folder: tempfile::TempDir,
}

/// In the XWD format, a header and a list of colours come before the pixels.
fn first_pixel(picture: &File) -> u64 {
    let number_at = |offset| {
        let mut bytes = [0; 4];
        picture.read_exact_at(&mut bytes, offset).unwrap();
        u64::from(u32::from_be_bytes(bytes))
    };
    let header_bytes = number_at(0);
    let colors = number_at(76);
    header_bytes + 12 * colors
}

fn color(pixel: [u8; 4]) -> u32 {
    u32::from_le_bytes(pixel) & 0xff_ffff
}

impl Screen {
    pub fn new(width: usize, height: usize) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut command = Command::new("Xvfb");
        command
            .args(["-displayfd", "1", "-noreset", "-nocursor"])
            .args(["-screen", "0", &format!("{width}x{height}x24")])
            .arg("-fbdir")
            .arg(folder.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut server = Process(command.spawn().expect("Xvfb is installed"));
        let mut output = BufReader::new(server.0.stdout.take().unwrap()).lines();
        let number = output.next().unwrap().unwrap();
        let picture = File::open(folder.path().join("Xvfb_screen0")).unwrap();
        Self {
            game: None,
            _server: server,
            display: format!(":{number}"),
            size: (width, height),
            first_pixel: first_pixel(&picture),
            picture,
            folder,
        }
    }

    pub fn process_id(&self) -> String {
        self.game.as_ref().unwrap().0.id().to_string()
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

    /// The program, under `wrapper` if that has any words. Its standard error is the file `log`.
    pub fn command(&self, wrapper: &str, arguments: &str) -> Command {
        let mut words = wrapper
            .split_whitespace()
            .chain([env!("CARGO_BIN_EXE_moonsnake")])
            .chain(arguments.split_whitespace());
        let mut command = Command::new(words.next().unwrap());
        command
            .args(words)
            .current_dir(&self.folder)
            .env("DISPLAY", &self.display)
            .env("MOONSNAKE_DATA", self.path("data"))
            .env("LANGUAGE", "en")
            .stderr(File::create(self.path("log")).unwrap());
        command
    }

    pub fn stop(&mut self) {
        self.game = None;
        let middle = (self.size.0 / 2, self.size.1 / 2);
        self.wait_for("the last window to go", |screen| screen.is_blank(middle));
    }

    pub fn launch(&mut self, arguments: &str) {
        self.stop();
        self.start(self.command("", arguments));
    }

    /// Starts the program, and gives its window the whole screen and the keyboard.
    pub fn start(&mut self, mut command: Command) {
        self.game = Some(Process(command.spawn().unwrap()));
        let (width, height) = self.size;
        let find = "search --sync --onlyvisible --name ^Moonsnake$";
        let place = format!("windowmove 0 0 windowsize {width} {height}");
        self.xdotool(&format!("{find} {place} windowfocus --sync"));
        let corner = (width - 2, height - 2);
        self.wait_for("a full frame", |screen| !screen.is_blank(corner));
    }

    pub fn xdotool(&self, line: &str) {
        self.run("xdotool", line);
    }

    /// Runs a tool on this screen.
    pub fn run(&self, tool: &str, line: &str) {
        let mut command = Command::new("timeout");
        command
            .args(["20", tool])
            .args(shlex::split(line).unwrap())
            .env("DISPLAY", &self.display)
            .stdout(Stdio::null());
        assert!(
            command.status().unwrap().success(),
            "{tool} {line}\n{}",
            self.read("log")
        );
    }

    pub fn pixel(&self, (x, y): (usize, usize)) -> u32 {
        let mut pixel = [0; 4];
        let offset = self.first_pixel + 4 * (y * self.size.0 + x) as u64;
        self.picture.read_exact_at(&mut pixel, offset).unwrap();
        color(pixel)
    }

    pub fn is_blank(&self, place: (usize, usize)) -> bool {
        self.pixel(place) == 0
    }

    /// Every place that has this colour.
    pub fn find(&self, wanted: u32) -> Vec<(usize, usize)> {
        let (width, height) = self.size;
        let mut bytes = vec![0; 4 * width * height];
        self.picture
            .read_exact_at(&mut bytes, self.first_pixel)
            .unwrap();
        let (pixels, _) = bytes.as_chunks();
        let mut places = Vec::new();
        for (index, &pixel) in pixels.iter().enumerate() {
            if color(pixel) == wanted {
                places.push((index % width, index / width));
            }
        }
        places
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
