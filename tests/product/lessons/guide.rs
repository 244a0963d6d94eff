//! Makes each edit of the teacher's guide, and looks at what the class would see.

use moonsnake::game::bots::BotKind::Careful;
use moonsnake::game::{Color, EdgeRule};
use moonsnake::source::builtin;

use crate::helpers::{Play, play, problem_of};

/// A lesson's file, with the guide's edits still to make: the first two code spans of each row.
struct Lesson {
    text: String,
    edits: std::vec::IntoIter<(String, String)>,
}

impl Lesson {
    fn new(number: usize) -> Self {
        let section = include_str!("../../../docs/lessons.md")
            .split("\n## Lesson ")
            .nth(number)
            .unwrap();
        let rows = section.lines().filter(|line| line.starts_with("| `"));
        let edits: Vec<_> = rows
            .map(|row| row.split('`').map(String::from).collect::<Vec<_>>())
            .map(|row| (row[1].clone(), row[3].clone()))
            .collect();
        let text = builtin::named(&format!("lesson{number}"))
            .unwrap()
            .file
            .text
            .clone();
        Self {
            text,
            edits: edits.into_iter(),
        }
    }

    fn edit(&mut self) -> &str {
        let (old, new) = self
            .edits
            .next()
            .expect("the guide should have another edit");
        assert_eq!(
            self.text.matches(&old).count(),
            1,
            "`{old}` should be in the file once"
        );
        self.text = self.text.replace(&old, &new);
        &self.text
    }

    /// Saves the next edit into a game that is under way.
    fn next(&mut self) -> Play {
        let mut game = play(&self.text);
        assert!(
            !game.keys(".").save(self.edit()).is_empty(),
            "the save should say what it changed"
        );
        game
    }
}

impl Drop for Lesson {
    fn drop(&mut self) {
        assert!(
            std::thread::panicking() || self.edits.len() == 0,
            "an edit in the guide has no test"
        );
    }
}

fn eat(game: &mut Play, meals: u64) -> &mut Play {
    let goal = game.0.world().snakes[0].eaten + meals;
    game.bot(Careful, 5000, |game| game.0.world().snakes[0].eaten == goal)
}

fn speeds(game: Play) -> [f64; 3] {
    [0, 100, 400].map(|score| game.0.script().speed_at(score).unwrap())
}

#[test]
fn values() {
    let mut lesson = Lesson::new(1);
    assert_eq!(lesson.next().0.world().speed, 12.0);
    assert_eq!(lesson.next().foods("apple").len(), 30);
    assert_eq!(lesson.next().wait(12).head(), (1, 8));
    assert!(!lesson.next().0.world().settings.chequered);
    assert!(problem_of(lesson.edit()).contains("needs quotes"));
    assert_eq!(
        play(lesson.edit()).0.world().snakes[0].spec.look.color,
        Color([255, 215, 0, 255])
    );
}

#[test]
fn tables() {
    let mut lesson = Lesson::new(2);
    assert_eq!(lesson.next().0.world().settings.foods["plum"].grow, 5);
    let mut game = lesson.next();
    let mut plums = 0;
    for _ in 0..10 {
        plums += eat(&mut game, 1).foods("plum").len();
    }
    assert!(plums > 30, "{plums} of 60");
    assert_eq!(lesson.next().0.world().settings.foods["star"].points, 20);
    let settings = lesson.next().0.world().settings.clone();
    assert_eq!(
        [4, 5, 19, 20].map(|score| &**settings.message_at(score).unwrap()),
        ["Hungry", "Snack time", "Snack time", "Full"]
    );
    assert!(problem_of(lesson.edit()).contains("comma"));
}

#[test]
fn functions() {
    let mut lesson = Lesson::new(3);
    assert_eq!(speeds(lesson.next()), [5.0, 15.0, 45.0]);
    assert_eq!(speeds(lesson.next()), [5.0, 12.0, 12.0]);
    assert_eq!(eat(&mut lesson.next(), 1).words(), ["Yum, apple"]);
    assert_eq!(eat(&mut lesson.next(), 1).keys("...").length(), 7);
}

#[test]
fn choices() {
    let is_orchid = |game: &Play| {
        game.0.world().snakes[0].stripes()[0]
            .name
            .starts_with("orchid")
    };
    let is_orchid_after = |game: &mut Play, name: &str| loop {
        let events = eat(game, 1).0.script().take_events();
        if events.iter().any(
            |event| matches!(event, moonsnake::game::Event::Ate { food, .. } if &*food.kind.name == name),
        ) {
            return is_orchid(game);
        }
    };
    let walls = |game: &mut Play| {
        [(); 4].map(|()| eat(game, 1).0.world().settings.walls[0] == EdgeRule::Wrap)
    };
    let mut lesson = Lesson::new(4);
    let game = &mut lesson.next();
    assert_eq!(
        [
            is_orchid_after(game, "apple"),
            is_orchid_after(game, "plum")
        ],
        [true, false]
    );
    assert_eq!(walls(&mut lesson.next()), [false, false, true, true]);
    assert_eq!(walls(&mut lesson.next()), [false; 4]);
    assert!(problem_of(lesson.edit()).contains("`==`"));
}

#[test]
fn variables_and_loops() {
    let mut lesson = Lesson::new(5);
    assert_eq!(eat(&mut lesson.next(), 2).variable("meals"), "4");
    assert_eq!(lesson.next().variable("meals"), "100");
    assert_eq!(lesson.next().tiles("wall").len(), 16);
    assert_eq!(lesson.next().tiles("wall").len(), 6);
    assert_eq!(
        lesson.next().tiles("wall"),
        [3, 6, 9, 12, 15, 18].map(|x| (x, x))
    );
}

#[test]
fn finding_a_bug() {
    let mut lesson = Lesson::new(6);
    assert_eq!(speeds(play(&lesson.text)), [8.0, 3.0, 2.0]);
    assert_eq!(speeds(lesson.next()), [8.0, 13.0, 28.0]);
    assert_eq!(
        eat(&mut play(&lesson.text), 2).words(),
        ["meals:\t1", "meals:\t1"]
    );
    assert_eq!(
        eat(&mut lesson.next(), 3).words(),
        ["meals:\t1", "meals:\t2", "meals:\t3"]
    );
    assert_eq!(eat(&mut lesson.next(), 3).score(), 130);
}
