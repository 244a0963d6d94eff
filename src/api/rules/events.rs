//! The rules that run when something has happened.

use indoc::indoc;

use crate::api::{DefaultValue, Field, Signature, Type};
use crate::language::message_id;

pub const ON_START: Field = Field {
    name: "on_start",
    takes: Type::Function(&Signature {
        parameters: &[],
        answer: None,
    }),
    preset: DefaultValue::Unset,
    doc: message_id!("doc-rule-on-start"),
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
    doc: message_id!("doc-rule-on-load"),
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
    doc: message_id!("doc-rule-on-step"),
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
    doc: message_id!("doc-rule-on-eat"),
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
    doc: message_id!("doc-rule-on-die"),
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
    doc: message_id!("doc-rule-on-draw"),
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
    doc: message_id!("doc-rule-on-key"),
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
    doc: message_id!("doc-rule-on-click"),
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
    doc: message_id!("doc-rule-on-food"),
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
    doc: message_id!("doc-rule-on-meet"),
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
