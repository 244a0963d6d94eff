//! Which lesson a game is. Its `goals.lua` records that, as in `require "goals.lesson7"`, so it
//! goes wherever the game goes, and a mended goal reaches every copy.

use std::sync::Arc;

use super::SourceFile;
use super::builtin::{self, BuiltIn, BuiltInKind, GOALS_MODULES};
use super::tokens::tokens;

/// Copies once held the whole text of their lesson's goals. These are the fingerprints of those
/// texts, in the order of the lessons. `tests/stored/lesson-goals` has the texts.
const COPIED_GOALS: [u64; 12] = [
    0x1312_50a8_3dd6_3721,
    0x3dd7_6449_de04_3e6a,
    0x3821_6992_d88c_26d9,
    0xd34b_2a43_c412_79d9,
    0x1982_65fa_907e_2abd,
    0xc7bb_1916_58b2_91bd,
    0x6c7a_3166_1f0f_1375,
    0x1e54_dbec_cf21_8b06,
    0x2626_d438_52e7_03b5,
    0xb91f_ef15_cb9d_7576,
    0x0724_01be_102d_547b,
    0xad97_39eb_d310_66bb,
];

/// Returns the lesson whose tasks these goals have.
pub fn named_by(goals: &SourceFile) -> Option<&'static BuiltIn> {
    all_named_by(goals).next()
}

/// Returns each lesson whose tasks these goals have. A teacher may put several together.
pub fn all_named_by(goals: &SourceFile) -> impl Iterator<Item = &'static BuiltIn> {
    let lesson_in = |text: &str| builtin::named(text.strip_prefix(GOALS_MODULES)?);
    tokens(&goals.text)
        .filter_map(move |token| lesson_in(token.unquoted()))
        .filter(|script| script.kind == BuiltInKind::Lesson)
        .chain(copied_from(goals))
}

/// Returns the goals to judge by. An old copy of a lesson's goals gives way to the lesson's own.
pub fn current(goals: &Arc<SourceFile>) -> &Arc<SourceFile> {
    let of_lesson = copied_from(goals).and_then(|lesson| lesson.goals.as_ref());
    of_lesson.unwrap_or(goals)
}

fn copied_from(goals: &SourceFile) -> Option<&'static BuiltIn> {
    let fingerprint = goals.fingerprints().file;
    let position = COPIED_GOALS
        .iter()
        .position(|&known| known == fingerprint)?;
    builtin::of_kind(BuiltInKind::Lesson).nth(position)
}
