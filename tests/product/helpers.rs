//! Games, sessions and commands, set up in a line.

use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use std::process::Command as Process;
use std::sync::Arc;
use std::time::Duration;

use moonsnake::clock::Moment;
use moonsnake::engine::protocol::{
    Command, Frame, KeyMotion, Notice, Opening, PlayOptions, Revision, RevisionKind, RevisionNumber,
};
use moonsnake::engine::{Autopilot, Game, Session};
use moonsnake::game::bots::BotKind;
use moonsnake::game::{Button, Figure, Input, PlayerButton};
use moonsnake::game::{Direction, Event, Snake};
use moonsnake::source::{SourceFile, Version};
use serde_json::Value;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub fn version(source: &str) -> Arc<Version> {
    Arc::new(Version::of(SourceFile::new("rules.lua", source)))
}

/// Lua that puts food on these cells, one after another.
pub fn foods_at(cells: &[(i32, i32)]) -> String {
    let cells: Vec<String> = cells
        .iter()
        .map(|(x, y)| format!("{{ {x}, {y} }}"))
        .collect();
    let cells = cells.join(", ");
    format!(
        "\nplaced = 0\nfunction rules.place_food()\n  placed = placed + 1\n  return table.unpack(({{ {cells} }})[placed] or {{}})\nend\n"
    )
}

pub fn zip_of(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        let options = SimpleFileOptions::default().compression_level(Some(1));
        zip.start_file(name, options).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub struct Play(pub Game);

pub fn play(source: &str) -> Play {
    play_seeded(source, 1)
}

pub fn play_seeded(source: &str, seed: u64) -> Play {
    match Game::start(&version(source), seed) {
        Ok(game) => Play(game),
        Err(refusal) => panic!("{}\nin:\n{source}", refusal.problem),
    }
}

/// The problem that these rules have on loading, or in their first steps.
pub fn problem_of(source: &str) -> String {
    match Game::start(&version(source), 1) {
        Ok(mut game) => (0..10)
            .find_map(|_| game.step([None; 2]).err())
            .unwrap_or_else(|| panic!("no problem in:\n{source}"))
            .to_string(),
        Err(refusal) => refusal.problem.to_string(),
    }
}

impl Play {
    pub fn keys(&mut self, moves: &str) -> &mut Self {
        for key in Direction::from_letters(moves).unwrap() {
            assert!(
                !self.0.world().is_over(),
                "the game is over:\n{}",
                self.board()
            );
            self.0
                .step([key, None])
                .unwrap_or_else(|problem| panic!("{problem}"));
        }
        self
    }

    pub fn wait(&mut self, steps: usize) -> &mut Self {
        self.keys(&".".repeat(steps))
    }

    /// Lets a bot play until `is_done`, or the game or the steps end.
    pub fn bot(
        &mut self,
        kind: BotKind,
        steps: u64,
        mut is_done: impl FnMut(&Self) -> bool,
    ) -> &mut Self {
        let mut autopilot = Autopilot::new(kind, 1);
        for _ in 0..steps {
            if self.0.world().is_over() || is_done(self) {
                break;
            }
            let turns = autopilot.turns(&self.0.world());
            self.0.step(turns).unwrap_or_else(|problem| {
                panic!("{problem}\nin:\n{}", self.0.script().version().main.text)
            });
        }
        self
    }

    pub fn save(&mut self, source: &str) -> Vec<String> {
        let saved = self.0.save(&version(source));
        let changes = saved.unwrap_or_else(|refusal| panic!("{}", refusal.problem));
        changes.iter().map(ToString::to_string).collect()
    }

    pub fn board(&self) -> String {
        self.0.world().to_string()
    }

    /// Rows are set apart by spaces or lines.
    #[track_caller]
    pub fn shows(&mut self, picture: &str) -> &mut Self {
        let board = self.board();
        let picture = picture.split_whitespace().collect::<Vec<_>>().join("\n");
        assert!(
            board == picture,
            "the board is\n{board}\nbut should be\n{picture}"
        );
        self
    }

    pub fn head(&self) -> (i32, i32) {
        let head = self.0.world().snakes[0].head();
        (head.x, head.y)
    }

    pub fn length(&self) -> usize {
        self.0.world().snakes[0].body.len()
    }

    pub fn score(&self) -> i64 {
        self.0.world().score()
    }

    /// For each snake, what killed it, or "alive".
    pub fn fates(&self) -> Vec<String> {
        let fate = |snake: &Snake| match &snake.cause_of_death {
            Some(cause) => cause.word().into(),
            None => "alive".into(),
        };
        self.0.world().snakes.iter().map(fate).collect()
    }

    pub fn foods(&self, name: &str) -> Vec<(i32, i32)> {
        let world = self.0.world();
        let foods = world.foods.iter().filter(|food| &*food.kind.name == name);
        foods.map(|food| (food.cell.x, food.cell.y)).collect()
    }

    pub fn tiles(&self, name: &str) -> Vec<(i32, i32)> {
        let world = self.0.world();
        let tiles = world.grid.tiles().iter();
        tiles
            .filter(|(_, tile)| &*tile.kind.name == name)
            .map(|(cell, _)| (cell.x, cell.y))
            .collect()
    }

    pub fn variable(&self, name: &str) -> String {
        let mut variables = self.0.script().variables().into_iter();
        match variables.find(|(variable, _)| variable == name) {
            Some((_, value)) => value,
            None => panic!("there is no variable `{name}`"),
        }
    }

    /// What `game:show` has beside this label.
    pub fn gauge(&self, label: &str) -> String {
        let world = self.0.world();
        match world.gauges.iter().find(|(known, _)| &**known == label) {
            Some((_, value)) => value.to_string(),
            None => panic!("nothing is shown as `{label}`"),
        }
    }

    /// The radius of the light, if the board is dark.
    pub fn light(&self) -> Option<f32> {
        let world = self.0.world();
        let mut marks = world.drawing.marks.iter();
        Some(marks.find(|mark| mark.figure == Figure::Darkness)?.size)
    }

    /// One step, with a key from `rules.keys` tapped by the first player.
    pub fn tap(&mut self, name: &str) -> &mut Self {
        let button = Button::from_word(name);
        let input = Input {
            presses: Some(vec![PlayerButton { seat: 0, button }]),
            ..Input::default()
        };
        self.0
            .step(input)
            .unwrap_or_else(|problem| panic!("{problem}"));
        self
    }

    /// One step, with these choices in the open menus. They count from 1.
    pub fn answer(&mut self, choices: &[usize]) -> &mut Self {
        let answers = choices.iter().map(|choice| choice - 1).collect();
        self.0
            .step(Input {
                answers,
                ..Input::default()
            })
            .unwrap();
        self
    }

    /// One step, with a click.
    pub fn click(&mut self, x: i32, y: i32) -> &mut Self {
        let mut input = Input::default();
        input.click(moonsnake::game::Cell::new(x, y));
        self.0.step(input).unwrap();
        self
    }

    /// The words of each prompt that is waiting.
    pub fn prompts(&self) -> Vec<String> {
        let prompts = &self.0.world().agenda.prompts;
        prompts
            .iter()
            .map(|prompt| prompt.text.to_string())
            .collect()
    }

    pub fn creatures(&self, name: &str) -> Vec<(i32, i32)> {
        let world = self.0.world();
        let named = world
            .creatures
            .iter()
            .filter(|creature| &*creature.kind.name == name);
        named
            .map(|creature| (creature.cell().x, creature.cell().y))
            .collect()
    }

    /// What was printed or said since this was last asked.
    pub fn words(&self) -> Vec<String> {
        let word = |event| match event {
            Event::Printed(text) => Some(text),
            Event::Said(text) => Some(text.to_string()),
            _ => None,
        };
        self.0
            .script()
            .take_events()
            .into_iter()
            .filter_map(word)
            .collect()
    }
}

pub fn revision(kind: RevisionKind, source: &str) -> Command {
    Command::Revise(Revision {
        number: RevisionNumber(1),
        kind,
        files: (*version(source)).clone(),
    })
}

pub fn saved(source: &str) -> Command {
    revision(RevisionKind::Saved, source)
}

/// A session with a clock that the test turns.
pub struct Seat {
    pub session: Session,
    pub now: Moment,
}

impl Seat {
    pub fn new(source: &str, bot: Option<BotKind>) -> Self {
        Self::opening(Opening::Play {
            version: (*version(source)).clone(),
            options: PlayOptions { seed: Some(1), bot },
        })
    }

    pub fn opening(opening: Opening) -> Self {
        let now = Moment::START;
        let session = Session::open(opening, now);
        let mut seat = Self { session, now };
        seat.pass(0);
        seat
    }

    /// Does all that the command leads to at once, long work too.
    pub fn send(&mut self, command: Command) -> &mut Self {
        self.session.handle(command, self.now);
        self.pass(0)
    }

    /// Gives the command only one tick.
    pub fn send_and_tick(&mut self, command: Command) -> &mut Self {
        self.session.handle(command, self.now);
        self.session.tick(self.now);
        self
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        for direction in Direction::from_letters(keys).unwrap().into_iter().flatten() {
            self.send(Command::Turn { seat: 0, direction });
        }
        self
    }

    /// The first player's key with this word.
    pub fn key(&mut self, word: &str, motion: KeyMotion) -> &mut Self {
        let button = Button::from_word(word);
        self.send(Command::Key(PlayerButton { seat: 0, button }, motion))
    }

    /// Words with spaces between. Each goes down and comes up.
    pub fn tap(&mut self, words: &str) -> &mut Self {
        for word in words.split(' ') {
            self.key(word, KeyMotion::Down).key(word, KeyMotion::Up);
        }
        self
    }

    /// What was printed since the notices were last asked for.
    pub fn printed(&mut self) -> Vec<String> {
        let line = |notice| match notice {
            Notice::Happened(Event::Printed(line)) => Some(line),
            _ => None,
        };
        self.notices().into_iter().filter_map(line).collect()
    }

    pub fn save(&mut self, source: &str) -> &mut Self {
        self.send(saved(source))
    }

    /// Wakes the session whenever it asks to be woken, as its thread does.
    pub fn pass(&mut self, milliseconds: u64) -> &mut Self {
        let end = self.now + Duration::from_millis(milliseconds);
        while let Some(due) = self.session.due()
            && due <= end
        {
            self.now = self.now.max(due);
            self.session.tick(self.now);
        }
        self.now = end;
        self
    }

    pub fn frame(&self) -> Frame {
        self.session.frame()
    }

    pub fn step(&self) -> u64 {
        self.frame().view.step
    }

    pub fn head(&self) -> (i32, i32) {
        let head = self.frame().view.snakes[0].head();
        (head.x, head.y)
    }

    /// Those since this was last asked.
    pub fn notices(&mut self) -> Vec<Notice> {
        self.session.take_news().notices
    }

    /// For each game that has finished since this was last asked, whether it was practice.
    pub fn finishes(&mut self) -> Vec<bool> {
        let was_practice = |notice| match notice {
            Notice::Finished(result) => Some(result.is_practice),
            _ => None,
        };
        self.notices()
            .into_iter()
            .filter_map(was_practice)
            .collect()
    }
}

/// Where the program keeps its settings, in a [`Folder`].
pub const SETTINGS: &str = "data/settings.json";

/// A folder of its own to run the real program in.
pub struct Folder(pub tempfile::TempDir);

pub struct Ran {
    pub status: i32,
    pub out: String,
    pub error: String,
}

impl Folder {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        for (name, text) in files {
            folder.write(name, text);
        }
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, bytes).unwrap();
        path
    }

    pub fn read(&self, name: impl AsRef<Path>) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    pub fn command(&self, line: &str) -> Process {
        let mut process = Process::new(env!("CARGO_BIN_EXE_moonsnake"));
        process
            .args(shlex::split(line).unwrap())
            .current_dir(&self.0)
            .env("MOONSNAKE_DATA", self.path("data"));
        process.env_remove("DISPLAY").env_remove("CLICOLOR_FORCE");
        for variable in ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"] {
            process.env_remove(variable);
        }
        // Only Linux takes its language from those, so on other systems the settings must say.
        if cfg!(not(target_os = "linux")) && !self.path(SETTINGS).exists() {
            self.write(SETTINGS, r#"{ "version": 1, "language": "en" }"#);
        }
        process
    }

    pub fn run(&self, line: &str) -> Ran {
        let output = self.command(line).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran {
            status: output.status.code().unwrap_or(-1),
            out: text(output.stdout),
            error: text(output.stderr),
        }
    }
}

impl Ran {
    #[track_caller]
    pub fn succeeds(self) -> Self {
        assert_eq!(self.status, 0, "{}", self.error);
        self
    }

    #[track_caller]
    pub fn fails(self, status: i32, words: &str) -> Self {
        assert!(
            self.status == status && self.error.contains(words),
            "status {}, and no `{words}` in:\n{}",
            self.status,
            self.error
        );
        self
    }

    pub fn lines(&self) -> Vec<Value> {
        self.out
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }
}

/// For a file in the repository that is written from the code. With `RENEW` set, writes it.
#[track_caller]
pub fn assert_is_fresh(name: &str, text: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(name);
    if std::env::var_os("RENEW").is_some() {
        fs::write(&path, text).unwrap();
    }
    let is_fresh = fs::read_to_string(&path).unwrap() == text;
    assert!(is_fresh, "{name} is stale: run this test with RENEW=1");
}
