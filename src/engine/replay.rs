//! A journal as a file. `docs/replays.md` describes it.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Game, Journal};
use crate::game::{Direction, SEATS};
use crate::source::{Folder, Origin, SourceFile, Version, builtin};
use crate::{disk, limits};

const FORMAT: &str = "moonsnake-replay";
const VERSION: u64 = 1;
/// The name of the format comes this early in a file.
const HEADING_BYTES: usize = 100;
const DIGEST_DIGITS: usize = 4;

#[derive(Serialize, Deserialize)]
struct Heading {
    format: String,
    version: u64,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    format: String,
    version: u64,
    seed: u64,
    /// For each player, one letter a step.
    keys: [String; SEATS],
    checks: String,
    rules: Vec<StoredVersion>,
    files: Vec<StoredFile>,
}

/// Files are positions in [`Stored::files`].
#[derive(Serialize, Deserialize)]
struct StoredVersion {
    step: u64,
    main: usize,
    required: BTreeMap<String, Option<usize>>,
    added: Vec<String>,
    muted: BTreeSet<String>,
}

#[derive(Serialize, Deserialize)]
struct StoredFile {
    name: String,
    text: String,
}

/// Replaces an older replay, but no other file.
pub fn write(journal: &Journal, path: &Path) -> Result<(), String> {
    check_target(path)?;
    let text = encode(journal);
    if text.len() > limits::REPLAY_BYTES {
        return Err(format!("This game is too long to record: {}", limit()));
    }
    disk::replace(path, text.as_bytes())
        .map_err(|error| format!("`{}` cannot be written: {}.", path.display(), error.kind()))
}

pub fn check_target(path: &Path) -> Result<(), String> {
    match disk::read_start(path, HEADING_BYTES) {
        Ok(bytes) if !bytes.is_empty() && !looks_like_replay(&bytes) => Err(format!(
            "`{}` is there already and is not a replay. Record to another name.",
            path.display()
        )),
        _ if !Path::new(".").join(path).parent().is_some_and(Path::is_dir) => Err(format!(
            "`{}` cannot be written: its folder does not exist.",
            path.display()
        )),
        _ => Ok(()),
    }
}

fn looks_like_replay(bytes: &[u8]) -> bool {
    String::from_utf8_lossy(&bytes[..bytes.len().min(HEADING_BYTES)]).contains(FORMAT)
}

fn limit() -> String {
    format!(
        "the limit for a replay is {} MB.",
        limits::REPLAY_BYTES / (1024 * 1024)
    )
}

pub fn read(path: &Path) -> Result<Journal, String> {
    let name = path.display();
    let bytes =
        disk::read_start(path, limits::REPLAY_BYTES + 1).map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => format!("There is no replay called `{name}`."),
            kind => format!("`{name}` cannot be read: {kind}."),
        })?;
    if bytes.len() > limits::REPLAY_BYTES {
        return Err(format!("`{name}` is too big: {}", limit()));
    }
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let damaged =
        || format!("`{name}` is damaged, so the game in it cannot be shown. Ask for another copy.");
    match serde_json::from_str::<Heading>(&text)
        .ok()
        .filter(|heading| heading.format == FORMAT)
    {
        Some(Heading { version, .. }) if version > VERSION => Err(format!(
            "`{name}` comes from a newer Moonsnake: its format is version {version}, and this one reads up to {VERSION}. Update Moonsnake."
        )),
        None if !looks_like_replay(&bytes) => Err(format!(
            "`{name}` is not a Moonsnake replay, or is damaged. `--record FILE` makes one."
        )),
        _ => serde_json::from_str(&text)
            .ok()
            .and_then(decode)
            .ok_or_else(damaged),
    }
}

/// Plays it through, to be sure that it is still the game that was recorded.
pub fn verify(journal: &Journal) -> Result<(), String> {
    let game = Game::rebuild(journal, journal.steps(), |_| ()).map_err(|problem| {
        format!("This game no longer plays out the same: its rules now have a problem.\n{problem}")
    })?;
    let again = &game.journal().digests;
    match (0..journal.digests.len()).find(|&at| again.get(at) != journal.digests.get(at)) {
        None => Ok(()),
        Some(at) => Err(format!(
            "This game no longer plays out the same: it differs from the recording at step {}. The file has been changed, or another version of Moonsnake made it.",
            at + 1
        )),
    }
}

fn encode(journal: &Journal) -> String {
    let mut files: Vec<StoredFile> = Vec::new();
    let mut positions = BTreeMap::new();
    let mut position = |file: &Arc<SourceFile>| {
        *positions
            .entry((file.name.clone(), file.text.clone()))
            .or_insert_with(|| {
                files.push(StoredFile {
                    name: file.name.clone(),
                    text: file.text.clone(),
                });
                files.len() - 1
            })
    };
    let rules = journal
        .versions
        .iter()
        .map(|(step, version)| StoredVersion {
            step: *step,
            main: position(&version.main),
            required: version
                .required
                .iter()
                .map(|(name, file)| (name.clone(), usable(file).map(&mut position)))
                .collect(),
            added: version.added.clone(),
            muted: version.muted.clone(),
        });
    let stored = Stored {
        format: FORMAT.into(),
        version: VERSION,
        seed: journal.seed,
        keys: std::array::from_fn(|seat| {
            journal
                .turns
                .iter()
                .map(|it| it[seat].map_or('.', Direction::letter))
                .collect()
        }),
        checks: journal
            .digests
            .iter()
            .map(|digest| format!("{digest:0DIGEST_DIGITS$x}"))
            .collect(),
        rules: rules.collect(),
        files,
    };
    serde_json::to_string_pretty(&stored).expect("plain data can be written") + "\n"
}

/// A file that could not be read fails in a replay as it did in the game.
fn usable(file: &Option<Arc<SourceFile>>) -> Option<&Arc<SourceFile>> {
    file.as_ref().filter(|file| file.fault.is_none())
}

fn decode(stored: Stored) -> Option<Journal> {
    let files: Vec<_> = stored
        .files
        .iter()
        .map(|stored| {
            let is_built_in = stored.name.starts_with(builtin::FOLDER);
            let origin = if is_built_in {
                Origin::BuiltIn
            } else {
                Origin::Recorded
            };
            Arc::new(SourceFile::new(&stored.name, &stored.text).with_origin(origin))
        })
        .collect();
    let file = |position: usize| files.get(position).cloned();
    let version = |stored: StoredVersion| {
        let required = stored
            .required
            .into_iter()
            .map(|(name, position)| match position {
                Some(position) => Some((name, Some(file(position)?))),
                None => Some((name, None)),
            });
        let required = required.collect::<Option<_>>()?;
        Some((
            stored.step,
            Arc::new(Version {
                main: file(stored.main)?,
                folder: Folder::None,
                required,
                added: stored.added,
                muted: stored.muted,
            }),
        ))
    };
    let versions: Vec<_> = stored
        .rules
        .into_iter()
        .map(version)
        .collect::<Option<_>>()?;
    let [first, second] = stored.keys.map(|keys| Direction::from_letters(&keys).ok());
    let (first, second) = (first?, second?);
    let digest = |digits| u16::from_str_radix(str::from_utf8(digits).ok()?, 16).ok();
    let digests: Vec<u16> = stored
        .checks
        .as_bytes()
        .chunks(DIGEST_DIGITS)
        .map(digest)
        .collect::<Option<_>>()?;
    let is_whole = stored.version == VERSION
        && first.len() == second.len()
        && first.len() == digests.len()
        && versions.first()?.0 == 0
        && versions.last()?.0 <= first.len() as u64
        && versions.is_sorted_by(|earlier, later| earlier.0 < later.0);
    let turns = first.into_iter().zip(second).map(Into::into).collect();
    is_whole.then_some(Journal {
        seed: stored.seed,
        versions,
        turns,
        digests,
    })
}
