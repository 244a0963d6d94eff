//! Walks the statements of a parsed file.

use full_moon::ast::{
    Assignment, Block, FunctionBody, FunctionDeclaration, GenericFor, If, LastStmt,
    LocalAssignment, LocalFunction, NumericFor, Prefix, Repeat, Stmt, Var, While,
};
use full_moon::node::Node;
use full_moon::tokenizer::TokenReference;

use super::expressions::{self, Destination, read_condition, read_value};
use super::reader::{Reader, line_of, text_of};
use super::{Function, LocalKind, Loop, LoopKind, Path, Return, Role, Step, Value};

pub fn read_block(reader: &mut Reader, block: &Block) {
    let scope = reader.open_scope();
    read_statements(reader, block);
    reader.close_scope(scope);
}

fn read_statements(reader: &mut Reader, block: &Block) {
    for statement in block.stmts() {
        read_statement(reader, statement);
    }
    if let Some(LastStmt::Return(statement)) = block.last_stmt() {
        let values = expressions::read_values(reader, statement.returns());
        reader.outline.returns.push(Return {
            line: line_of(statement.token()),
            value: values.into_iter().next().unwrap_or(Value::Nil),
            function: reader.function,
        });
    }
}

fn read_statement(reader: &mut Reader, statement: &Stmt) {
    match statement {
        Stmt::Assignment(assignment) => read_assignment(reader, assignment),
        Stmt::LocalAssignment(assignment) => read_local_assignment(reader, assignment),
        Stmt::FunctionDeclaration(declaration) => read_declaration(reader, declaration),
        Stmt::LocalFunction(function) => read_local_function(reader, function),
        Stmt::FunctionCall(call) => {
            expressions::read_chain(reader, call.prefix(), call.suffixes(), Role::Called);
        }
        Stmt::Do(statement) => read_block(reader, statement.block()),
        Stmt::If(statement) => read_if(reader, statement),
        Stmt::NumericFor(statement) => read_numeric_for(reader, statement),
        Stmt::GenericFor(statement) => read_generic_for(reader, statement),
        Stmt::While(statement) => read_while(reader, statement),
        Stmt::Repeat(statement) => read_repeat(reader, statement),
        _ => {}
    }
}

fn read_assignment(reader: &mut Reader, assignment: &Assignment) {
    let targets: Vec<_> = (assignment.variables().iter())
        .map(|variable| read_target(reader, variable))
        .collect();
    let mut values = Vec::new();
    for (position, expression) in assignment.expressions().iter().enumerate() {
        let mut destination = Destination::default();
        if let Some(Some((_, path))) = targets.get(position) {
            destination = Destination::at(path);
            if path.is_global() && path.steps.is_empty() {
                reader.globals_being_set.push(path.name.clone());
            }
        }
        let value = expressions::read_value_for(reader, expression, &destination);
        values.push(value);
        reader.globals_being_set.clear();
    }
    let mut spare = values.get(targets.len()).cloned();
    let mut values = values.into_iter();
    for target in targets {
        let value = values.next().unwrap_or(Value::Other);
        if let Some((token, path)) = target {
            let spare = spare.take();
            reader.note_use(token, path, Role::Written { value, spare }, None);
        }
    }
}

/// `None` if it does not start with a name, as in `(a or b).c = 1`.
fn read_target<'a>(reader: &mut Reader, variable: &'a Var) -> Option<(&'a TokenReference, Path)> {
    match variable {
        Var::Name(token) => Some((token, reader.path_from(token))),
        Var::Expression(chain) => match chain.prefix() {
            Prefix::Name(token) => {
                let mut path = reader.path_from(token);
                expressions::read_suffixes(reader, chain.suffixes(), &mut path);
                Some((token, path))
            }
            prefix => {
                expressions::read_chain(reader, prefix, chain.suffixes(), Role::Read);
                None
            }
        },
        _ => None,
    }
}

fn read_local_assignment(reader: &mut Reader, assignment: &LocalAssignment) {
    let mut values = expressions::read_values(reader, assignment.expressions()).into_iter();
    for name in assignment.names() {
        let value = values.next().unwrap_or(Value::Other);
        reader.declare(text_of(name), line_of(name), LocalKind::Declared(value));
    }
}

fn read_declaration(reader: &mut Reader, declaration: &FunctionDeclaration) {
    let mut names = declaration.name().names().iter();
    let Some(first_name) = names.next() else {
        return;
    };
    let mut path = reader.path_from(first_name);
    path.steps = names.map(|name| Step::Field(text_of(name))).collect();
    let line = line_of(declaration.function_token());
    let scope = reader.open_scope();
    if let Some(method) = declaration.name().method_name() {
        path.steps.push(Step::Method(text_of(method)));
        reader.declare("self".into(), line, LocalKind::Declared(Value::Other));
    }
    read_function(
        reader,
        line,
        declaration.body(),
        Destination::at(&path).rule,
    );
    reader.close_scope(scope);
    let role = Role::Written {
        value: Value::Function,
        spare: None,
    };
    reader.note_use(first_name, path, role, None);
}

fn read_local_function(reader: &mut Reader, function: &LocalFunction) {
    let line = line_of(function.function_token());
    let kind = LocalKind::Declared(Value::Function);
    let local = reader.declare(text_of(function.name()), line, kind);
    let position = read_function(reader, line, function.body(), None);
    reader.outline.functions[position].local = Some(local);
}

/// Returns its position among the outline's functions.
pub fn read_function(
    reader: &mut Reader,
    line: usize,
    body: &FunctionBody,
    rule: Option<Vec<Step>>,
) -> usize {
    let function = reader.outline.functions.len();
    let outer_function = reader.function.replace(function);
    let scope = reader.open_scope();
    let mut parameters = Vec::new();
    for (position, parameter) in body.parameters().iter().enumerate() {
        if let full_moon::ast::Parameter::Name(name) = parameter {
            let kind = LocalKind::Parameter { position };
            parameters.push(reader.declare(text_of(name), line, kind));
        }
    }
    reader.outline.functions.push(Function {
        line,
        rule,
        parameters,
        local: None,
    });
    read_statements(reader, body.block());
    reader.close_scope(scope);
    reader.function = outer_function;
    function
}

fn read_if(reader: &mut Reader, statement: &If) {
    read_condition(reader, statement.condition());
    read_block(reader, statement.block());
    for branch in statement.else_if().into_iter().flatten() {
        read_condition(reader, branch.condition());
        read_block(reader, branch.block());
    }
    if let Some(block) = statement.else_block() {
        read_block(reader, block);
    }
}

fn read_numeric_for(reader: &mut Reader, statement: &NumericFor) {
    read_value(reader, statement.start());
    read_value(reader, statement.end());
    if let Some(step) = statement.step() {
        read_value(reader, step);
    }
    let scope = reader.open_scope();
    let name = statement.index_variable();
    reader.declare(text_of(name), line_of(name), LocalKind::LoopValue);
    read_statements(reader, statement.block());
    reader.close_scope(scope);
    reader.outline.loops.push(Loop {
        line: line_of(statement.for_token()),
        last_line: line_of(statement.end_token()),
        kind: LoopKind::Counting,
    });
}

fn read_generic_for(reader: &mut Reader, statement: &GenericFor) {
    expressions::read_values(reader, statement.expressions());
    let scope = reader.open_scope();
    for (position, name) in statement.names().iter().enumerate() {
        let kind = match position {
            0 => LocalKind::LoopKey,
            _ => LocalKind::LoopValue,
        };
        reader.declare(text_of(name), line_of(name), kind);
    }
    read_statements(reader, statement.block());
    reader.close_scope(scope);
    reader.outline.loops.push(Loop {
        line: line_of(statement.for_token()),
        last_line: line_of(statement.end_token()),
        kind: LoopKind::Counting,
    });
}

fn read_while(reader: &mut Reader, statement: &While) {
    read_condition(reader, statement.condition());
    read_block(reader, statement.block());
    reader.outline.loops.push(Loop {
        line: line_of(statement.while_token()),
        last_line: line_of(statement.end_token()),
        kind: LoopKind::Testing,
    });
}

fn read_repeat(reader: &mut Reader, statement: &Repeat) {
    // The test after `until` still sees the block's locals.
    let scope = reader.open_scope();
    read_statements(reader, statement.block());
    read_condition(reader, statement.until());
    reader.close_scope(scope);
    let end = statement.until().end_position();
    reader.outline.loops.push(Loop {
        line: line_of(statement.repeat_token()),
        last_line: end.map_or(line_of(statement.until_token()), |end| end.line()),
        kind: LoopKind::Testing,
    });
}
