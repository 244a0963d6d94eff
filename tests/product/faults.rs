//! The cases of `tests/cases/faults.toml`. Its mistakes are with the others, in `advice.rs`.

use crate::cases::{self, Kind};
use crate::helpers::Folder;

/// What Lua 5.4 prints for the folder's `rules.lua`, with no sandbox.
pub fn printed_by_plain_lua(folder: &Folder) -> String {
    let harness = r#"
        local folder, lines = ..., {}
        package.path = folder .. "/?.lua;" .. folder .. "/?/init.lua"
        function print(...)
          local pieces = table.pack(...)
          for i = 1, pieces.n do pieces[i] = tostring(pieces[i]) end
          lines[#lines + 1] = table.concat(pieces, "\t") .. "\n"
        end
        dofile(folder .. "/rules.lua")
        return table.concat(lines)"#;
    let lua = mlua::Lua::new();
    lua.load(harness).call(folder.0.path().to_str()).unwrap()
}

#[test]
fn a_save_of_the_title_changes_nothing_else() {
    for case in cases::of_kind(Kind::Save) {
        let folder = case.folder();
        for title in ["one", "two"] {
            let source = format!("rules.title = '{title}'\n{}", case.source);
            folder.write(&format!("{title}.lua"), source);
        }
        let run = |swaps: &str| {
            let ran = folder
                .run(&format!("run rules.lua --seed 1 --steps 12 --json {swaps}"))
                .succeeds();
            (ran.error, ran.out)
        };
        assert_eq!(
            run("--swap 3=one.lua --swap 7=two.lua"),
            run(""),
            "{}",
            case.name
        );
    }
}

#[test]
fn correct_lua_prints_what_lua_prints() {
    for case in cases::of_kind(Kind::Lua) {
        let folder = case.folder();
        let ran = folder.run("run rules.lua --steps 1");
        assert_eq!(
            (ran.status, ran.error),
            (0, printed_by_plain_lua(&folder)),
            "{}",
            case.name
        );
    }
}

#[test]
fn commands_give_right_results() {
    for case in cases::of_kind(Kind::Command) {
        let folder = case.folder();
        let ran = folder.run(&case.run);
        let output = format!("{}{}", ran.error, ran.out);
        let is_right = case.status.is_none_or(|status| status == ran.status)
            && case.has.iter().all(|words| output.contains(words))
            && !case.lacks.iter().any(|words| output.contains(words));
        assert!(is_right, "{}: status {}\n{output}", case.name, ran.status);
        for _ in 1..case.tries {
            assert_eq!(folder.run(&case.run).error, ran.error, "{}", case.name);
        }
    }
}
