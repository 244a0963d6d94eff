//! What a script holds when it holds a primitive.

use mlua::{AnyUserData, MetaMethod, UserData, UserDataMethods, Value as Lua};

use super::{CLASSES, Call, Class, Pen};
use crate::game::{Food, Hit, Id};
use crate::rules::check::{described, mistake};
use crate::rules::host::Host;
use crate::rules::schema::RULES;
use crate::rules::schema::Type;

#[derive(Clone)]
pub enum Handle {
    Game,
    Grid,
    Snake(Id),
    /// As it was last seen, which is what a script reads once it has left the board.
    Food(Food),
    /// With the other snake in it.
    Hit(Hit, Option<Id>),
    Pen(Pen),
}

impl Handle {
    pub fn of(value: &Lua) -> Option<Self> {
        Some(value.as_userdata()?.borrow::<Self>().ok()?.clone())
    }

    /// The position of its class in [`CLASSES`].
    pub(super) fn position(&self) -> usize {
        match self {
            Self::Game => 0,
            Self::Grid => 1,
            Self::Snake(_) => 2,
            Self::Food(_) => 3,
            Self::Hit(..) => 4,
            Self::Pen(_) => 5,
        }
    }

    pub fn class(&self) -> &'static Class {
        CLASSES[self.position()]
    }

    pub fn id(&self) -> Option<Id> {
        match self {
            Self::Snake(id) | Self::Food(Food { id, .. }) => Some(*id),
            _ => None,
        }
    }

    pub fn label(&self) -> String {
        match self {
            Self::Snake(id) => format!("snake {id}"),
            Self::Food(food) => format!("{} {}", food.kind.name, food.id),
            other => other.class().variable.into(),
        }
    }
}

pub fn class_of(value: &Lua) -> Option<&'static Class> {
    Some(Handle::of(value)?.class())
}

pub fn id_of(value: &Lua) -> Option<Id> {
    Handle::of(value)?.id()
}

impl Host {
    pub fn handle(&self, handle: Handle) -> mlua::Result<AnyUserData> {
        let Some(id) = handle.id() else {
            return self.lua().create_userdata(handle);
        };
        let known = self.handles.borrow().get(&id).cloned();
        match known {
            Some(known) => {
                *known.borrow_mut()? = handle;
                Ok(known)
            }
            None => {
                let new = self.lua().create_userdata(handle)?;
                self.handles.borrow_mut().insert(id, new.clone());
                Ok(new)
            }
        }
    }

    pub fn snake(&self, index: usize) -> mlua::Result<AnyUserData> {
        let id = self.world.borrow().snakes[index].id;
        self.handle(Handle::Snake(id))
    }

    /// A script that still holds one keeps it, but none can come by it any more.
    pub fn forget_gone_foods(&self) {
        let (world, mut handles) = (self.world.borrow(), self.handles.borrow_mut());
        if handles.len() > world.foods.len() + world.snakes.len() {
            handles.retain(|&id, _| {
                world
                    .food_index(id)
                    .or_else(|| world.snake_index(id))
                    .is_some()
            });
        }
    }
}

/// There is no board while the files load.
pub(super) fn check_playing(host: &Host, class: &Class, member: &str) -> mlua::Result<()> {
    if host.is_playing() {
        return Ok(());
    }
    let owner = class.variable;
    let is_rule = matches!(RULES.field(owner).map(|it| it.takes), Some(Type::Record(it)) if it.field(member).is_some());
    let rule = if is_rule {
        format!("Write `rules.{owner}.{member}`, or put")
    } else {
        "Put".into()
    };
    Err(mistake(format!(
        "`{owner}` can only be used while the game runs, and this line runs before it starts. {rule} it inside a function such as `rules.on_step` or `rules.on_start`."
    )))
}

fn read(host: &Host, object: &AnyUserData, key: &Lua) -> mlua::Result<Lua> {
    let this = object.borrow::<Handle>()?.clone();
    let class = this.class();
    let name = member_name(class, key)?.as_bytes();
    if !host.is_playing() {
        check_playing(host, class, &String::from_utf8_lossy(&name))?;
    }
    if let Some(field) = class.field(&name) {
        return (field.read)(&Call::of_field(host, object, this, field, &[]));
    }
    let method = host.sandbox.methods.get(&this, key)?;
    method.ok_or_else(|| mistake(class.unknown_member(&String::from_utf8_lossy(&name), false)))
}

fn write(host: &Host, object: &AnyUserData, key: &Lua, value: Lua) -> mlua::Result<()> {
    let this = object.borrow::<Handle>()?.clone();
    let class = this.class();
    let name = member_name(class, key)?.to_string_lossy();
    check_playing(host, class, &name)?;
    match class
        .field(name.as_bytes())
        .and_then(|field| Some((field, field.write?)))
    {
        Some((field, write)) => write(&Call::of_field(host, object, this, field, &[value])),
        None if class.names().any(|it| it == name) => Err(mistake(class.read_only(&name))),
        None => Err(mistake(class.unknown_member(&name, true))),
    }
}

fn member_name<'a>(class: &Class, key: &'a Lua) -> mlua::Result<&'a mlua::LuaString> {
    key.as_string()
        .ok_or_else(|| not_a_list(class, &format!("it has nothing under {}", described(key))))
}

fn not_a_list(class: &Class, complaint: &str) -> mlua::Error {
    let advice = match class.variable {
        "snake" => " Use `snake.cells` for its cells, or `snake.length`.",
        "grid" => " Use `grid:is_free(x, y)` or `grid:get(x, y)`.",
        _ => "",
    };
    mistake(format!(
        "`{}` is not a list, so {complaint}.{advice}",
        class.variable
    ))
}

impl UserData for Handle {
    fn add_methods<M: UserDataMethods<Self>>(methods: &mut M) {
        methods.add_meta_function(
            MetaMethod::Index,
            |lua, (object, key): (AnyUserData, Lua)| read(&Host::of(lua), &object, &key),
        );
        methods.add_meta_function(
            MetaMethod::NewIndex,
            |lua, (object, key, value): (AnyUserData, Lua, Lua)| {
                write(&Host::of(lua), &object, &key, value)
            },
        );
        methods.add_meta_method(MetaMethod::Len, |_, this, ()| {
            Err::<(), _>(not_a_list(this.class(), "`#` cannot count it"))
        });
        methods.add_meta_method(MetaMethod::ToString, |_, this, ()| Ok(this.label()));
    }
}
