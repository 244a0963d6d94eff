//! A creature, as scripts see it.

use crate::language::message_id;
use indoc::indoc;

use super::{CELL, Class, Method, Property};

pub static CREATURE: Class = Class {
    name: "Creature",
    variable: "creature",
    is_global: false,
    noun: message_id!("noun-creature"),
    doc: message_id!("doc-creature"),
    fields: &[
        Property {
            name: "name",
            kind: "string",
            can_be_set: false,
            doc: message_id!("doc-creature-name"),
            example: indoc! {r#"
                rules.creatures.bee = { image = "🐝", count = 3 }

                function rules.on_step()
                  for _, bee in ipairs(game.creatures) do
                    game:show("Look out for a", bee.name)
                  end
                end
            "#},
        },
        Property {
            name: "x",
            kind: "integer",
            can_be_set: false,
            doc: message_id!("doc-creature-x"),
            example: indoc! {r#"
                rules.creatures.bee = { image = "🐝", count = 3 }

                function rules.on_step()
                  for _, bee in ipairs(game.creatures) do
                    if bee.x == 1 then bee:remove() end
                  end
                end
            "#},
        },
        Property {
            name: "y",
            kind: "integer",
            can_be_set: false,
            doc: message_id!("doc-creature-y"),
            example: indoc! {r#"
                rules.creatures.bee = { image = "🐝", count = 3 }

                function rules.on_step()
                  for _, bee in ipairs(game.creatures) do
                    if bee.y == 1 then bee:remove() end
                  end
                end
            "#},
        },
        Property {
            name: "direction",
            kind: "Heading",
            can_be_set: true,
            doc: message_id!("doc-creature-direction"),
            example: indoc! {r#"
                rules.creatures.bee = { image = "🐝", count = 3 }

                function rules.on_step()
                  for _, bee in ipairs(game.creatures) do
                    bee.direction = snake.direction
                  end
                end
            "#},
        },
        Property {
            name: "color",
            kind: "string?",
            can_be_set: true,
            doc: message_id!("doc-creature-color"),
            example: indoc! {r#"
                rules.creatures.blob = { count = 3 }

                function rules.on_meet(blob)
                  blob.color = "gold"
                end
            "#},
        },
        Property {
            name: "image",
            kind: "string?",
            can_be_set: true,
            doc: message_id!("doc-creature-image"),
            example: indoc! {r#"
                rules.creatures.cat = { image = "🐱", count = 3 }

                function rules.on_meet(cat)
                  cat.image = "🙀"
                end
            "#},
        },
        Property {
            name: "size",
            kind: "number",
            can_be_set: true,
            doc: message_id!("doc-creature-size"),
            example: indoc! {r#"
                rules.creatures.blob = { count = 3 }

                function rules.on_meet(blob)
                  blob.size = math.min(blob.size + 0.5, 5)
                end
            "#},
        },
        Property {
            name: "age",
            kind: "integer",
            can_be_set: false,
            doc: message_id!("doc-creature-age"),
            example: indoc! {r#"
                rules.creatures.bee = { image = "🐝", count = 3 }

                function rules.on_step()
                  for _, bee in ipairs(game.creatures) do
                    if bee.age == 50 then game:add_food() end
                  end
                end
            "#},
        },
        Property {
            name: "on_board",
            kind: "boolean",
            can_be_set: false,
            doc: message_id!("doc-creature-on-board"),
            example: indoc! {r#"
                rules.creatures.rocket = { image = "🚀", move = "straight" }
                local rocket

                function rules.on_step()
                  if not (rocket and rocket.on_board) then rocket = game:add_creature("rocket", 1, 2) end
                end
            "#},
        },
        Property {
            name: "is",
            kind: "string",
            can_be_set: false,
            doc: message_id!("doc-creature-is"),
            example: indoc! {r#"
                rules.creatures.bee = { image = "🐝", count = 5 }

                function rules.on_meet(bee, other)
                  if other.is == "creature" then bee:remove() end
                end
            "#},
        },
        Property {
            name: "data",
            kind: "table",
            can_be_set: false,
            doc: message_id!("doc-creature-data"),
            example: indoc! {r#"
                rules.creatures.bee = { image = "🐝", count = 3 }

                function rules.on_step()
                  for _, bee in ipairs(game.creatures) do
                    bee.data.honey = (bee.data.honey or 0) + 1
                  end
                end
            "#},
        },
    ],
    methods: &[
        Method {
            name: "move",
            parameters: CELL,
            returns: "boolean",
            doc: message_id!("doc-creature-move"),
            example: indoc! {r#"
                rules.creatures.bee = { image = "🐝", count = 3 }

                function rules.on_step()
                  for _, bee in ipairs(game.creatures) do
                    if bee.age % 20 == 0 then bee:move(10, 1) end
                  end
                end
            "#},
        },
        Method {
            name: "remove",
            parameters: &[],
            returns: "",
            doc: message_id!("doc-creature-remove"),
            example: indoc! {r#"
                rules.creatures.bee = { image = "🐝", count = 3 }

                function rules.on_step()
                  for _, bee in ipairs(game.creatures) do
                    if bee.age > 30 then bee:remove() end
                  end
                end
            "#},
        },
    ],
};
