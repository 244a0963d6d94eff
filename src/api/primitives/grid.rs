//! `grid`: questions about cells, and the tiles on them.

use crate::language::message_id;
use indoc::indoc;

use super::{CELL, Class, Method, Property};

pub static GRID: Class = Class {
    name: "Grid",
    variable: "grid",
    is_global: true,
    noun: message_id!("noun-grid"),
    doc: message_id!("doc-grid"),
    fields: &[
        Property {
            name: "width",
            kind: "integer",
            can_be_set: false,
            doc: message_id!("doc-grid-width"),
            example: indoc! {r#"
                function rules.on_start()
                  for x = 1, grid.width do grid:set(x, 1, "wall") end
                end
            "#},
        },
        Property {
            name: "height",
            kind: "integer",
            can_be_set: false,
            doc: message_id!("doc-grid-height"),
            example: indoc! {r#"
                function rules.on_start()
                  for y = 1, grid.height do grid:set(20, y, "wall") end
                end
            "#},
        },
    ],
    methods: &[
        Method {
            name: "is_free",
            parameters: CELL,
            returns: "boolean",
            doc: message_id!("doc-grid-is-free"),
            example: indoc! {r#"
                function rules.on_eat()
                  if grid:is_free(1, 1) then game:add_food("apple", 1, 1) end
                end
            "#},
        },
        Method {
            name: "is_safe",
            parameters: CELL,
            returns: "boolean",
            doc: message_id!("doc-grid-is-safe"),
            example: indoc! {r#"
                function rules.on_step()
                  if not grid:is_safe(snake.x + 1, snake.y) then
                    game:say("Danger to the east!")
                  end
                end
            "#},
        },
        Method {
            name: "near_head",
            parameters: CELL,
            returns: "boolean",
            doc: message_id!("doc-grid-near-head"),
            example: indoc! {r#"
                function rules.on_eat()
                  if not grid:near_head(10, 10) then grid:set(10, 10, "wall") end
                end
            "#},
        },
        Method {
            name: "random_free",
            parameters: &[],
            returns: "integer?, integer?",
            doc: message_id!("doc-grid-random-free"),
            example: indoc! {r#"
                function rules.on_eat()
                  local x, y = grid:random_free()
                  if x and y then game:add_food("apple", x, y) end
                end
            "#},
        },
        Method {
            name: "random_fair",
            parameters: &[],
            returns: "integer?, integer?",
            doc: message_id!("doc-grid-random-fair"),
            example: indoc! {r#"
                function rules.on_eat()
                  local x, y = grid:random_fair()
                  if x and y then grid:set(x, y, "wall") end
                end
            "#},
        },
        Method {
            name: "neighbor",
            parameters: &[("x", "integer"), ("y", "integer"), ("direction", "Heading")],
            returns: "integer?, integer?",
            doc: message_id!("doc-grid-neighbor"),
            example: indoc! {r#"
                function rules.on_draw(draw)
                  local x, y = grid:neighbor(snake.x, snake.y, snake.direction)
                  if x and y then draw:shape("circle", x, y, "white", 0.3) end
                end
            "#},
        },
        Method {
            name: "food_at",
            parameters: CELL,
            returns: "Food?",
            doc: message_id!("doc-grid-food-at"),
            example: indoc! {r#"
                function rules.on_step()
                  if grid:food_at(snake.x, snake.y - 1) then game:say("Look up!") end
                end
            "#},
        },
        Method {
            name: "creature_at",
            parameters: &[("x", "integer"), ("y", "integer")],
            returns: "Creature?",
            doc: message_id!("doc-grid-creature-at"),
            example: indoc! {r#"
                rules.creatures.bee = { image = "🐝", count = 5 }

                function rules.on_step()
                  if grid:creature_at(10, 10) then game:say("A bee in the middle!") end
                end
            "#},
        },
        Method {
            name: "get",
            parameters: CELL,
            returns: "string?",
            doc: message_id!("doc-grid-get"),
            example: indoc! {r#"
                rules.tiles.gold = { solid = false, color = "gold" }

                function rules.on_start()
                  grid:set(10, 10, "gold")
                end

                function rules.on_step()
                  if grid:get(snake.x, snake.y) == "gold" then game:say("Gold!") end
                end
            "#},
        },
        Method {
            name: "set",
            parameters: &[("x", "integer"), ("y", "integer"), ("name", "string?")],
            returns: "",
            doc: message_id!("doc-grid-set"),
            example: indoc! {r#"
                function rules.on_start()
                  grid:set(10, 3, "wall")
                end
            "#},
        },
        Method {
            name: "find",
            parameters: &[("name", "string")],
            returns: "{ x: integer, y: integer, age: integer }[]",
            doc: message_id!("doc-grid-find"),
            example: indoc! {r#"
                function rules.on_eat(snake)
                  grid:set(snake.x, snake.y, "wall")
                  game:show("Walls", #grid:find("wall"))
                end
            "#},
        },
    ],
};
