//! The state of a walk over a parsed file: which names are in scope, and what has been found.

use std::collections::HashMap;

use full_moon::ast::Block;
use full_moon::tokenizer::TokenReference;

use super::{Local, LocalKind, NameBinding, Outline, UseKind, Value, VariablePath, VariableUse};

/// Builds an [`Outline`] during a walk over a parsed file, and tracks which locals are in scope.
#[derive(Default)]
pub struct OutlineBuilder {
    pub outline: Outline,
    /// The function that the walk is in.
    pub function: Option<usize>,
    pub is_in_pcall: bool,
    /// The globals whose new value is being read, as in `count = count + 1`.
    pub globals_being_set: Vec<String>,
    /// The locals in scope, oldest first.
    in_scope: Vec<usize>,
    in_scope_by_name: HashMap<String, Vec<usize>>,
}

/// A marker of which locals were in scope when a block began.
pub struct Scope(usize);

pub fn outline_of(file: &Block) -> Outline {
    let mut builder = OutlineBuilder::default();
    builder.outline.lists_all_globals = true;
    super::statements::read_block(&mut builder, file);
    builder.outline
}

pub fn text_of(token: &TokenReference) -> String {
    token.token().to_string()
}

pub fn line_of(token: &TokenReference) -> usize {
    token.token().start_position().line()
}

impl OutlineBuilder {
    pub fn open_scope(&self) -> Scope {
        Scope(self.in_scope.len())
    }

    pub fn close_scope(&mut self, scope: Scope) {
        for position in self.in_scope.drain(scope.0..) {
            let name = &self.outline.locals[position].name;
            if let Some(namesakes) = self.in_scope_by_name.get_mut(name) {
                namesakes.pop();
            }
        }
    }

    /// Adds a local, and returns its position among the outline's locals.
    pub fn declare(&mut self, name: String, line: usize, kind: LocalKind) -> usize {
        let position = self.outline.locals.len();
        self.in_scope.push(position);
        let namesakes = self.in_scope_by_name.entry(name.clone()).or_default();
        namesakes.push(position);
        self.outline.locals.push(Local {
            name,
            line,
            kind,
            function: self.function,
            is_read: false,
            is_reassigned: false,
        });
        position
    }

    fn local_called(&self, name: &str) -> Option<usize> {
        self.in_scope_by_name.get(name)?.last().copied()
    }

    /// Starts a path at this name, with no steps yet.
    pub fn path_from(&self, token: &TokenReference) -> VariablePath {
        let name = text_of(token);
        let binding = match self.local_called(&name) {
            Some(position) => NameBinding::Local(position),
            None if self.local_called("_ENV").is_some() => NameBinding::OwnEnvironment,
            None => NameBinding::Global,
        };
        VariablePath {
            name,
            binding,
            steps: Vec::new(),
        }
    }

    pub fn note_use(
        &mut self,
        token: &TokenReference,
        path: VariablePath,
        role: UseKind,
        first_argument: Option<Value>,
    ) {
        let used = VariableUse {
            path,
            role,
            first_argument,
            line: line_of(token),
            start: token.token().start_position().bytes(),
            function: self.function,
            is_caught: self.is_in_pcall,
        };
        match used.path.binding {
            NameBinding::Global => self.note_global(&used),
            NameBinding::Local(position) if used.sets_variable() => {
                self.outline.locals[position].is_reassigned = true;
            }
            NameBinding::Local(position) => self.outline.locals[position].is_read = true,
            NameBinding::OwnEnvironment => self.outline.lists_all_globals = false,
        }
        self.outline.uses.push(used);
    }

    fn note_global(&mut self, used: &VariableUse) {
        let path = &used.path;
        let (name, own_steps) = match (&*path.name, path.field(0)) {
            ("_G" | "_ENV", Some(name)) => (name, 1),
            ("_G" | "_ENV", None) => {
                self.outline.lists_all_globals = false;
                return;
            }
            // The text that it is given may reach any global.
            ("load", None)
                if path.steps.first() == Some(&super::PathStep::Call)
                    && !self.outline.assigned.contains("load") =>
            {
                self.outline.lists_all_globals = false;
                ("load", 0)
            }
            (name, _) => (name, 0),
        };
        let is_whole_variable = path.steps.len() == own_steps;
        let is_being_set = self.globals_being_set.iter().any(|global| global == name);
        if is_whole_variable && used.is_write() {
            self.outline.assigned.insert(name.into());
        } else if !(is_whole_variable && is_being_set) {
            self.outline.read.insert(name.into());
        }
    }
}
