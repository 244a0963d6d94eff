//! Says which games compete for one record.

use crate::engine::{Day, View};
use crate::source::{SourceFile, Version};

/// Some scores have only the hash of their exact code. These built-ins have changed since such
/// scores were written, but not in any way that could change one. Each has its hash from then.
const EARLIER_CODE: &[(&str, u64)] = &[
    ("built-in/arena.lua", 0x8160_6224_e805_fe50),
    ("built-in/blaster.lua", 0x6e1f_f1a5_4554_c0d8),
    ("built-in/giant.lua", 0x3fe6_b4f7_0eec_b2ea),
    ("built-in/mirror.lua", 0xbb1b_87d8_21d2_8715),
    ("built-in/timer.lua", 0xc256_c97c_d0fe_ad9c),
];

/// The rules, the mods and the day that a record is for. Hashes are in hexadecimal, as they are stored.
pub struct RecordKey {
    /// The hash of the code without its looks.
    pub(super) play: String,
    pub(super) code: String,
    /// What `code` was with the earlier built-ins.
    pub(super) earlier_code: String,
    /// The mods that were switched on outside the files, by name.
    pub(super) mods: Vec<String>,
    pub(super) day: Option<Day>,
}

impl RecordKey {
    pub fn of(rules: &Version, view: &View) -> Self {
        let hexadecimal = |hash: u64| format!("{hash:016x}");
        let mut mods = rules.added.clone();
        mods.sort();
        Self {
            play: hexadecimal(rules.fingerprint_of_play()),
            code: hexadecimal(rules.fingerprint()),
            earlier_code: hexadecimal(rules.hash_of_files(earlier_hash)),
            mods,
            day: view.day,
        }
    }
}

fn earlier_hash(file: &SourceFile) -> u64 {
    let earlier = EARLIER_CODE.iter().find(|(name, _)| *name == file.name);
    earlier.map_or(file.fingerprints().file, |(_, hash)| *hash)
}
