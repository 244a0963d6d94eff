//! Records a few seconds of some rules in play, to be shown in a loop on a card of the class wall.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::demo;
use crate::engine::runner::RunLimits;
use crate::engine::work::WorkSlice;
use crate::engine::{Day, View};
use crate::source::Version;

/// A film ends with its game, at these limits, or when its views take up too much memory.
const LIMITS: RunLimits = RunLimits {
    steps: 150,
    work: 5_000_000,
    ..RunLimits::NONE
};
const MAX_BYTES: usize = 500_000;

/// A part of a game, as a view for each step. It is empty if the rules do not load.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Film(pub Vec<Arc<View>>);

pub async fn record(version: &Arc<Version>, today: Day, slice: &WorkSlice) -> Film {
    let Some(mut runner) = demo::start(version, today, LIMITS) else {
        return Film::default();
    };
    let mut views = vec![runner.game().view()];
    let mut bytes = 0;
    while runner.goes_on() && bytes <= MAX_BYTES {
        if runner.step().is_err() {
            break;
        }
        let view = runner.game().view();
        bytes += view.weight(views.last().map(Arc::as_ref));
        views.push(view);
        runner.charge_to(slice);
        slice.yield_if_used_up().await;
    }
    Film(views)
}
