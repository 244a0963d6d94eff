//! A stranger's file can do no harm, and plays the same everywhere.

use crate::helpers::{Folder, play, problem_of};

#[test]
fn the_globals_are_these_and_no_others() {
    let globals = play("for name in pairs(_G) do print(name) end")
        .words()
        .join(" ");
    let expected = "_G _VERSION assert collectgarbage coroutine dofile error game getmetatable grid io ipairs load loadfile math next os package pairs pcall print rawequal rawget rawlen rawset \
        require rules select setmetatable snake string table tonumber tostring type utf8 xpcall";
    assert_eq!(globals, expected);
    assert_eq!(
        play("print(string.dump, ('').dump, getmetatable(rules), getmetatable(snake))").words(),
        ["nil\tnil\tnil\tnil"]
    );
    assert!(problem_of("io.open('x', 'w')").contains("cannot read or write files"));
}

#[test]
fn one_script_leaves_nothing_behind_for_the_next() {
    drop(play(
        "math.pi, string.upper, secret = 3, nil, 1 getmetatable('').__index = nil",
    ));
    assert_eq!(
        play("print(math.pi > 3, ('a'):upper(), _G.secret)").words(),
        ["true\tA\tnil"]
    );
}

#[test]
fn require_stays_inside_the_folder_and_loads_no_bytecode() {
    // With a dot in the folder's name, `require` would look somewhere else and never meet the guard.
    let folder = Folder(tempfile::Builder::new().prefix("nodots").tempdir().unwrap());
    let outside = folder.write("outside.lua", "print('escaped')");
    folder.write("game/compiled.lua", "\x1bLuaT\0");
    let refusal = |name: &str| {
        folder.write("game/rules.lua", format!("require [[{name}]]"));
        folder.run("run game").fails(1, ".lua:1: ").error
    };
    assert!(refusal("compiled").contains("compiled Lua"));
    let mut escapes = vec![
        outside.with_extension("").display().to_string(),
        "../outside".into(),
    ];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(&outside, folder.path("game/link.lua")).unwrap();
        std::os::unix::fs::symlink(folder.path(""), folder.path("game/door")).unwrap();
        escapes.extend(["link".into(), "door.outside".into()]);
    }
    for name in escapes {
        assert!(refusal(&name).contains("leads out of it"), "{name}");
    }
}

#[test]
fn a_scripts_text_reaches_the_terminal_harmless() {
    let source = "local bad = '\\27[2J\\u{9b}\\7\\r\\u{202e}'
        rules.title, rules.messages[0], rules.foods[bad] = bad, bad, {}
        print(bad) function rules.on_step() if game.step == 2 then snake:kill(bad) end end";
    let folder = Folder::with(&[
        ("rules.lua", source),
        ("bad.lua", "error('\\27[2J') -- \x1b[2J"),
    ]);
    for line in [
        "run rules.lua",
        "run rules.lua --json",
        "sim rules.lua --games 1",
        "sim rules.lua --games 1 --json",
        "check bad.lua",
    ] {
        let ran = folder.run(line);
        let output = ran.out + &ran.error;
        assert!(
            output.contains("[2J")
                && !output.contains(|letter| letter != '\n' && moonsnake::text::is_harmful(letter)),
            "{line}: {output:?}"
        );
    }
}

#[test]
fn pairs_sort_and_random_give_the_same_game_in_every_process() {
    let source = "local names, ties = {}, {}
        for i = 1, 2000 do names['n' .. i], ties[i] = i, { key = i % 3, i } end
        table.sort(ties, function(a, b) return a.key < b.key end)
        function rules.on_step()
          local name, number = next(names)
          names[name] = nil
          for _, other in pairs(names) do number = (number * 31 + other) % 1000 end
          snake.score = number + ties[game.step * 99][1] + math.random(1000)
          print(tostring({}), ('%s'):format(print))
        end";
    let folder = Folder::with(&[("rules.lua", source)]);
    let run = |seed| {
        let ran = folder
            .run(&format!("run rules.lua --seed {seed} --steps 15 --json"))
            .succeeds();
        ran.out + &ran.error
    };
    assert!((0..4).all(|_| run(5) == run(5)) && run(5) != run(6));
}

#[test]
fn load_stays_inside_the_sandbox_and_on_the_budget() {
    let inside = "print(load('return _ENV == _G, warn')()) print((load('\\27Lua', 'x', 'b')), (load('\\27Lua')))";
    assert_eq!(play(inside).words(), ["true\tnil", "nil\tnil"]);
    assert!(problem_of("load('os.exit()')()").contains("no `os` here"));
    for runaway in [
        "load('while true do end')()",
        "load(('x = 1 '):rep(100000))",
    ] {
        assert!(
            problem_of(runaway).contains("too long"),
            "{}",
            problem_of(runaway)
        );
    }
}

#[test]
fn only_code_switches_the_debug_library_on() {
    let game = play("-- Set this to debug.\nis_on = debug ~= nil");
    assert_eq!(game.variable("is_on"), "false");
    let game = play("said = require('debug').traceback('x')");
    assert_eq!(game.variable("said"), "\"x\"");
}
