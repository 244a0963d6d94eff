//! Opens a copy of a pupil's work in place of the teacher's own, and puts that back afterwards.

use std::sync::Arc;

use super::{drop_tweak, move_on};
use crate::engine::protocol::Command;
use crate::source::Version;
use crate::window::model::Model;
use crate::window::visit::{Visit, VisitTarget};
use crate::window::wall::league::{self, FINALISTS};
use crate::workspace::Workspace;

pub fn visit(model: &mut Model, of: VisitTarget) {
    let copy = match of {
        VisitTarget::Pupil(place) => copy_of_work(model, place),
        VisitTarget::BestBots => Some(copy_of_final(model)),
    };
    let Some(copy) = copy else {
        return;
    };
    drop_tweak(model);
    // Only the window can save to the scratch store, so there is nothing to be woken for.
    let (mut workspace, _) =
        Workspace::open(model.scratch_store.store(), Arc::new(copy), Box::new(|| {}));
    _ = workspace.set_preferences(model.workspace.preferences().clone());
    let mut left = std::mem::replace(&mut model.workspace, workspace);
    left.put_aside();
    match &mut model.visit {
        Some(visit) => visit.of = of,
        None => {
            model.visit = Some(Visit {
                of,
                home: left,
                was_teaching: model.is_teaching,
            })
        }
    }
    model.is_teaching = of != VisitTarget::BestBots;
    open(model);
}

pub fn end_visit(model: &mut Model) {
    let Some(visit) = model.visit.take() else {
        return;
    };
    model.workspace = visit.home;
    model.is_teaching = visit.was_teaching;
    open(model);
}

fn open(model: &mut Model) {
    let revision = model.workspace.take_up();
    move_on(model, Command::Revise(revision));
    model.check_goals();
}

fn copy_of_work(model: &mut Model, place: usize) -> Option<Version> {
    let work = model.wall.cards().get(place)?.work_to_open()?;
    Some(
        model
            .scratch_store
            .copy(work, model.wall.goals().map(Arc::as_ref)),
    )
}

fn copy_of_final(model: &mut Model) -> Version {
    let mut rules = model.scratch_store.copy_of_file(&league::rules().main);
    for (place, _) in league::ranking(model.wall.cards())
        .into_iter()
        .take(FINALISTS)
    {
        if let Some(bot) = copy_of_work(model, place) {
            rules.add_bot(model.wall.cards()[place].name(), &bot);
        }
    }
    rules
}
