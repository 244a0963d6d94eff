//! A creature, as scripts see it.

use crate::language::message_id;
use indoc::indoc;

use super::{CELL, Class, Method, Property};

pub static CREATURE: Class = Class {
    name: "Creature",
    variable: "creature",
    is_global: false,
    noun: message_id!("noun-creature"),
    doc: "One creature. You get them from `game.creatures`, `game:add_creature` and `rules.on_meet`.",
    fields: &[
        Property {
            name: "name",
            kind: "string",
            can_be_set: false,
            doc: "The name of its kind in `rules.creatures`.",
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
            doc: "Its column.",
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
            doc: "Its row.",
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
            doc: "The way that it faces. One that moves `\"straight\"` goes this way. It can be a \
                  slant, such as `\"down-left\"`.",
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
            doc: "Its own colour. It is `nil` while the creature has the colour of its kind.",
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
            doc: "An emoji, a picture or pixel art to show it as. `nil` gives it the image of its \
                  kind again.",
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
            doc: "How many cells wide it is. It is met on all that it covers. `nil` gives it the \
                  size of its kind again.",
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
            doc: "How many steps ago it appeared.",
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
            doc: "It is `false` once the creature has gone.",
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
            doc: "Always `\"creature\"`. In `rules.on_meet`, it tells you what was met.",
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
            doc: "A table for your own values about this creature.",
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
            doc: "Puts it on another cell of the board, and says whether it could. It meets \
                  nothing by that.",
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
            doc: "Takes it off the board.",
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
