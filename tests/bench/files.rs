//! Files near the size limit, in the shapes that a search for advice could be slow on.

use moonsnake::limits::FILE_BYTES;

use crate::milliseconds;
use crate::session::Bench;

/// As many numbered pieces as a file can hold.
fn repeated(piece: impl Fn(usize) -> String) -> String {
    let mut text = String::new();
    let mut number = 0;
    while text.len() < FILE_BYTES - 1000 {
        text += &piece(number);
        number += 1;
    }
    text
}

pub fn measure() {
    let in_hook = |body: String| format!("function rules.on_eat(snake, food)\n{body}\nend");
    let shapes = [
        (
            "one line with a slip",
            format!("t = {{ {} 2 3 }}", repeated(|_| "1, ".into())),
        ),
        (
            "one line of statements with a slip",
            repeated(|number| format!("a = 'x{number}' ")) + "'",
        ),
        (
            "comparisons",
            in_hook(repeated(|number| {
                format!("if food.name == 'z{number}' then print(1) end\n")
            })),
        ),
        (
            "globals",
            repeated(|number| format!("g{number} = {number}\n")),
        ),
        (
            "globals with no value",
            in_hook(repeated(|number| format!("print(g{number})\n"))),
        ),
        (
            "functions",
            repeated(|number| format!("function f{number}(a) return a end\n")),
        ),
        (
            "functions on one line",
            repeated(|number| format!("function f{number}(a) return a end ")),
        ),
        (
            "keys",
            format!(
                "t = {{\n{}}}",
                repeated(|number| format!("k{number} = {{ a = 1 }},\n"))
            ),
        ),
        (
            "a block left open",
            in_hook(repeated(|_| "if snake then print(1) end\n".into()) + "if snake then"),
        ),
    ];
    for (name, source) in shapes {
        let time = milliseconds(|| drop(Bench::playing(&source, None)));
        println!("{name}: {time:.0} ms");
    }
}
