//! The rules that run when something has happened.

use indoc::indoc;

use crate::api::{DefaultValue, Field, Signature, Type};

pub const ON_START: Field = Field {
    name: "on_start",
    takes: Type::Function(&Signature {
        parameters: &[],
        answer: None,
    }),
    preset: DefaultValue::Unset,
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
    preset: DefaultValue::Unset,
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
    preset: DefaultValue::Unset,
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
    preset: DefaultValue::Unset,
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
    preset: DefaultValue::Unset,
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
    preset: DefaultValue::Unset,
    doc: "Runs after every step and every save. What you draw stays until the next time.",
    example: indoc! {r#"
        function rules.on_draw(draw)
          draw:text("Home", 10, 2, "gold")
        end
    "#},
};

pub const ON_KEY: Field = Field {
    name: "on_key",
    takes: Type::Function(&Signature {
        parameters: &[("snake", "Snake"), ("key", "string")],
        answer: None,
    }),
    preset: DefaultValue::Unset,
    doc: "Runs as a step begins, once for each key that was pressed. The key is a name from \
          `rules.keys`, or `\"up\"`, `\"down\"`, `\"left\"` or `\"right\"`.",
    example: indoc! {"
        -- Every press costs a point.
        function rules.on_key(snake)
          snake.score = snake.score - 1
        end
    "},
};

pub const ON_CLICK: Field = Field {
    name: "on_click",
    takes: Type::Function(&Signature {
        parameters: &[("x", "integer"), ("y", "integer")],
        answer: None,
    }),
    preset: DefaultValue::Unset,
    doc: "Runs as a step begins, once for each cell that was clicked or tapped.",
    example: indoc! {r#"
        function rules.on_click(x, y)
          game:add_food("apple", x, y)
        end
    "#},
};

pub const ON_FOOD: Field = Field {
    name: "on_food",
    takes: Type::Function(&Signature {
        parameters: &[("food", "Food")],
        answer: None,
    }),
    preset: DefaultValue::Unset,
    doc: "Runs for each new food. You can give the food its own `label`, `color`, `image` or \
          `points`.",
    example: indoc! {"
        function rules.on_food(food)
          food.points = math.random(9)
          food.label = food.points
        end
    "},
};

pub const ON_MEET: Field = Field {
    name: "on_meet",
    takes: Type::Function(&Signature {
        parameters: &[("creature", "Creature"), ("other", "Snake|Food|Creature")],
        answer: None,
    }),
    preset: DefaultValue::Unset,
    doc: "Runs when a creature comes to the same cell as a snake, a food or another creature. \
          `other.is` says which. A deadly creature kills a head just after this, unless you \
          remove it here.",
    example: indoc! {r#"
        rules.creatures.mouse = { image = "🐭", move = "flee", pace = 0.5, count = 3 }

        function rules.on_meet(mouse, other)
          if other.is == "snake" then
            mouse:remove()
            game:say("Caught one!")
          end
        end
    "#},
};
