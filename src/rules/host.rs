//! What Rust keeps for one script, and what that script's calls into Rust can reach.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;
use std::sync::{Arc, LazyLock};

use mlua::{
    AnyUserData, ErrorContext, FromLuaMulti, Function, IntoLuaMulti, Lua, LuaString, Table,
};

use super::advice::Trace;
use super::book::Book;
use super::check::{self, mistake, mistake_at};
use super::primitives::Handle;
use super::proxy::Proxy;
use super::sandbox::{self, Sandbox, chunk_name};
use super::schema::Signature;
use super::settings;
use super::value::{Definition, Key, Value, spelled};
use crate::game::{Edition, Event, Id, Random, Settings, Stream, World};
use crate::limits;
use crate::source::tokens::Code;
use crate::source::{SourceFile, Version};

/// The first player's snake is the first thing to be given an id.
const FIRST_SNAKE: Id = 1;

static PLAIN_GAME: LazyLock<Arc<Settings>> = LazyLock::new(|| {
    Arc::new(settings::build(Book::new().values()).expect("the defaults fit each other"))
});

pub struct Host {
    pub sandbox: Sandbox,
    pub globals: Table,
    pub book: RefCell<Book>,
    /// While the files load, an empty board that only collects what they print.
    pub world: RefCell<World>,
    /// Grows as `require` finds files.
    pub version: RefCell<Arc<Version>>,
    /// The names that `require` was asked for.
    pub asked: RefCell<Vec<String>>,
    /// One handle for each snake and food, so that scripts can compare them and use them as keys.
    pub handles: RefCell<BTreeMap<Id, AnyUserData>>,
    pub speed_is_known: Cell<bool>,
    /// The score for which formulas last gave the speed, until any other Lua runs.
    pub speed_holds_for: Cell<Option<i64>>,
    /// What each file returned, by its name.
    modules: RefCell<HashMap<String, mlua::Value>>,
    functions: RefCell<Vec<Kept>>,
    is_playing: Cell<bool>,
    loading_random: RefCell<Random>,
}

struct Kept {
    function: Function,
    definition: Definition,
    has_run: bool,
}

impl Host {
    pub fn new(version: Arc<Version>, seed: u64) -> mlua::Result<Rc<Self>> {
        let sandbox = Sandbox::take();
        let host = Rc::new(Self {
            globals: sandbox.fresh_globals()?,
            sandbox,
            book: RefCell::new(Book::new()),
            world: RefCell::new(World::new(PLAIN_GAME.clone(), seed, Edition::Current)),
            version: RefCell::new(version),
            asked: RefCell::default(),
            handles: RefCell::default(),
            speed_is_known: Cell::new(false),
            speed_holds_for: Cell::new(None),
            modules: RefCell::default(),
            functions: RefCell::default(),
            is_playing: Cell::new(false),
            loading_random: RefCell::new(Random::new(seed, Stream::Loading)),
        });
        host.book
            .borrow_mut()
            .write(&["title".into()], Some(host.default_title()));
        host.globals.raw_set("rules", Proxy::root())?;
        host.globals.raw_set("game", Handle::Game)?;
        host.globals.raw_set("grid", Handle::Grid)?;
        host.globals
            .raw_set("snake", host.handle(Handle::Snake(FIRST_SNAKE))?)?;
        host.lua().set_app_data(host.clone());
        Ok(host)
    }

    pub fn of(lua: &Lua) -> Rc<Self> {
        lua.app_data_ref::<Rc<Self>>()
            .expect("only a script with a host runs")
            .clone()
    }

    /// The state and the host hold each other, so one of them must let go.
    pub fn release(&self) {
        self.lua().remove_app_data::<Rc<Self>>();
        self.sandbox.clone().give_back();
    }

    pub fn lua(&self) -> &Lua {
        &self.sandbox.lua
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing.get()
    }

    /// Ends loading: from here on the primitives work, on this world.
    pub fn play_in(&self, mut world: World) {
        world.events = std::mem::take(&mut self.world.borrow_mut().events);
        self.world.replace(world);
        self.is_playing.set(true);
    }

    pub fn default_title(&self) -> Value {
        let version = self.version.borrow();
        Value::Text(
            version
                .main
                .name
                .rsplit('/')
                .next()
                .unwrap_or_default()
                .into(),
        )
    }

    pub fn with_random<T>(&self, draw: impl FnOnce(&mut Random) -> T) -> T {
        if self.is_playing() {
            draw(&mut self.world.borrow_mut().script_random)
        } else {
            draw(&mut self.loading_random.borrow_mut())
        }
    }

    pub fn print(&self, line: &LuaString) -> mlua::Result<()> {
        sandbox::charge_printing(line.as_bytes().len() + 1)?;
        self.world
            .borrow_mut()
            .events
            .push(Event::Printed(line.to_string_lossy()));
        Ok(())
    }

    pub fn require(&self, name: &mlua::Value) -> mlua::Result<mlua::Value> {
        if self.is_playing() {
            return Err(mistake(
                "`require` only works while the file loads. Move it to the top of the file.",
            ));
        }
        let name =
            check::text(name).map_err(|it| mistake(format!("The name after `require` {it}")))?;
        self.require_named(&name)
    }

    pub fn require_named(&self, name: &str) -> mlua::Result<mlua::Value> {
        if self.version.borrow().muted.contains(name) {
            return Ok(mlua::Value::Boolean(true));
        }
        if !self.asked.borrow().iter().any(|it| it == name) {
            if self.asked.borrow().len() == limits::FILES {
                return Err(mistake(format!(
                    "There are too many files: the limit is {}.",
                    limits::FILES
                )));
            }
            self.asked.borrow_mut().push(name.into());
        }
        let known = self.version.borrow().required.get(name).cloned();
        let file = known.unwrap_or_else(|| {
            let found = self.version.borrow().find(name);
            Arc::make_mut(&mut self.version.borrow_mut())
                .required
                .insert(name.into(), found.clone());
            found
        });
        self.run_file(&*file.ok_or_else(|| {
            mistake(super::advice::modules::missing(
                name,
                &self.version.borrow().why_missing(name),
            ))
        })?)
    }

    /// Runs it unless it has been run, or is running now.
    pub fn run_file(&self, file: &SourceFile) -> mlua::Result<mlua::Value> {
        if let Some(module) = self.modules.borrow().get(&file.name) {
            return Ok(module.clone());
        }
        let chunk = super::advice::compile(self, file).map_err(mlua::Error::external)?;
        self.modules
            .borrow_mut()
            .insert(file.name.clone(), mlua::Value::Boolean(true));
        let module: Option<mlua::Value> = chunk.call(()).with_context(|_| Trace::frame(file, 1))?;
        let module = module.unwrap_or(mlua::Value::Boolean(true));
        self.modules
            .borrow_mut()
            .insert(file.name.clone(), module.clone());
        Ok(module)
    }

    /// Whether the files hold a `[1] =`. If not, a table with the key 1 was written as a list.
    pub fn spells_out_keys(&self) -> bool {
        self.version.borrow().files().any(|file| {
            let code = Code::of(&file.text);
            let is_key = |at| code.at(at).text == "]" && code.at(at + 1).text == "=";
            (0..code.0.len())
                .any(|at| is_key(at) && code.before(at, 1).text.parse().unwrap_or(1) == 1)
        })
    }

    pub fn define(
        &self,
        path: &[Key],
        signature: &Signature,
        function: &Function,
    ) -> mlua::Result<Definition> {
        let mut functions = self.functions.borrow_mut();
        let refuse =
            |complaint: &str| Err(mistake_at(path, format!("`{}` {complaint}", spelled(path))));
        if self.is_playing() {
            // A function that the files gave can be put back, as when a whole table is restored.
            let known = functions.iter().find(|kept| kept.function == *function);
            return match known.filter(|_| path.len() > 1) {
                Some(kept) => Ok(kept.definition.clone()),
                None => refuse(
                    "cannot be given a function during the game. Move this outside the function around it, or look for a missing `end` above.",
                ),
            };
        }
        if functions.len() == limits::FUNCTIONS {
            return refuse(&format!(
                "is one function too many: the limit is {}.",
                limits::FUNCTIONS
            ));
        }
        let (info, version) = (function.info(), self.version.borrow());
        let source = info
            .source
            .as_deref()
            .and_then(|source| source.strip_prefix('='));
        let file = version
            .files()
            .find(|file| Some(&*chunk_name(file)) == source);
        let line = |line: Option<usize>| file.and(line).unwrap_or(0);
        let definition = Definition {
            slot: functions.len(),
            file: file.unwrap_or(&version.main).clone(),
            line: line(info.line_defined),
            last_line: line(info.last_line_defined),
        };
        let never_answers = definition.outline().map(|it| it.has_return).max() == Some(false);
        if signature.answer.is_some() && never_answers {
            let sentence = format!(
                "`{}` must give an answer, but it has no `return` in it.",
                spelled(path)
            );
            return Err(definition.mistake(sentence));
        }
        functions.push(Kept {
            function: function.clone(),
            definition: definition.clone(),
            has_run: false,
        });
        Ok(definition)
    }

    pub fn function(&self, definition: &Definition) -> Function {
        self.functions.borrow()[definition.slot].function.clone()
    }

    pub fn call<R: FromLuaMulti>(
        &self,
        slot: usize,
        arguments: impl IntoLuaMulti,
    ) -> mlua::Result<R> {
        let function = {
            let kept = &mut self.functions.borrow_mut()[slot];
            kept.has_run = true;
            kept.function.clone()
        };
        let result = function.call(arguments);
        self.speed_holds_for.set(None);
        // Some errors carry no line of their own, and then the function's first line must do.
        result.with_context(|_| {
            let definition = self.definition(slot);
            Trace::frame(&definition.file, definition.line)
        })
    }

    pub fn definition(&self, slot: usize) -> Definition {
        self.functions.borrow()[slot].definition.clone()
    }

    /// The functions that have run since this was last asked.
    pub fn take_runs(&self) -> Vec<Definition> {
        let mut functions = self.functions.borrow_mut();
        let runs = functions
            .iter_mut()
            .filter_map(|it| std::mem::take(&mut it.has_run).then_some(&it.definition));
        runs.cloned().collect()
    }
}
