//! What each kind of call costs a script, against plain Lua with plain tables.

use std::process::Command;

use crate::{milliseconds, percentile};

const PROGRAM: &str = include_str!("calls.lua");
const KINDS: [&str; 8] = [
    "field", "rule", "foods", "is_free", "neighbor", "format", "insert", "pairs",
];

pub fn measure() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("calls.lua");
    let time = |program: &str, before: &[&str], after: &[&str]| {
        let mut command = Command::new(program);
        command.args(before).arg(&file).args(after);
        milliseconds(|| assert!(command.output().unwrap().status.success()))
    };
    for kind in KINDS {
        let work = format!("WORK = \"{kind}\"");
        std::fs::write(&file, PROGRAM.replace("WORK = \"neighbor\"", &work)).unwrap();
        let mut ratios = [(); 5].map(|()| {
            let ours = time(
                env!("CARGO_BIN_EXE_moonsnake"),
                &["run"],
                &["--steps", "100"],
            );
            ours / time("lua5.4", &[], &[])
        });
        println!(
            "{kind}: {:.1} times plain Lua's time",
            percentile(&mut ratios, 50)
        );
    }
}
