//! Walks the expressions of a parsed file.

use full_moon::ast::punctuated::Punctuated;
use full_moon::ast::{
    BinOp, Call, Expression, Field, FunctionArgs, Index, Prefix, Suffix, TableConstructor, UnOp,
    Var,
};
use full_moon::tokenizer::{TokenReference, TokenType};

use super::reader::{Reader, line_of, text_of};
use super::statements::read_function;
use super::{Binding, Comparison, Path, Role, Step, Table, TableKey, Value};

/// No rule lies more steps from `rules` than this.
const DEEPEST_RULE: usize = 4;

/// Where a value is going.
#[derive(Default)]
pub struct Destination {
    pub rule: Option<Vec<Step>>,
    keys_above: Vec<String>,
    closing_line: Option<usize>,
}

impl Destination {
    pub fn at(path: &Path) -> Self {
        let is_rule = path.starts_at_global("rules") && path.steps.len() <= DEEPEST_RULE;
        Self {
            rule: is_rule.then(|| path.steps.clone()),
            ..Self::default()
        }
    }

    fn inside(table: &Table, key: Option<&TableKey>) -> Self {
        let mut rule = table.rule.clone();
        let mut keys_above = table.keys_above.clone();
        if let Some(steps) = &mut rule {
            steps.push(key.map_or(Step::Index, |key| Step::Field(key.text.clone())));
        }
        keys_above.extend(key.map(|key| key.text.clone()));
        Self {
            rule,
            keys_above,
            closing_line: Some(table.closing_line),
        }
    }
}

pub fn read_values(reader: &mut Reader, expressions: &Punctuated<Expression>) -> Vec<Value> {
    let read = |expression| read_value(reader, expression);
    expressions.iter().map(read).collect()
}

pub fn read_value(reader: &mut Reader, expression: &Expression) -> Value {
    read_value_for(reader, expression, &Destination::default())
}

pub fn read_value_for(
    reader: &mut Reader,
    expression: &Expression,
    destination: &Destination,
) -> Value {
    match expression {
        Expression::Number(token) => Value::Number(text_of(token)),
        Expression::String(token) => text_value(token),
        Expression::Symbol(token) => match &*text_of(token) {
            "nil" => Value::Nil,
            "true" | "false" => Value::Flag,
            _ => Value::Other,
        },
        Expression::Var(variable) => read_variable(reader, variable, Role::Read),
        Expression::FunctionCall(call) => {
            read_chain(reader, call.prefix(), call.suffixes(), Role::Read)
        }
        Expression::TableConstructor(table) => read_table(reader, table, destination),
        Expression::Function(function) => {
            let line = line_of(function.function_token());
            read_function(reader, line, function.body(), destination.rule.clone());
            Value::Function
        }
        Expression::Parentheses { expression, .. } => {
            read_value_for(reader, expression, destination)
        }
        Expression::UnaryOperator { unop, expression } => {
            match unop {
                UnOp::Not(_) => read_condition(reader, expression),
                _ => read_value(reader, expression),
            };
            Value::Other
        }
        Expression::BinaryOperator { lhs, binop, rhs } => {
            read_operation(reader, lhs, binop, rhs);
            Value::Other
        }
        _ => Value::Other,
    }
}

/// Reads a value of which it only matters whether it is true.
pub fn read_condition(reader: &mut Reader, expression: &Expression) -> Value {
    match expression {
        Expression::Parentheses { expression, .. } => read_condition(reader, expression),
        Expression::BinaryOperator {
            lhs,
            binop: binop @ (BinOp::And(_) | BinOp::Or(_)),
            rhs,
        } => {
            read_condition(reader, lhs);
            let comparisons = reader.outline.comparisons.len();
            let right = read_condition(reader, rhs);
            if matches!(binop, BinOp::Or(_)) && is_comparison(lhs) && right.is_literal() {
                reader.outline.comparisons[comparisons - 1].alternative = Some(right);
            }
            Value::Other
        }
        _ => read_maybe_nil(reader, expression),
    }
}

fn read_maybe_nil(reader: &mut Reader, expression: &Expression) -> Value {
    match expression {
        Expression::Var(variable) => read_variable(reader, variable, Role::Tested),
        _ => read_value(reader, expression),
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

fn read_operation(reader: &mut Reader, left: &Expression, operator: &BinOp, right: &Expression) {
    match operator {
        BinOp::TwoEqual(_) | BinOp::TildeEqual(_) => read_comparison(reader, left, operator, right),
        // As in `table.unpack or unpack`.
        BinOp::Or(_) if matches!(left, Expression::Var(_)) => {
            read_maybe_nil(reader, left);
            read_maybe_nil(reader, right);
        }
        BinOp::Or(_) => {
            read_value(reader, left);
            read_value(reader, right);
        }
        BinOp::And(_) => {
            read_condition(reader, left);
            read_value(reader, right);
        }
        _ => {
            read_value(reader, left);
            read_value(reader, right);
        }
    }
}

/// What follows `not`, if the expression starts with one.
fn after_not(expression: &Expression) -> Option<&Expression> {
    match expression {
        Expression::UnaryOperator {
            unop: UnOp::Not(_),
            expression,
        } => Some(expression),
        _ => None,
    }
}

fn read_comparison(reader: &mut Reader, left: &Expression, operator: &BinOp, right: &Expression) {
    let left_value = match after_not(left) {
        Some(negated) => read_maybe_nil(reader, negated),
        None if is_nil_or_flag(right) => read_maybe_nil(reader, left),
        None => read_value(reader, left),
    };
    let right_value = if is_nil_or_flag(left) {
        read_maybe_nil(reader, right)
    } else {
        read_value(reader, right)
    };
    // `not a == not b` is a fair way to ask whether both are true or both are false.
    let has_not_before = after_not(left).is_some() && after_not(right).is_none();
    reader.outline.comparisons.push(Comparison {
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

fn read_variable(reader: &mut Reader, variable: &Var, role: Role) -> Value {
    match variable {
        Var::Name(token) => {
            let path = reader.path_from(token);
            reader.note_use(token, path.clone(), role, None);
            Value::Path(path)
        }
        Var::Expression(chain) => read_chain(reader, chain.prefix(), chain.suffixes(), role),
        _ => Value::Other,
    }
}

/// Reads a name or brackets, and the fields and calls after them.
pub fn read_chain<'a>(
    reader: &mut Reader,
    prefix: &Prefix,
    suffixes: impl Iterator<Item = &'a Suffix>,
    role: Role,
) -> Value {
    match prefix {
        Prefix::Name(token) => {
            let mut path = reader.path_from(token);
            let first_argument = read_suffixes(reader, suffixes, &mut path);
            reader.note_use(token, path.clone(), role, first_argument);
            Value::Path(path)
        }
        Prefix::Expression(expression) => {
            read_value(reader, expression);
            let mut nameless = Path {
                name: String::new(),
                binding: Binding::OwnEnvironment,
                steps: Vec::new(),
            };
            read_suffixes(reader, suffixes, &mut nameless);
            Value::Other
        }
        _ => Value::Other,
    }
}

/// Adds them to the path, and returns the first argument of the first call.
pub fn read_suffixes<'a>(
    reader: &mut Reader,
    suffixes: impl Iterator<Item = &'a Suffix>,
    path: &mut Path,
) -> Option<Value> {
    let mut first_arguments = Vec::new();
    for suffix in suffixes {
        let step = match suffix {
            Suffix::Index(Index::Dot { name, .. }) => Step::Field(text_of(name)),
            Suffix::Index(Index::Brackets { expression, .. }) => {
                match read_value(reader, expression) {
                    Value::Text(name) => Step::Field(name),
                    _ => Step::Index,
                }
            }
            Suffix::Call(Call::AnonymousCall(arguments)) => {
                first_arguments.push(read_arguments(reader, path, arguments));
                Step::Call
            }
            Suffix::Call(Call::MethodCall(call)) => {
                first_arguments.push(read_arguments(reader, path, call.args()));
                Step::Method(text_of(call.name()))
            }
            _ => Step::Index,
        };
        path.steps.push(step);
    }
    first_arguments.into_iter().next().flatten()
}

/// Returns the first.
fn read_arguments(reader: &mut Reader, callee: &Path, arguments: &FunctionArgs) -> Option<Value> {
    match arguments {
        FunctionArgs::String(token) => Some(text_value(token)),
        FunctionArgs::TableConstructor(table) => {
            Some(read_table(reader, table, &Destination::default()))
        }
        FunctionArgs::Parentheses { arguments, .. } => {
            let read = match &*callee.name {
                "type" | "assert" => read_maybe_nil,
                _ => read_value,
            };
            let was_in_pcall = reader.is_in_pcall;
            reader.is_in_pcall |= matches!(&*callee.name, "pcall" | "xpcall");
            let values: Vec<Value> = (arguments.iter())
                .map(|argument| read(reader, argument))
                .collect();
            reader.is_in_pcall = was_in_pcall;
            values.into_iter().next()
        }
        _ => None,
    }
}

fn read_table(reader: &mut Reader, written: &TableConstructor, destination: &Destination) -> Value {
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
                table_key(read_value(reader, key), brackets.tokens().0),
                value,
            ),
            Field::NoKey(value) => {
                table.has_items_without_keys = true;
                (None, value)
            }
            _ => continue,
        };
        read_value_for(reader, value, &Destination::inside(&table, key.as_ref()));
        table.keys.extend(key);
    }
    reader.outline.tables.push(table);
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
