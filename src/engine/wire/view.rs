//! A view on the wire: its settings, tiles and pictures are there only if they are new.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::WireError;
use super::recent::{Part, Recent};
use crate::engine::{CreatureView, FunctionRun, SnakeView, View, ViewId};
use crate::game::{Cell, Ending, Event, Fate, Food, Mark, Settings, Text, Tile};
use crate::source::picture::Pictures;

#[derive(Serialize, Deserialize)]
pub struct WireView {
    settings: Part<Arc<Settings>>,
    tiles: Part<Arc<BTreeMap<Cell, Tile>>>,
    pictures: Part<Arc<Pictures>>,
    id: ViewId,
    width: i32,
    height: i32,
    snakes: Vec<SnakeView>,
    foods: Vec<Food>,
    creatures: Vec<CreatureView>,
    marks: Vec<Mark>,
    gauges: Vec<(Text, Text)>,
    step: u64,
    speed: f64,
    message: Option<Text>,
    ending: Option<Ending>,
    fate: Option<Fate>,
    verdict: Option<Text>,
    events: Vec<Event>,
    functions_run: Vec<FunctionRun>,
    variables: Vec<(String, String)>,
}

#[derive(Default)]
pub struct ViewParts {
    views: Recent<View>,
    settings: Recent<Settings>,
    pictures: Recent<Pictures>,
    tiles: Recent<BTreeMap<Cell, Tile>>,
}

impl ViewParts {
    pub fn pack(&mut self, view: &Arc<View>) -> Part<WireView> {
        self.views.pack_with(view, || WireView {
            settings: self.settings.pack(&view.settings),
            tiles: self.tiles.pack(&view.tiles),
            pictures: self.pictures.pack(&view.pictures),
            id: view.id,
            width: view.width,
            height: view.height,
            snakes: view.snakes.clone(),
            foods: view.foods.clone(),
            creatures: view.creatures.clone(),
            marks: view.marks.clone(),
            gauges: view.gauges.clone(),
            step: view.step,
            speed: view.speed,
            message: view.message.clone(),
            ending: view.ending.clone(),
            fate: view.fate.clone(),
            verdict: view.verdict.clone(),
            events: view.events.clone(),
            functions_run: view.functions_run.clone(),
            variables: view.variables.clone(),
        })
    }

    pub fn unpack(&mut self, part: Part<WireView>) -> Result<Arc<View>, WireError> {
        self.views.unpack_with(part, |view| {
            Ok(Arc::new(View {
                settings: self.settings.unpack(view.settings)?,
                tiles: self.tiles.unpack(view.tiles)?,
                pictures: self.pictures.unpack(view.pictures)?,
                id: view.id,
                width: view.width,
                height: view.height,
                snakes: view.snakes,
                foods: view.foods,
                creatures: view.creatures,
                marks: view.marks,
                gauges: view.gauges,
                step: view.step,
                speed: view.speed,
                message: view.message,
                ending: view.ending,
                fate: view.fate,
                verdict: view.verdict,
                events: view.events,
                functions_run: view.functions_run,
                variables: view.variables,
            }))
        })
    }
}
