//! The bots that were brought to a game from outside, as with `--bot`. Each is a guest.

use std::cell::{Cell, OnceCell};
use std::sync::Arc;

use super::guest::Guest;
use super::host::hooks::ScriptHooks;
use super::host::{BOT_SETTINGS, GuestPurpose, Host, OutsideBots};
use super::reload;
use super::value::{Definition, RuleValue};
use super::{lineup, read, settings};
use crate::advice::{ScriptError, as_code};
use crate::api::RuleKey;
use crate::game::{
    self, Cause, Direction, DrawnShape, Event, Figure, Random, Settings, SnakeSpec, Stream, Text,
    World,
};
use crate::language::{Message, MessageId, message, message_id};
use crate::limits;
use crate::live_lua::Snapshot;
use crate::problem::Problem;
use crate::source::tokens::tokens;
use crate::source::{GuestBot, Version};
use crate::text::one_line;

const NOT_A_BOT: MessageId = message_id!("bot-file-not-a-bot");
const NOT_ITS_OWN: MessageId = message_id!("bot-file-not-its-own");

/// The bots that were brought to a game from outside its rules. The first steers the player's
/// snake, and each of the others a snake of its own.
#[derive(Default)]
pub struct Bots(Vec<LoadedBot>);

struct LoadedBot {
    name: Text,
    /// The function that steers. `None` if the file has picked a built-in bot.
    function: Option<Definition>,
    /// The snake as its file has set it up, of which only the pilot and the colours are used.
    wish: SnakeSpec,
    has_own_color: bool,
    loaded: OnceCell<Snapshot>,
    guest: Guest,
}

impl Bots {
    /// Loads the game's bots. If a lone bot fails, so does the game. One among several is left out,
    /// and the others play on.
    pub fn load(game: &Host) -> Result<Self, Problem> {
        let mut entrants = game.loader.version().bots.clone();
        let is_alone = entrants.len() == 1;
        let mut random = Random::new(game.world.borrow().seed, Stream::Bots);
        let mut bots = Vec::new();
        for guest_bot in entrants.iter_mut().take(limits::SNAKES) {
            match LoadedBot::load(game, guest_bot, random.bits()) {
                Ok(bot) => bots.push(bot),
                Err(problem) if !is_alone => tell_of(game, &guest_bot.name, &problem),
                Err(problem) => return Err(problem),
            }
        }
        game.loader.note_bots(entrants);
        Ok(Self(bots))
    }

    /// Fails if the first bot is a built-in one under another name.
    pub fn check_league_entry(&self) -> Result<(), Problem> {
        let Some(bot) = self.0.first() else {
            return Ok(());
        };
        match &bot.function {
            Some(function) if !function.file.is_built_in() => Ok(()),
            _ => Err(Problem::new(
                &bot.guest.host.loader.version().main,
                1,
                NOT_ITS_OWN,
            )),
        }
    }

    /// Says which rules the first bot's file has set in vain.
    pub fn note_on_first(&self) -> Option<Message> {
        self.0.first()?.note()
    }

    /// Prints, as a game starts, what was ignored in the bots' files and which bots have no place.
    pub fn tell_of_start(&self, game: &Host) {
        let mut lines = Vec::new();
        for bot in &self.0 {
            lines.extend(
                bot.note()
                    .map(|note| message!("bot-file-plays", name = &bot.name).then(note)),
            );
        }
        let mut world = game.world.borrow_mut();
        let has_snake = |name: &str| {
            let mut snakes = world.snakes.iter();
            snakes.any(|snake| snake.spec.bot_name.as_deref() == Some(name))
        };
        let version = game.loader.version();
        let never_loaded = version
            .bots
            .iter()
            .skip(limits::SNAKES)
            .map(|bot| &*bot.name);
        let names = self.0.iter().map(|bot| &*bot.name).chain(never_loaded);
        let without_place = names.filter(|name| !has_snake(name));
        let names: Vec<String> = without_place.map(as_code).collect();
        if !names.is_empty() {
            lines.push(message!(
                "bot-file-no-place",
                names = Message::all_of(names)
            ));
        }
        world.events.extend(lines.into_iter().map(Event::Noted));
    }

    pub fn work_done(&self) -> u64 {
        self.0.iter().map(|bot| bot.guest.work_done()).sum()
    }

    pub fn ready_for_saves(&self) -> mlua::Result<()> {
        for bot in &self.0 {
            let host = &bot.guest.host;
            let snapshot = Snapshot::take(&host.environment, &**host)?;
            bot.loaded.get_or_init(|| snapshot);
        }
        Ok(())
    }

    /// A bot keeps its variables over a save, as the rules do.
    pub fn carry_to(&self, new: &Self) -> mlua::Result<()> {
        for new in &new.0 {
            if let Some(old) = self.named(&new.name) {
                old.carry_to(new)?;
            }
        }
        Ok(())
    }

    fn named(&self, name: &str) -> Option<&LoadedBot> {
        self.0.iter().find(|bot| &*bot.name == name)
    }
}

impl OutsideBots for Bots {
    fn seat(&self, settings: &mut Settings) {
        let Some((first, others)) = self.0.split_first() else {
            return;
        };
        let snakes = &mut settings.snakes;
        for bot in others.iter().take(limits::SNAKES - snakes.len()) {
            let mut snake = settings::rival_like(&snakes[0], snakes.len());
            snake.name = bot.name.clone();
            while snakes.iter().any(|other| other.name == snake.name) {
                snake.name = format!("{} bot", snake.name).into();
            }
            bot.take_over(&mut snake);
            snakes.push(snake);
        }
        first.take_over(&mut snakes[0]);
        lineup::give_distinct_colors(settings);
        if !others.is_empty() && settings.map.tiles.is_empty() {
            lineup::give_lanes(settings);
        }
    }

    fn steer(&self, game: &Host, name: &str, snake: usize) -> mlua::Result<Option<Direction>> {
        let Some(bot) = self.named(name) else {
            return Ok(None);
        };
        match bot.steer(game, snake) {
            Ok(way) => Ok(way),
            Err(problem) if self.0.len() == 1 => Err(problem.into()),
            Err(problem) => {
                tell_of(game, name, &problem);
                let cause = Cause::Script("problem".into());
                game::kill(&game.world, &ScriptHooks(game), snake, cause)?;
                Ok(None)
            }
        }
    }

    fn draw_names(&self, world: &mut World) {
        if self.0.len() < 2 {
            return;
        }
        for snake in world.snakes.iter().filter(|snake| snake.is_alive()) {
            let Some(name) = &snake.spec.bot_name else {
                continue;
            };
            let rows_down = if snake.head().y == 1 { 1.0 } else { -1.0 };
            // A drawing that is full has no room for a name, which is no fault of the rules.
            _ = world.drawing.add(DrawnShape {
                figure: Figure::Text(format!("{name} {}", snake.score).into()),
                x: 0.0,
                y: rows_down,
                size: 0.8,
                color: game::Color::hex(0xffffff),
                behind: false,
                anchor: game::Anchor::Thing(snake.id),
            });
        }
    }
}

fn tell_of(game: &Host, name: &str, problem: &Problem) {
    let note = message!("bot-file-out", name).then(problem.with_its_code());
    game.world.borrow_mut().events.push(Event::Noted(note));
}

impl LoadedBot {
    /// Loads a bot, and notes in `entrant.files` the files that it has required.
    fn load(game: &Host, guest_bot: &mut GuestBot, seed: u64) -> Result<Self, Problem> {
        let guest = Guest::new(
            guest_bot.files.clone(),
            seed,
            GuestPurpose::Bot(Cell::new(None)),
        );
        let mut values = guest.copy_of_rules(game);
        for &setting in BOT_SETTINGS {
            values.write(&["snake".into(), setting.into()], None);
        }
        guest.host.values.replace(values);
        let settings = guest.run(|host| {
            host.loader.run_files()?;
            Ok(settings::build(host.values.borrow().in_force())?)
        });
        guest_bot.files = guest.host.loader.version();
        let printed = guest.host.world.borrow_mut().events.take();
        game.world.borrow_mut().events.extend(printed);

        let not_a_bot = || Problem::new(&guest_bot.files.main, 1, NOT_A_BOT);
        let wish = match settings {
            Ok(settings) if settings.snakes[0].pilot.is_some() => settings.snakes[0].clone(),
            Err(problem) if may_be_a_bot(&guest_bot.files) => return Err(problem),
            _ => return Err(not_a_bot()),
        };
        let setting = |name: &str| {
            let path: [RuleKey; 2] = ["snake".into(), name.into()];
            guest.host.values.borrow().in_force().at(&path).cloned()
        };
        Ok(Self {
            name: guest_bot.name.as_str().into(),
            function: match setting("bot") {
                Some(RuleValue::Function(definition)) => Some(definition),
                _ => None,
            },
            has_own_color: setting("color").is_some(),
            wish,
            loaded: OnceCell::new(),
            guest,
        })
    }

    fn note(&self) -> Option<Message> {
        const MAX_NAMED: usize = 5;
        let ignored = self.guest.permissions().ignored.borrow();
        let mut names: Vec<Message> = ignored
            .iter()
            .take(MAX_NAMED)
            .map(|rule| as_code(&one_line(rule, 60)).into())
            .collect();
        if ignored.len() > MAX_NAMED {
            names.push(message!(
                "bot-file-more-ignored",
                count = ignored.len() - MAX_NAMED
            ));
        }
        let names = Message::all_of(names);
        (!ignored.is_empty()).then(|| message!("bot-file-ignored", names))
    }

    fn take_over(&self, snake: &mut SnakeSpec) {
        snake.bot_name = Some(self.name.clone());
        snake.pilot = self.wish.pilot;
        if self.has_own_color {
            snake.stripes = self.wish.stripes.clone();
            snake.look.color = self.wish.look.color;
        }
        snake.look.head_color = self.wish.look.head_color.or(snake.look.head_color);
        snake.look.tail_color = self.wish.look.tail_color.or(snake.look.tail_color);
    }

    fn steer(&self, game: &Host, index: usize) -> Result<Option<Direction>, Problem> {
        let Some(function) = &self.function else {
            return Ok(None);
        };
        if let GuestPurpose::Bot(own_snake) = &self.guest.permissions().purpose {
            own_snake.set(Some(game.world.borrow().snakes[index].id));
        }
        self.guest.visit(game, |host| {
            let snake = host.snake(index)?;
            // The global `snake` must be the bot's own snake too, whichever one that is.
            if index > 0 {
                host.environment.globals.raw_set("snake", &snake)?;
            }
            let Some(way) = host.functions.call(*function.slot, snake)? else {
                return Ok(None);
            };
            let way = read::direction(&way).map_err(|value_error| {
                let mistake = ScriptError::BadAnswer {
                    rule: "bot",
                    value_error,
                };
                host.functions.blame(*function.slot, mistake.into())
            })?;
            Ok(Some(way))
        })
    }

    fn carry_to(&self, new: &Self) -> mlua::Result<()> {
        const NO_SNAPSHOT: &str = "a game without saves is never saved over";
        let (old_host, new_host) = (&*self.guest.host, &*new.guest.host);
        new_host.world.borrow_mut().script_random = old_host.world.borrow().script_random.clone();
        reload::carry(
            (old_host, self.loaded.get().expect(NO_SNAPSHOT)),
            (new_host, new.loaded.get().expect(NO_SNAPSHOT)),
        )?;
        Ok(())
    }
}

/// Guesses whether a file that has failed was meant as a bot, only to choose the better sentence.
fn may_be_a_bot(files: &Arc<Version>) -> bool {
    let names_a_bot = |text: &str| tokens(text).any(|token| token.unquoted() == "bot");
    (files.files()).any(|file| file.fault.is_some() || names_a_bot(&file.text))
}
