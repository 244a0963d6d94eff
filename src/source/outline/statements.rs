//! Walks the statements of a parsed file.

use full_moon::ast::{
    Assignment, Block, FunctionBody, FunctionDeclaration, GenericFor, If, LastStmt,
    LocalAssignment, LocalFunction, NumericFor, Prefix, Repeat, Stmt, Var, While,
};
use full_moon::node::Node;
use full_moon::tokenizer::TokenReference;

use super::builder::{OutlineBuilder, line_of, text_of};
use super::expressions::{self, ValueTarget, read_condition, read_value};
use super::{Function, LocalKind, Loop, LoopKind, PathStep, Return, UseKind, Value, VariablePath};

pub fn read_block(builder: &mut OutlineBuilder, block: &Block) {
    let scope = builder.open_scope();
    read_statements(builder, block);
    builder.close_scope(scope);
}

fn read_statements(builder: &mut OutlineBuilder, block: &Block) {
    for statement in block.stmts() {
        read_statement(builder, statement);
    }
    if let Some(LastStmt::Return(statement)) = block.last_stmt() {
        let values = expressions::read_values(builder, statement.returns());
        builder.outline.returns.push(Return {
            line: line_of(statement.token()),
            value: values.into_iter().next().unwrap_or(Value::Nil),
            function: builder.function,
        });
    }
}

fn read_statement(builder: &mut OutlineBuilder, statement: &Stmt) {
    match statement {
        Stmt::Assignment(assignment) => read_assignment(builder, assignment),
        Stmt::LocalAssignment(assignment) => read_local_assignment(builder, assignment),
        Stmt::FunctionDeclaration(declaration) => read_declaration(builder, declaration),
        Stmt::LocalFunction(function) => read_local_function(builder, function),
        Stmt::FunctionCall(call) => {
            expressions::read_chain(builder, call.prefix(), call.suffixes(), UseKind::Called);
        }
        Stmt::Do(statement) => read_block(builder, statement.block()),
        Stmt::If(statement) => read_if(builder, statement),
        Stmt::NumericFor(statement) => read_numeric_for(builder, statement),
        Stmt::GenericFor(statement) => read_generic_for(builder, statement),
        Stmt::While(statement) => read_while(builder, statement),
        Stmt::Repeat(statement) => read_repeat(builder, statement),
        _ => {}
    }
}

fn read_assignment(builder: &mut OutlineBuilder, assignment: &Assignment) {
    let targets: Vec<_> = (assignment.variables().iter())
        .map(|variable| read_target(builder, variable))
        .collect();
    let mut values = Vec::new();
    for (position, expression) in assignment.expressions().iter().enumerate() {
        let mut destination = ValueTarget::default();
        if let Some(Some((_, path))) = targets.get(position) {
            destination = ValueTarget::at(path);
            if path.is_global() && path.steps.is_empty() {
                builder.globals_being_set.push(path.name.clone());
            }
        }
        let value = expressions::read_value_for(builder, expression, &destination);
        values.push(value);
        builder.globals_being_set.clear();
    }
    let mut spare = values.get(targets.len()).cloned();
    let mut values = values.into_iter();
    for target in targets {
        let value = values.next().unwrap_or(Value::Other);
        if let Some((token, path)) = target {
            let spare = spare.take();
            builder.note_use(token, path, UseKind::Written { value, spare }, None);
        }
    }
}

/// Reads what is assigned to. Returns `None` if it does not start with a name, as in `(a or b).c =
/// 1`.
fn read_target<'a>(
    builder: &mut OutlineBuilder,
    variable: &'a Var,
) -> Option<(&'a TokenReference, VariablePath)> {
    match variable {
        Var::Name(token) => Some((token, builder.path_from(token))),
        Var::Expression(chain) => match chain.prefix() {
            Prefix::Name(token) => {
                let mut path = builder.path_from(token);
                expressions::read_suffixes(builder, chain.suffixes(), &mut path);
                Some((token, path))
            }
            prefix => {
                expressions::read_chain(builder, prefix, chain.suffixes(), UseKind::Read);
                None
            }
        },
        _ => None,
    }
}

fn read_local_assignment(builder: &mut OutlineBuilder, assignment: &LocalAssignment) {
    let mut values = expressions::read_values(builder, assignment.expressions()).into_iter();
    for name in assignment.names() {
        let value = values.next().unwrap_or(Value::Other);
        builder.declare(text_of(name), line_of(name), LocalKind::Declared(value));
    }
}

fn read_declaration(builder: &mut OutlineBuilder, declaration: &FunctionDeclaration) {
    let mut names = declaration.name().names().iter();
    let Some(first_name) = names.next() else {
        return;
    };
    let mut path = builder.path_from(first_name);
    path.steps = names.map(|name| PathStep::Field(text_of(name))).collect();
    let line = line_of(declaration.function_token());
    let scope = builder.open_scope();
    if let Some(method) = declaration.name().method_name() {
        path.steps.push(PathStep::Method(text_of(method)));
        builder.declare("self".into(), line, LocalKind::Declared(Value::Other));
    }
    read_function(
        builder,
        line,
        declaration.body(),
        ValueTarget::at(&path).rule,
    );
    builder.close_scope(scope);
    let role = UseKind::Written {
        value: Value::Function,
        spare: None,
    };
    builder.note_use(first_name, path, role, None);
}

fn read_local_function(builder: &mut OutlineBuilder, function: &LocalFunction) {
    let line = line_of(function.function_token());
    let kind = LocalKind::Declared(Value::Function);
    let local = builder.declare(text_of(function.name()), line, kind);
    let position = read_function(builder, line, function.body(), None);
    builder.outline.functions[position].local = Some(local);
}

/// Adds a function, and returns its position among the outline's functions.
pub fn read_function(
    builder: &mut OutlineBuilder,
    line: usize,
    body: &FunctionBody,
    rule: Option<Vec<PathStep>>,
) -> usize {
    let function = builder.outline.functions.len();
    let outer_function = builder.function.replace(function);
    let scope = builder.open_scope();
    let mut parameters = Vec::new();
    for (position, parameter) in body.parameters().iter().enumerate() {
        if let full_moon::ast::Parameter::Name(name) = parameter {
            let kind = LocalKind::Parameter { position };
            parameters.push(builder.declare(text_of(name), line, kind));
        }
    }
    builder.outline.functions.push(Function {
        line,
        rule,
        parameters,
        local: None,
    });
    read_statements(builder, body.block());
    builder.close_scope(scope);
    builder.function = outer_function;
    function
}

fn read_if(builder: &mut OutlineBuilder, statement: &If) {
    read_condition(builder, statement.condition());
    read_block(builder, statement.block());
    for branch in statement.else_if().into_iter().flatten() {
        read_condition(builder, branch.condition());
        read_block(builder, branch.block());
    }
    if let Some(block) = statement.else_block() {
        read_block(builder, block);
    }
}

fn read_numeric_for(builder: &mut OutlineBuilder, statement: &NumericFor) {
    read_value(builder, statement.start());
    read_value(builder, statement.end());
    if let Some(step) = statement.step() {
        read_value(builder, step);
    }
    let scope = builder.open_scope();
    let name = statement.index_variable();
    builder.declare(text_of(name), line_of(name), LocalKind::LoopValue);
    read_statements(builder, statement.block());
    builder.close_scope(scope);
    builder.outline.loops.push(Loop {
        line: line_of(statement.for_token()),
        last_line: line_of(statement.end_token()),
        kind: LoopKind::Counting,
    });
}

fn read_generic_for(builder: &mut OutlineBuilder, statement: &GenericFor) {
    expressions::read_values(builder, statement.expressions());
    let scope = builder.open_scope();
    for (position, name) in statement.names().iter().enumerate() {
        let kind = match position {
            0 => LocalKind::LoopKey,
            _ => LocalKind::LoopValue,
        };
        builder.declare(text_of(name), line_of(name), kind);
    }
    read_statements(builder, statement.block());
    builder.close_scope(scope);
    builder.outline.loops.push(Loop {
        line: line_of(statement.for_token()),
        last_line: line_of(statement.end_token()),
        kind: LoopKind::Counting,
    });
}

fn read_while(builder: &mut OutlineBuilder, statement: &While) {
    read_condition(builder, statement.condition());
    read_block(builder, statement.block());
    builder.outline.loops.push(Loop {
        line: line_of(statement.while_token()),
        last_line: line_of(statement.end_token()),
        kind: LoopKind::Testing,
    });
}

fn read_repeat(builder: &mut OutlineBuilder, statement: &Repeat) {
    // The test after `until` still sees the block's locals.
    let scope = builder.open_scope();
    read_statements(builder, statement.block());
    read_condition(builder, statement.until());
    builder.close_scope(scope);
    let end = statement.until().end_position();
    builder.outline.loops.push(Loop {
        line: line_of(statement.repeat_token()),
        last_line: end.map_or(line_of(statement.until_token()), |end| end.line()),
        kind: LoopKind::Testing,
    });
}
