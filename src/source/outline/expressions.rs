//! Walks the expressions of a parsed file.

use full_moon::ast::punctuated::Punctuated;
use full_moon::ast::{
    BinOp, Call, Expression, Field, FunctionArgs, Index, Prefix, Suffix, TableConstructor, UnOp,
    Var,
};
use full_moon::tokenizer::{TokenReference, TokenType};

use super::builder::{OutlineBuilder, line_of, text_of};
use super::statements::read_function;
use super::{Comparison, NameBinding, PathStep, Table, TableKey, UseKind, Value, VariablePath};

/// No rule lies more steps from `rules` than this.
const MAX_RULE: usize = 4;

/// The rule or the table that an expression is assigned to.
#[derive(Default)]
pub struct ValueTarget {
    pub rule: Option<Vec<PathStep>>,
    keys_above: Vec<String>,
    closing_line: Option<usize>,
}

impl ValueTarget {
    pub fn at(path: &VariablePath) -> Self {
        let is_rule = path.starts_at_global("rules") && path.steps.len() <= MAX_RULE;
        Self {
            rule: is_rule.then(|| path.steps.clone()),
            ..Self::default()
        }
    }

    fn inside(table: &Table, key: Option<&TableKey>) -> Self {
        let mut rule = table.rule.clone();
        let mut keys_above = table.keys_above.clone();
        if let Some(steps) = &mut rule {
            steps.push(key.map_or(PathStep::Index, |key| PathStep::Field(key.text.clone())));
        }
        keys_above.extend(key.map(|key| key.text.clone()));
        Self {
            rule,
            keys_above,
            closing_line: Some(table.closing_line),
        }
    }
}

pub fn read_values(
    builder: &mut OutlineBuilder,
    expressions: &Punctuated<Expression>,
) -> Vec<Value> {
    let read = |expression| read_value(builder, expression);
    expressions.iter().map(read).collect()
}

pub fn read_value(builder: &mut OutlineBuilder, expression: &Expression) -> Value {
    read_value_for(builder, expression, &ValueTarget::default())
}

pub fn read_value_for(
    builder: &mut OutlineBuilder,
    expression: &Expression,
    destination: &ValueTarget,
) -> Value {
    match expression {
        Expression::Number(token) => Value::Number(text_of(token)),
        Expression::String(token) => text_value(token),
        Expression::Symbol(token) => match &*text_of(token) {
            "nil" => Value::Nil,
            "true" | "false" => Value::Flag,
            _ => Value::Other,
        },
        Expression::Var(variable) => read_variable(builder, variable, UseKind::Read),
        Expression::FunctionCall(call) => {
            read_chain(builder, call.prefix(), call.suffixes(), UseKind::Read)
        }
        Expression::TableConstructor(table) => read_table(builder, table, destination),
        Expression::Function(function) => {
            let line = line_of(function.function_token());
            read_function(builder, line, function.body(), destination.rule.clone());
            Value::Function
        }
        Expression::Parentheses { expression, .. } => {
            read_value_for(builder, expression, destination)
        }
        Expression::UnaryOperator { unop, expression } => {
            match unop {
                UnOp::Not(_) => read_condition(builder, expression),
                _ => read_value(builder, expression),
            };
            Value::Other
        }
        Expression::BinaryOperator { lhs, binop, rhs } => {
            read_operation(builder, lhs, binop, rhs);
            Value::Other
        }
        _ => Value::Other,
    }
}

/// Reads a value of which it only matters whether it is true.
pub fn read_condition(builder: &mut OutlineBuilder, expression: &Expression) -> Value {
    match expression {
        Expression::Parentheses { expression, .. } => read_condition(builder, expression),
        Expression::BinaryOperator {
            lhs,
            binop: binop @ (BinOp::And(_) | BinOp::Or(_)),
            rhs,
        } => {
            read_condition(builder, lhs);
            let comparisons = builder.outline.comparisons.len();
            let right = read_condition(builder, rhs);
            if matches!(binop, BinOp::Or(_)) && is_comparison(lhs) && right.is_literal() {
                builder.outline.comparisons[comparisons - 1].alternative = Some(right);
            }
            Value::Other
        }
        _ => read_maybe_nil(builder, expression),
    }
}

fn read_maybe_nil(builder: &mut OutlineBuilder, expression: &Expression) -> Value {
    match expression {
        Expression::Var(variable) => read_variable(builder, variable, UseKind::Tested),
        _ => read_value(builder, expression),
    }
}

fn is_comparison(expression: &Expression) -> bool {
    matches!(
        expression,
        Expression::BinaryOperator {
            binop: BinOp::TwoEqual(_) | BinOp::TildeEqual(_),
            ..
        }
    )
}

/// What is compared with one of these is a switch, which may be unset: `DEBUG == true`.
fn is_nil_or_flag(expression: &Expression) -> bool {
    let Expression::Symbol(token) = expression else {
        return false;
    };
    matches!(&*text_of(token), "nil" | "true" | "false")
}

fn read_operation(
    builder: &mut OutlineBuilder,
    left: &Expression,
    operator: &BinOp,
    right: &Expression,
) {
    match operator {
        BinOp::TwoEqual(_) | BinOp::TildeEqual(_) => {
            read_comparison(builder, left, operator, right)
        }
        // As in `table.unpack or unpack`.
        BinOp::Or(_) if matches!(left, Expression::Var(_)) => {
            read_maybe_nil(builder, left);
            read_maybe_nil(builder, right);
        }
        BinOp::Or(_) => {
            read_value(builder, left);
            read_value(builder, right);
        }
        BinOp::And(_) => {
            read_condition(builder, left);
            read_value(builder, right);
        }
        _ => {
            read_value(builder, left);
            read_value(builder, right);
        }
    }
}

/// Returns what follows `not`, if the expression starts with one.
fn after_not(expression: &Expression) -> Option<&Expression> {
    match expression {
        Expression::UnaryOperator {
            unop: UnOp::Not(_),
            expression,
        } => Some(expression),
        _ => None,
    }
}

fn read_comparison(
    builder: &mut OutlineBuilder,
    left: &Expression,
    operator: &BinOp,
    right: &Expression,
) {
    let left_value = match after_not(left) {
        Some(negated) => read_maybe_nil(builder, negated),
        None if is_nil_or_flag(right) => read_maybe_nil(builder, left),
        None => read_value(builder, left),
    };
    let right_value = if is_nil_or_flag(left) {
        read_maybe_nil(builder, right)
    } else {
        read_value(builder, right)
    };
    // `not a == not b` is a fair way to ask whether both are true or both are false.
    let has_not_before = after_not(left).is_some() && after_not(right).is_none();
    builder.outline.comparisons.push(Comparison {
        line: line_of(operator.token()),
        left: left_value,
        has_not_before,
        asks_if_equal: matches!(operator, BinOp::TwoEqual(_)),
        right: right_value,
        alternative: None,
    });
}

fn text_value(token: &TokenReference) -> Value {
    match token.token_type() {
        TokenType::StringLiteral { literal, .. } => Value::Text(literal.to_string()),
        _ => Value::Other,
    }
}

fn read_variable(builder: &mut OutlineBuilder, variable: &Var, role: UseKind) -> Value {
    match variable {
        Var::Name(token) => {
            let path = builder.path_from(token);
            builder.note_use(token, path.clone(), role, None);
            Value::Path(path)
        }
        Var::Expression(chain) => read_chain(builder, chain.prefix(), chain.suffixes(), role),
        _ => Value::Other,
    }
}

/// Reads a name or brackets, and the fields and calls after them.
pub fn read_chain<'a>(
    builder: &mut OutlineBuilder,
    prefix: &Prefix,
    suffixes: impl Iterator<Item = &'a Suffix>,
    role: UseKind,
) -> Value {
    match prefix {
        Prefix::Name(token) => {
            let mut path = builder.path_from(token);
            let first_argument = read_suffixes(builder, suffixes, &mut path);
            builder.note_use(token, path.clone(), role, first_argument);
            Value::Path(path)
        }
        Prefix::Expression(expression) => {
            read_value(builder, expression);
            let mut nameless = VariablePath {
                name: String::new(),
                binding: NameBinding::OwnEnvironment,
                steps: Vec::new(),
            };
            read_suffixes(builder, suffixes, &mut nameless);
            Value::Other
        }
        _ => Value::Other,
    }
}

/// Adds the suffixes to the path, and returns the first argument of the first call.
pub fn read_suffixes<'a>(
    builder: &mut OutlineBuilder,
    suffixes: impl Iterator<Item = &'a Suffix>,
    path: &mut VariablePath,
) -> Option<Value> {
    let mut first_arguments = Vec::new();
    for suffix in suffixes {
        let step = match suffix {
            Suffix::Index(Index::Dot { name, .. }) => PathStep::Field(text_of(name)),
            Suffix::Index(Index::Brackets { expression, .. }) => {
                match read_value(builder, expression) {
                    Value::Text(name) => PathStep::Field(name),
                    _ => PathStep::Index,
                }
            }
            Suffix::Call(Call::AnonymousCall(arguments)) => {
                first_arguments.push(read_arguments(builder, path, arguments));
                PathStep::Call
            }
            Suffix::Call(Call::MethodCall(call)) => {
                first_arguments.push(read_arguments(builder, path, call.args()));
                PathStep::Method(text_of(call.name()))
            }
            _ => PathStep::Index,
        };
        path.steps.push(step);
    }
    first_arguments.into_iter().next().flatten()
}

/// Reads the arguments of a call, and returns the first.
fn read_arguments(
    builder: &mut OutlineBuilder,
    callee: &VariablePath,
    arguments: &FunctionArgs,
) -> Option<Value> {
    match arguments {
        FunctionArgs::String(token) => Some(text_value(token)),
        FunctionArgs::TableConstructor(table) => {
            Some(read_table(builder, table, &ValueTarget::default()))
        }
        FunctionArgs::Parentheses { arguments, .. } => {
            let read = match &*callee.name {
                "type" | "assert" => read_maybe_nil,
                _ => read_value,
            };
            let was_in_pcall = builder.is_in_pcall;
            builder.is_in_pcall |= matches!(&*callee.name, "pcall" | "xpcall");
            let values: Vec<Value> = (arguments.iter())
                .map(|argument| read(builder, argument))
                .collect();
            builder.is_in_pcall = was_in_pcall;
            values.into_iter().next()
        }
        _ => None,
    }
}

fn read_table(
    builder: &mut OutlineBuilder,
    written: &TableConstructor,
    destination: &ValueTarget,
) -> Value {
    let (opening, closing) = written.braces().tokens();
    let mut table = Table {
        line: line_of(opening),
        rule: destination.rule.clone(),
        keys_above: destination.keys_above.clone(),
        closing_line: destination.closing_line.unwrap_or(line_of(closing)),
        keys: Vec::new(),
        has_items_without_keys: false,
    };
    for field in written.fields() {
        let (key, value): (_, &Expression) = match field {
            Field::NameKey { key, value, .. } => (table_key(Value::Text(text_of(key)), key), value),
            Field::ExpressionKey {
                brackets,
                key,
                value,
                ..
            } => (
                table_key(read_value(builder, key), brackets.tokens().0),
                value,
            ),
            Field::NoKey(value) => {
                table.has_items_without_keys = true;
                (None, value)
            }
            _ => continue,
        };
        read_value_for(builder, value, &ValueTarget::inside(&table, key.as_ref()));
        table.keys.extend(key);
    }
    builder.outline.tables.push(table);
    Value::Table
}

fn table_key(key: Value, token: &TokenReference) -> Option<TableKey> {
    let (text, is_number) = match key {
        Value::Text(text) => (text, false),
        Value::Number(number) => (number, true),
        _ => return None,
    };
    Some(TableKey {
        text,
        is_number,
        line: line_of(token),
    })
}
