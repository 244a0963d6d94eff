//! Warnings about the use of `game`, `grid`, a snake or a food.

use super::{CheckedFile, LineWarning, paths};
use crate::advice::{Access, PrimitiveErrorKind};
use crate::api::primitives::Class;
use crate::language::{MessageId, message, message_id};
use crate::source::outline::{LocalKind, PathStep, UseKind, Value, VariablePath, VariableUse};

const PAINT: MessageId = message_id!("warning-how-to-paint");

/// Warns of what a primitive will refuse once the line runs.
pub fn wrong_member(checked: &CheckedFile) -> Option<LineWarning> {
    checked.find_in_uses(|used| {
        let class = paths::class(checked, &used.path)?;
        Some(fault(class, used)?.of(class).advice())
    })
}

fn fault(class: &'static Class, used: &VariableUse) -> Option<PrimitiveErrorKind> {
    let steps = &used.path.steps[..];
    let (PathStep::Field(name) | PathStep::Method(name)) = steps.first()? else {
        return None;
    };
    let access = if used.is_write() && steps.len() == 1 {
        Access::Write
    } else {
        Access::Read
    };
    match (class.field(name.as_bytes()), class.method(name.as_bytes())) {
        (None, None) => Some(PrimitiveErrorKind::UnknownMember {
            name: name.clone(),
            access,
        }),
        (Some(field), _) if access == Access::Write && !field.can_be_set => {
            Some(PrimitiveErrorKind::ReadOnly(name.clone()))
        }
        (_, Some(method)) if matches!(steps, [PathStep::Field(_), PathStep::Call, ..]) => {
            // `snake.grow(snake, 3)` is what the colon stands for.
            let may_be_given_itself = matches!(used.first_argument, Some(Value::Path(_)));
            (!may_be_given_itself).then_some(PrimitiveErrorKind::NeedsColon(method))
        }
        _ => None,
    }
}

/// `table.remove(snake.cells)` changes a list that is then thrown away.
pub fn changed_copy(checked: &CheckedFile) -> Option<LineWarning> {
    checked.find_in_uses(|used| {
        let list = changed_list(used)?;
        let class = paths::class(checked, list)?;
        let name = list.field(0)?;
        let advice = match (class.variable, name) {
            ("snake", "cells") if list.field(2) == Some("color") => PAINT,
            ("snake", "cells") => {
                message_id!("warning-how-to-change-cells")
            }
            // The foods and snakes in these lists are the real ones.
            _ if list.steps.len() > 2 => return None,
            ("game", "foods") => message_id!("warning-how-to-change-foods"),
            ("game", "snakes") => message_id!("warning-how-to-change-snakes"),
            _ => return None,
        };
        Some(message!("warning-changed-copy", owner = &list.name, name).then(advice))
    })
}

/// Warns of `cell.color = "red"` in a loop over `snake.cells`, when nothing reads that colour.
pub fn colored_cell(checked: &CheckedFile) -> Option<LineWarning> {
    let outline = checked.outline;
    let is_about_color = |used: &VariableUse| used.path.field(0) == Some("color");
    checked.find_in_uses(|used| {
        let local = outline.local(&used.path)?;
        let names_cells = |other: &VariableUse| other.path.field(0) == Some("cells");
        let reads_it = |other: &VariableUse| {
            !other.is_write() && is_about_color(other) && other.path.name == local.name
        };
        let is_mistake = used.is_write()
            && is_about_color(used)
            && local.kind == LocalKind::LoopValue
            && outline.uses_on(local.line).any(names_cells)
            && !outline.uses.iter().any(reads_it);
        is_mistake.then(|| message!("warning-colored-cell").then(PAINT))
    })
}

/// Returns a path to the list, or to the part of it that is changed.
fn changed_list(used: &VariableUse) -> Option<&VariablePath> {
    let path = &used.path;
    let is_list_function = path.starts_at_global("table")
        && matches!(path.field(0), Some("insert" | "remove" | "sort"));
    match (&used.role, &used.first_argument) {
        (UseKind::Written { .. }, _) if path.steps.len() > 1 => Some(path),
        (UseKind::Called, Some(Value::Path(list))) if is_list_function && list.steps.len() == 1 => {
            Some(list)
        }
        _ => None,
    }
}
