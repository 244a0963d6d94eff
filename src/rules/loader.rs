//! Runs a version's files, and answers `require`.

use std::cell::{OnceCell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::sync::Arc;

use mlua::{ErrorContext, Function, Table, Value};

use super::probed_files::ProbedFiles;
use super::trace::{self, ErrorTrace};
use crate::advice::{self, Limit, ScriptError};
use crate::limits;
use crate::live_lua::{FileRole, Sandbox, chunk_name};
use crate::problem::Problem;
use crate::source::Code;
use crate::source::tokens::Token;
use crate::source::{GuestBot, SourceFile, Version};

/// `require` gives these as they are, as Lua's own does.
const LIBRARIES: &[&str] = &[
    "coroutine",
    "debug",
    "io",
    "math",
    "os",
    "package",
    "string",
    "table",
    "utf8",
];

/// Runs one script's files, answers its `require`, and remembers what each file returned.
pub struct Loader {
    sandbox: Rc<Sandbox>,
    globals: Table,
    /// The script's files, to which `require` adds those that it finds.
    version: RefCell<Arc<Version>>,
    /// The names that `require` was asked for.
    asked: RefCell<BTreeSet<String>>,
    /// What each file returned, by its name.
    modules: RefCell<BTreeMap<String, Value>>,
    /// Earlier texts, in which play made functions that are still about. The keys are Lua's names
    /// for them.
    old_files: RefCell<BTreeMap<String, Arc<SourceFile>>>,
    /// If this is set, each file runs with probes in it.
    pub probed_files: OnceCell<Rc<ProbedFiles>>,
}

impl Loader {
    pub fn new(sandbox: Rc<Sandbox>, globals: Table, version: Arc<Version>) -> Self {
        Self {
            sandbox,
            globals,
            version: RefCell::new(version),
            asked: RefCell::default(),
            modules: RefCell::default(),
            old_files: RefCell::default(),
            probed_files: OnceCell::new(),
        }
    }

    pub fn version(&self) -> Arc<Version> {
        self.version.borrow().clone()
    }

    /// Runs the main file, and then the mods that were added to it.
    pub fn run_files(&self) -> mlua::Result<()> {
        let version = self.version();
        self.run(&version.main, None)?;
        for name in &version.added {
            self.require(name)?;
        }
        let asked = self.asked.borrow();
        let mut version = self.version.borrow_mut();
        if version.required.len() > asked.len() {
            Arc::make_mut(&mut version)
                .required
                .retain(|name, _| asked.contains(name));
        }
        Ok(())
    }

    /// Puts the bots in the version, with the files that each has required.
    pub fn note_bots(&self, bots: Vec<GuestBot>) {
        if self.version.borrow().bots != bots {
            Arc::make_mut(&mut self.version.borrow_mut()).bots = bots;
        }
    }

    pub fn require(&self, name: &str) -> mlua::Result<Value> {
        if let Some(module) = self.loaded(name)? {
            return Ok(module);
        }
        if self.asked.borrow().len() == limits::FILES && !self.asked.borrow().contains(name) {
            return Err(ScriptError::TooMany(Limit::Files).into());
        }
        self.asked.borrow_mut().insert(name.into());
        match self.find(name) {
            Some(file) => self.run(&file, Some(name)),
            None if LIBRARIES.contains(&name) => {
                if name == "debug" {
                    self.sandbox.offer_debug()?;
                }
                self.globals.raw_get(name)
            }
            None => {
                let reason = self.version.borrow().why_missing(name);
                Err(ScriptError::NoModule {
                    name: name.into(),
                    reason,
                }
                .into())
            }
        }
    }

    /// What `require` has given for this name before.
    pub fn loaded(&self, name: &str) -> mlua::Result<Option<Value>> {
        let version = self.version.borrow();
        if version.muted.contains(name) {
            return Ok(Some(Value::Boolean(true)));
        }
        if !self.asked.borrow().contains(name) {
            return Ok(None);
        }
        match version.required.get(name) {
            Some(Some(file)) => Ok(self.modules.borrow().get(&file.name).cloned()),
            _ if LIBRARIES.contains(&name) => self.globals.raw_get(name),
            _ => Ok(None),
        }
    }

    fn find(&self, name: &str) -> Option<Arc<SourceFile>> {
        let mut version = self.version.borrow_mut();
        if let Some(known) = version.required.get(name) {
            return known.clone();
        }
        let found = version.find(name);
        Arc::make_mut(&mut version)
            .required
            .insert(name.into(), found.clone());
        found
    }

    /// Runs a file, unless it has been run or is running now.
    fn run(&self, file: &Arc<SourceFile>, module_name: Option<&str>) -> mlua::Result<Value> {
        if let Some(module) = self.modules.borrow().get(&file.name) {
            return Ok(module.clone());
        }
        if uses_debug_library(&file.text) {
            self.sandbox.offer_debug()?;
        }
        let chunk = self.compile(file)?;
        let chunk = self.compile_with_probes(file).unwrap_or(chunk);
        self.remember(file, Value::Boolean(true));
        let returned = match module_name {
            Some(name) => chunk.call((name, &*file.name)),
            None => chunk.call(()),
        };
        let module: Option<Value> = returned.with_context(|_| trace::frame(file, 1))?;
        let module = module.unwrap_or(Value::Boolean(true));
        self.remember(file, module.clone());
        Ok(module)
    }

    fn remember(&self, file: &SourceFile, module: Value) {
        self.modules.borrow_mut().insert(file.name.clone(), module);
    }

    fn compile(&self, file: &SourceFile) -> Result<Function, Problem> {
        if let Some(fault) = &file.fault {
            return Err(Problem::new(file, fault.line(), fault.message()));
        }
        let compiled =
            (self.sandbox).compile(&file.name, &file.text, &file.bytecode, &self.globals);
        compiled.map_err(|error| {
            let message = ErrorTrace::of(&error).message;
            let (line, rest) =
                trace::split_line(&chunk_name(&file.name), &message).unwrap_or((1, &message));
            advice::explain_syntax(file, line, rest)
        })
    }

    /// `None` unless the script is recorded. Probes can also take a file past one of Lua's limits,
    /// and it then runs without them.
    fn compile_with_probes(&self, file: &Arc<SourceFile>) -> Option<Function> {
        let probed = self.probed_files.get()?.get(file);
        let compiled =
            (self.sandbox).compile(&file.name, &probed.text, &probed.bytecode, &self.globals);
        compiled.ok()
    }

    pub fn role_of(&self, file: &SourceFile) -> Option<FileRole> {
        let found = self
            .roles()
            .into_iter()
            .find(|(_, known)| known.name == file.name);
        found.map(|(role, _)| role)
    }

    pub fn file_for(&self, role: &FileRole) -> Option<Arc<SourceFile>> {
        let found = self.roles().into_iter().find(|(known, _)| known == role);
        found.map(|(_, file)| file)
    }

    fn roles(&self) -> Vec<(FileRole, Arc<SourceFile>)> {
        let version = self.version.borrow();
        let required = version.required.iter().filter_map(|(name, file)| {
            Some((FileRole::Required(name.as_str().into()), file.clone()?))
        });
        std::iter::once((FileRole::Main, version.main.clone()))
            .chain(required)
            .collect()
    }

    /// What each file returned.
    pub fn modules(&self) -> Vec<(FileRole, Value)> {
        let modules = self.modules.borrow();
        let module = |(role, file): (FileRole, Arc<SourceFile>)| {
            Some((role, modules.get(&file.name)?.clone()))
        };
        self.roles().into_iter().filter_map(module).collect()
    }

    /// All the files that the script has code from.
    pub fn files(&self) -> Vec<Arc<SourceFile>> {
        let version = self.version.borrow();
        version
            .files()
            .chain(self.old_files.borrow().values())
            .cloned()
            .collect()
    }

    pub fn file_of(&self, function: &Function) -> Option<Arc<SourceFile>> {
        self.file_called(function.info().source?.strip_prefix('=')?)
    }

    /// Finds a file by the name that Lua has for it.
    pub fn file_called(&self, name: &str) -> Option<Arc<SourceFile>> {
        let version = self.version.borrow();
        let current = version
            .files()
            .find(|file| chunk_name(&file.name) == name)
            .cloned();
        current.or_else(|| self.old_files.borrow().get(name).cloned())
    }

    pub fn is_old(&self, file: &SourceFile) -> bool {
        self.old_files
            .borrow()
            .contains_key(&chunk_name(&file.name))
    }

    pub fn keep_old(&self, file: &Arc<SourceFile>) {
        let old_files = &mut self.old_files.borrow_mut();
        old_files
            .entry(chunk_name(&file.name))
            .or_insert_with(|| file.clone());
    }
}

fn uses_debug_library(text: &str) -> bool {
    let is_its_member = |pair: &[Token]| pair[0].text == "debug" && pair[1].text == ".";
    text.contains("debug.") && Code::of(text).tokens.windows(2).any(is_its_member)
}
