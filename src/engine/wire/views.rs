//! For `#[serde(with)]`: a run of views, with what they share written once.

use std::sync::Arc;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::recent::Part;
use super::view::{ViewParts, WireView};
use crate::engine::View;

pub fn serialize<S: Serializer>(views: &[Arc<View>], out: S) -> Result<S::Ok, S::Error> {
    let mut parts = ViewParts::default();
    let packed: Vec<_> = views.iter().map(|view| parts.pack(view)).collect();
    packed.serialize(out)
}

pub fn deserialize<'a, D: Deserializer<'a>>(input: D) -> Result<Vec<Arc<View>>, D::Error> {
    let mut parts = ViewParts::default();
    let packed = Vec::<Part<WireView>>::deserialize(input)?;
    let views: Result<_, _> = packed.into_iter().map(|view| parts.unpack(view)).collect();
    views.map_err(|_| D::Error::custom("a view names a part that is not there"))
}
