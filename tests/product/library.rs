//! The standard library that scripts get answers as Lua's own does, at about its cost.

use crate::faults::printed_by_plain_lua;
use crate::helpers::{Folder, play, problem_of};

#[test]
fn it_prints_what_lua_prints() {
    for source in [
        "local t = { 3, 1, 2 } table.sort(t) table.insert(t, 2, 9)
        print(table.remove(t, 1), table.concat(t, ','), ('a,b'):gsub(',', ';'))",
        "print(('key=42'):match('(%w+)=(%d+)'), ('%5.1f'):format(2), ('ab'):rep(2, '-'), ('hello'):find('l', 1, true))",
        "print(pcall(error, 'x'), select(2, xpcall(error, function(e) return e .. '!' end, 'y')))",
        "for a, b in ('a=1, b=2'):gmatch('(%a)=(%d)') do print(a, b) end",
        "getmetatable('').__mod = function(text, value) return text:format(value) end print('%d!' % 3)",
        "local mt = { __gc = function() end } print(getmetatable(setmetatable({}, mt)) == mt, mt.__gc ~= nil)",
        "print(tostring(setmetatable({}, { __name = 'Box' })):match('^Box: '), ('%d%% %p'):format(1, 2))",
        "local t = setmetatable({}, { __metatable = 1, __pairs = function() return ipairs { 'a' } end })
        for key, value in pairs(t) do print(key, value) end",
        "local step, t = pairs { 'a', 'b' } print(step(t)) print(step(t)) print(step(t, 1))",
        "print(require('math') == math, math.log(8, 2), math.log(1000, 10), math.atan(0), 2 ^ 10, 10 ^ -2)",
        "local t = {} for i = 1, 200000 do t[i] = i * 7919 % 200003 end table.sort(t) print(t[1], t[#t])",
        "local text = '' for i = 1, 30000 do text = text .. 'x' end print(#text)",
    ] {
        let folder = Folder::with(&[("rules.lua", source)]);
        assert_eq!(play(source).words().join("\n") + "\n", printed_by_plain_lua(&folder), "{source}");
    }
}

#[test]
fn keys_go_by_type_and_objects_by_birth() {
    let source = "local older, younger, action = {}, {}, function() end
        local t = { [younger] = 'younger', [older] = 'older', [action] = 'function', [true] = 'true',
          b = 'b', a = 'a', [2] = 2, [1.5] = 1.5, [-1] = -1, [snake] = 'snake' }
        for _, value in pairs(t) do print(value) end";
    assert_eq!(
        play(source).words().join(" "),
        "-1 1.5 2 a b true function older younger snake"
    );
}

#[test]
fn next_walks_in_order_through_deletions_and_nested_walks() {
    let source = "local t, seen = { 7, b = 1, a = 2, [true] = 3, c = 4 }, {}
        for key in next, t do
          for _ in next, t do end
          if key ~= 'a' then t[key] = nil end
          seen[#seen + 1] = tostring(key) .. (next(t) and '' or '!')
        end
        print(table.concat(seen, ' '), next(t))";
    assert_eq!(play(source).words(), ["1 a b c true\ta\t2"]);
}

/// The remembered order of a large table must never show, however keys come and go.
#[test]
fn next_and_pairs_agree_with_a_plain_search_after_any_changes() {
    let source = "local t, checks = {}, 0
        local function expected_after(key)
          for other = key + 1, 300 do if rawget(t, other) then return other end end
        end
        for round = 1, 4000 do
          local key, roll = math.random(300), math.random(12)
          if roll <= 3 then t[key] = true
          elseif roll == 4 then rawset(t, key, true)
          elseif roll == 5 then t[key] = nil
          elseif roll == 6 then t[next(t) or 1] = nil
          elseif roll == 7 and round % 50 == 0 then setmetatable(t, round % 200 == 0 and {} or nil)
          elseif roll == 8 then
            local last = 0
            for found in (round % 2 == 0 and pairs or function() return next, t end)(t) do
              assert(found == expected_after(last))
              last = found
            end
            assert(not expected_after(last))
          else
            assert(next(t) == expected_after(0))
            checks = checks + 1
          end
        end
        print(checks > 1000)";
    assert_eq!(play(source).words(), ["true"]);
}

#[test]
fn large_sets_can_be_drained_and_worked_through() {
    for body in [
        "while next(set) do set[next(set)] = nil count = count + 1 end",
        "repeat for key in pairs(set) do set[key] = nil count = count + 1 break end until not next(set)",
        "while count < 30000 do set[next(set)] = nil count = count + 1 set['j' .. count] = true end",
    ] {
        let source = format!(
            "local set, count = {{}}, 0 for i = 1, 30000 do set['k' .. i] = true end {body} print(count)"
        );
        assert_eq!(play(&source).words(), ["30000"]);
    }
}

#[test]
fn a_weak_table_keeps_everything_and_a_finalizer_never_runs() {
    let source = "local keys, values = setmetatable({}, { __mode = 'k' }), setmetatable({}, { __mode = 'v' })
        for i = 1, 30000 do
          keys[{}], values[i] = i, {}
          setmetatable({}, { __gc = function() print('collected') end })
        end
        local count = 0
        for _ in pairs(keys) do count = count + 1 end
        print(count, #values, getmetatable(keys).__mode)";
    assert_eq!(play(source).words(), ["30000\t30000\tk"]);
}

/// Linux's own library gives another last bit for each of these.
#[test]
fn maths_is_the_same_on_every_platform() {
    let source = "local sums = { 0, 0, 0, 0 }
        for i = 1, 2000 do
          local x = i / 7
          for at, value in ipairs { math.sin(x), math.tan(x), math.log(x, 10), x ^ 0.37 } do
            sums[at] = sums[at] * 31 + string.unpack('i8', string.pack('d', value))
          end
        end
        print(table.concat(sums, ' '))";
    let functions: [fn(f64) -> f64; 4] =
        [libm::sin, libm::tan, libm::log10, |x| libm::pow(x, 0.37)];
    let sums = functions.map(|function| {
        let bits = (1..=2000).map(|i| function(f64::from(i) / 7.0).to_bits() as i64);
        bits.fold(0i64, |sum, bits| sum.wrapping_mul(31).wrapping_add(bits))
            .to_string()
    });
    assert_eq!(play(source).words(), [sums.join(" ")]);
}

#[test]
fn the_same_step_is_always_counted_the_same() {
    let source = "local t = {} function rules.on_step() for i = 1, 300 do t[{ i }] = ('x'):rep(i) end for _ in pairs(t) do end end";
    let work = || play(source).wait(5).0.script().work_done();
    assert_eq!([work(), work(), work()], [work(); 3]);
}

#[test]
fn the_games_own_work_and_drawn_text_are_limited() {
    let huge = "rules.grid = { width = 500, height = 500 }\n";
    let bots = format!(
        "{huge}for i = 1, 63 do rules.rivals['r' .. i] = {{ x = 5 * i, bot = 'careful' }} end"
    );
    assert!(problem_of(&bots).contains("rules.lua:2: Steering the bots takes too long"));
    let searches = format!(
        "{huge}rules.grid.width = 2 function rules.on_step() while true do grid:random_fair() end end"
    );
    assert!(problem_of(&searches).contains("This loop never ends"));
    let texts =
        "function rules.on_draw(draw) for i = 1, 3000 do draw:text(('x'):rep(999), 1, 1) end end";
    assert!(problem_of(texts).contains("Too much text"));
}

#[test]
fn a_rule_can_be_given_a_new_function_at_every_step() {
    let source = "function rules.on_step() for i = 1, 3000 do rules.snake.bot = function() print(game.step + i) end end end";
    assert_eq!(
        play(source).wait(5).words(),
        ["3002", "3003", "3004", "3005"]
    );
}
