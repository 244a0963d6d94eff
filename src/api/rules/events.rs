//! The rules that run when something has happened.

use indoc::indoc;

use crate::api::{Field, Preset, Signature, Type};

pub const ON_START: Field = Field {
    name: "on_start",
    takes: Type::Function(&Signature {
        parameters: &[],
        answer: None,
    }),
    preset: Preset::Unset,
    doc: "Runs once, when a game starts. The snakes and the first food are already on the board.",
    example: indoc! {r#"
        function rules.on_start()
          game:say("Good luck!")
        end
    "#},
};

pub const ON_LOAD: Field = Field {
    name: "on_load",
    takes: Type::Function(&Signature {
        parameters: &[],
        answer: None,
    }),
    preset: Preset::Unset,
    doc: "Runs after `on_start`, and again each time you save. Use it for things that should \
          start afresh.",
    example: indoc! {r#"
        local steps = 0

        function rules.on_load()
          steps = 0
        end

        function rules.on_step()
          steps = steps + 1
          game:show("Steps since the save", steps)
        end
    "#},
};

pub const ON_STEP: Field = Field {
    name: "on_step",
    takes: Type::Function(&Signature {
        parameters: &[],
        answer: None,
    }),
    preset: Preset::Unset,
    doc: "Runs at the end of every step.",
    example: indoc! {"
        -- A point for every step that you survive.
        function rules.on_step()
          snake.score = snake.score + 1
        end
    "},
};

pub const ON_EAT: Field = Field {
    name: "on_eat",
    takes: Type::Function(&Signature {
        parameters: &[("snake", "Snake"), ("food", "Food")],
        answer: None,
    }),
    preset: Preset::Unset,
    doc: "Runs when a snake has eaten. The points are already added.",
    example: indoc! {r#"
        function rules.on_eat(_, food)
          game:say("What a tasty " .. food.name)
        end
    "#},
};

pub const ON_DIE: Field = Field {
    name: "on_die",
    takes: Type::Function(&Signature {
        parameters: &[("snake", "Snake"), ("cause", "string")],
        answer: None,
    }),
    preset: Preset::Unset,
    doc: "Runs when a snake dies. The cause is `\"wall\"`, `\"self\"`, `\"snake\"`, the name of a \
          tile, or the word that you gave to `snake:kill`.",
    example: indoc! {r#"
        function rules.on_die(snake, cause)
          if cause == "wall" then snake:respawn() end
        end
    "#},
};

pub const ON_DRAW: Field = Field {
    name: "on_draw",
    takes: Type::Function(&Signature {
        parameters: &[("draw", "Pen")],
        answer: None,
    }),
    preset: Preset::Unset,
    doc: "Runs after every step and every save. What you draw stays until the next time.",
    example: indoc! {r#"
        function rules.on_draw(draw)
          draw:text("Home", 10, 2, "gold")
        end
    "#},
};
