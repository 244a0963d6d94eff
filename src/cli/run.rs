//! `moonsnake run`

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Done, Extras, Stop, output};
use crate::engine::sim::StallWatch;
use crate::engine::{Autopilot, Game, fresh_seed, replay};
use crate::game::Direction;
use crate::problem::Problem;
use crate::rules::Refusal;
use crate::source::Version;
use crate::terminal;

#[derive(clap::Args)]
pub struct Run {
    rules: PathBuf,
    /// The same seed and the same keys give the same game
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// One letter a step: U, D, L, R, or . for no key
    #[arg(long, value_name = "RRU.L", value_parser = parse_moves)]
    moves: Option<Moves>,
    #[command(flatten)]
    extras: Extras,
    /// Stop after this many steps
    #[arg(long, value_name = "N")]
    steps: Option<u64>,
    /// Save these rules over the playing ones after that step. Can be given again
    #[arg(long = "swap", value_name = "STEP=RULES", value_parser = parse_swap)]
    swaps: Vec<(u64, PathBuf)>,
    /// Keep the game in this replay file
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Print a line of JSON for each step, in place of the last board
    #[arg(long)]
    json: bool,
}

#[derive(Clone)]
struct Moves(Vec<Option<Direction>>);

fn parse_moves(text: &str) -> Result<Moves, String> {
    let letters = text.to_uppercase().replace(char::is_whitespace, "");
    Direction::from_letters(&letters).map(Moves).map_err(|it| {
        format!(
            "`{}` is not a move. Use U, D, L, R, or . for no key.",
            it.escape_debug()
        )
    })
}

fn parse_swap(text: &str) -> Result<(u64, PathBuf), &'static str> {
    let parts = text
        .split_once('=')
        .and_then(|(step, rules)| Some((step.parse().ok()?, rules.into())));
    parts.ok_or("Write the step, `=` and the rules, as in `10=wrap.lua`.")
}

/// Tells each problem once, and remembers whether there was any.
#[derive(Default)]
struct Problems(Vec<Problem>);

impl Problems {
    fn tell(&mut self, problem: Problem) {
        if !self.0.contains(&problem) {
            terminal::problem(&problem);
            self.0.push(problem);
        }
    }

    fn tell_refusal(&mut self, refusal: Refusal) {
        terminal::printed(&refusal.printed);
        self.tell(refusal.problem);
    }
}

impl Run {
    pub fn execute(mut self) -> Done {
        let version = Arc::new(self.extras.rules(Some(&self.rules))?);
        self.swaps.sort_by_key(|(step, _)| *step);
        let swaps = self
            .swaps
            .iter()
            .map(|(step, rules)| Ok((*step, self.swapped(rules, &version)?)));
        let swaps: Vec<_> = swaps.collect::<Result<_, Stop>>()?;
        self.record
            .as_deref()
            .map(replay::check_target)
            .transpose()?;

        let mut problems = Problems::default();
        let mut game =
            Game::start(&version, self.seed.unwrap_or_else(fresh_seed)).map_err(|refusal| {
                problems.tell_refusal(*refusal);
                Stop::Told
            })?;
        let played = self.play(&mut game, &swaps, &mut problems);
        self.record
            .as_deref()
            .map(|path| replay::write(game.journal(), path))
            .transpose()?;
        played?;
        if !self.json {
            game.repair()?;
            output::print_board(&game.world())?;
        }
        match game.script().warning() {
            _ if !problems.0.is_empty() => Err(Stop::Told),
            warning => warning.map_or(Ok(()), |warning| Err(warning.into())),
        }
    }

    /// That text as if it were saved over the first file, so `require` looks in the same folder.
    /// It keeps its own name, so that a problem says which file to mend.
    fn swapped(&self, rules: &Path, first: &Version) -> Result<Arc<Version>, Stop> {
        let mut version = self.extras.rules(Some(rules))?;
        if first.main.path().is_some() {
            version.folder = first.folder.clone();
            version.main = Arc::new(version.main.in_place_of(&first.main));
        }
        Ok(Arc::new(version))
    }

    fn play(
        &self,
        game: &mut Game,
        swaps: &[(u64, Arc<Version>)],
        problems: &mut Problems,
    ) -> Done {
        let mut autopilot = self
            .extras
            .built_in_bot()
            .map(|kind| Autopilot::new(kind, game.journal().seed));
        let last_step = self
            .steps
            .into_iter()
            .chain(self.moves.iter().map(|moves| moves.0.len() as u64))
            .min();
        let mut watch = StallWatch::default();
        let mut swaps = swaps.iter().peekable();
        for step in 0.. {
            terminal::printed(&game.script().take_events());
            if self.json {
                output::print_step(&game.world())?;
            }
            while let Some((_, version)) = swaps.next_if(|(at, _)| *at == step) {
                match game.save(version) {
                    Ok(_) => terminal::printed(&game.script().take_events()),
                    Err(refusal) => problems.tell_refusal(*refusal),
                }
            }
            if game.world().is_over() || last_step == Some(step) {
                break;
            }
            if last_step.is_none() && watch.has_stalled(&game.world()) {
                terminal::note(
                    "This game is getting nowhere, so it was stopped. `--steps N` plays on regardless.",
                );
                break;
            }
            let mut turns = autopilot
                .as_mut()
                .map(|it| it.turns(&game.world()))
                .unwrap_or_default();
            turns[0] = self
                .moves
                .as_ref()
                .and_then(|moves| moves.0[step as usize])
                .or(turns[0]);
            if let Err(problem) = game.step(turns) {
                terminal::printed(&game.script().take_events());
                problems.tell(problem);
                break;
            }
        }
        Ok(())
    }
}
