//! The layouts in which Moodle, Canvas and Teams hand a class's work out. Each says whose a file is.

use std::collections::BTreeMap;

use super::tree::{ClassFile, ClassFolder};
use super::{Provenance, PupilDetail, PupilIdentity, Skipped};
use crate::language::message;
use crate::workspace::sharing::is_picture;

/// A file or a folder, as a platform has named it.
struct PlatformName<'a> {
    pupil: &'a str,
    /// The platform's number for the pupil, which tells namesakes apart.
    id: &'a str,
    /// What the pupil called the file.
    own_name: &'a str,
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Reads a name from Moodle. `Ada Smith_101_assignsubmission_file` is a folder, and with
/// `_snake.lua` after it, a file.
fn moodle(name: &str) -> Option<PlatformName<'_>> {
    let (owner, rest) = name.split_once("_assignsubmission_")?;
    let (pupil, id) = owner.rsplit_once('_').filter(|(_, id)| is_number(id))?;
    let (_kind, own_name) = rest.split_once('_').unwrap_or((rest, ""));
    Some(PlatformName {
        pupil,
        id,
        own_name,
    })
}

/// Reads a name from Canvas: `smithada_101_9001_snake.lua` or `smithada_101_link.html`. Late work
/// has `LATE_` before the first number.
fn canvas(name: &str) -> Option<PlatformName<'_>> {
    const MIN_DIGITS_OF_A_FILE: usize = 3;
    let (pupil, rest) = name.split_once('_')?;
    let rest = rest
        .strip_prefix("LATE_")
        .or(rest.strip_prefix("late_"))
        .unwrap_or(rest);
    let (id, rest) = rest.split_once('_').filter(|(id, _)| is_number(id))?;
    let own_name = match rest.split_once('_') {
        Some((file_id, own_name))
            if is_number(file_id)
                && !file_id.starts_with('0')
                && file_id.len() >= MIN_DIGITS_OF_A_FILE =>
        {
            own_name
        }
        _ if matches!(rest, "link.html" | "text.html") => rest,
        _ => return None,
    };
    Some(PlatformName {
        pupil,
        id,
        own_name,
    })
}

/// Gives each pupil whom a platform has named one folder, with all their files under their own names.
pub fn sort_by_pupil(folder: &mut ClassFolder, skipped: &mut Vec<Skipped>) {
    let mut pupils = BTreeMap::new();
    for file in std::mem::take(&mut folder.files) {
        let label = moodle(&file.name).or_else(|| canvas(&file.name));
        match label.filter(|label| !label.own_name.is_empty()) {
            Some(label) => {
                let own_name = label.own_name.to_owned();
                let own_folder = folder_of(&mut pupils, &label, &file.from);
                own_folder.files.push(renamed(file, own_name));
            }
            None => folder.files.push(file),
        }
    }
    for inner in std::mem::take(&mut folder.folders) {
        match moodle(&inner.name) {
            Some(label) => {
                let own_folder = folder_of(&mut pupils, &label, &inner.from);
                own_folder.files.extend(inner.files);
                own_folder.folders.extend(inner.folders);
            }
            None => folder.folders.push(inner),
        }
    }
    folder.folders.extend(pupils.into_values());
    follow_teams(folder, skipped);
}

fn renamed(mut file: ClassFile, name: String) -> ClassFile {
    file.name = name;
    file
}

fn folder_of<'a, 'b>(
    pupils: &'b mut BTreeMap<(String, String), ClassFolder<'a>>,
    label: &PlatformName,
    from: &str,
) -> &'b mut ClassFolder<'a> {
    let key = (label.pupil.to_owned(), label.id.to_owned());
    let mut identity = PupilIdentity::default();
    identity.set(PupilDetail::PlatformNumber, label.id);
    pupils.entry(key).or_insert_with(|| ClassFolder {
        name: label.pupil.to_owned(),
        from: from.to_owned(),
        pupil: Some(identity),
        ..ClassFolder::default()
    })
}

/// Teams has `Submitted files/Ada Smith/Snake/Version 2`, beside `Working files`.
fn follow_teams(folder: &mut ClassFolder, skipped: &mut Vec<Skipped>) {
    let is_submitted = |folder: &ClassFolder| folder.name.eq_ignore_ascii_case("Submitted files");
    if is_submitted(folder) {
        for inner in &mut folder.folders {
            inner.pupil = Some(PupilIdentity::default());
        }
    }
    if folder.folders.iter().any(is_submitted) {
        let is_drafts =
            |folder: &mut ClassFolder| folder.name.eq_ignore_ascii_case("Working files");
        skipped.extend(
            folder
                .folders
                .extract_if(.., is_drafts)
                .map(|drafts| Skipped {
                    from: Provenance::from(&drafts.from),
                    reason: message!("class-skipped-drafts"),
                }),
        );
    }
    keep_newest_version(folder, skipped);
}

/// A version that is only an essay does not take the place of a game.
fn keep_newest_version(folder: &mut ClassFolder, skipped: &mut Vec<Skipped>) {
    let may_hold_a_game = |version: &ClassFolder| {
        version
            .all_files()
            .iter()
            .any(|(path, _)| !is_a_document(path))
    };
    let ranks = (folder.folders.iter())
        .filter_map(|inner| Some((may_hold_a_game(inner), version_of(inner)?)));
    let Some((_, newest)) = ranks.max() else {
        return;
    };
    let is_another =
        |inner: &mut ClassFolder| version_of(inner).is_some_and(|version| version != newest);
    skipped.extend(
        folder
            .folders
            .extract_if(.., is_another)
            .map(|other| Skipped {
                from: Provenance::from(&other.from),
                reason: message!("class-skipped-older-version", newest),
            }),
    );
}

fn is_a_document(name: &str) -> bool {
    let name = name.to_lowercase();
    is_picture(&name)
        || [".pdf", ".docx", ".pptx", ".odt"]
            .iter()
            .any(|ending| name.ends_with(ending))
}

fn version_of(folder: &ClassFolder) -> Option<u32> {
    folder.name.strip_prefix("Version ")?.parse().ok()
}
