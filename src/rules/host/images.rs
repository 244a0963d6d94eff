//! Reads an image that a script gives, and fetches it if it is a picture.

use std::cell::RefCell;
use std::collections::BTreeSet;

use mlua::Value;

use super::Host;
use crate::advice::ValueError;
use crate::game::{Image, ImageError, Text};
use crate::limits;
use crate::live_lua;
use crate::rules::read;
use crate::source::picture::PictureError;

/// The names of the pictures that one script has asked for.
#[derive(Default)]
pub struct AskedPictures(RefCell<BTreeSet<Text>>);

pub fn read(host: &Host, value: &Value) -> Result<Image, ValueError> {
    let image = read::image(value).map_err(|value_error| with_picture_hint(host, value_error))?;
    if let Image::Picture(name) = &image {
        fetch(host, name).map_err(|fault| ValueError::BadPicture {
            given: name.to_string(),
            fault,
        })?;
    }
    Ok(image)
}

fn fetch(host: &Host, name: &Text) -> Result<(), PictureError> {
    let version = host.loader.version();
    let mut asked = host.asked_pictures.0.borrow_mut();
    if asked.contains(name) {
        return version.picture(name).map(drop);
    }
    if asked.len() == limits::PICTURES {
        return Err(PictureError::TooMany);
    }
    asked.insert(name.clone());
    live_lua::without_time_limit(|| version.picture(name)).map(drop)
}

/// `"me"` is no emoji, but there may be a `me.png`.
fn with_picture_hint(host: &Host, value_error: ValueError) -> ValueError {
    if let ValueError::BadImage { given, fault } = &value_error
        && *fault == ImageError::NotAnImage
        && let Some(name) = host.loader.version().folder.picture_with_stem(given)
    {
        return ValueError::BadPicture {
            given: given.clone(),
            fault: PictureError::HiddenEnding(name),
        };
    }
    value_error
}

/// Fetches, after a save, the pictures that play had put on the board. The files need not name
/// them.
pub fn fetch_those_in_use(host: &Host) {
    let world = host.world.borrow();
    let of_foods = world.foods.iter().filter_map(|food| food.image());
    let of_creatures = world
        .creatures
        .iter()
        .filter_map(|creature| creature.image());
    for image in world.settings.images().chain(of_foods).chain(of_creatures) {
        if let Image::Picture(name) = image {
            // One that has gone is no fault of this save, and is shown as a plain disc.
            _ = host.loader.version().picture(name);
        }
    }
}
