//! Turns an image into pixels.

use std::io::{Cursor, Read};
use std::sync::LazyLock;

use egui::{Color32, ColorImage};
use image::imageops::{self, FilterType};
use image::{Rgba, RgbaImage};
use zip::ZipArchive;

use crate::game::{Color, Image, Pixel, PixelArt, emoji};
use crate::limits;
use crate::source::picture::{Picture, Pictures};

const EMOJI_SIDE: u32 = 72;
const LARGEST_SIDE: u32 = 256;

static EMOJI: LazyLock<ZipArchive<Cursor<&[u8]>>> = LazyLock::new(|| {
    let bytes: &[u8] = include_bytes!("../../../assets/emoji/emoji.zip");
    ZipArchive::new(Cursor::new(bytes)).expect("the emoji are built in")
});

/// An image with all that decides how it looks, ready to be turned into pixels.
#[derive(PartialEq, Eq, Hash)]
pub enum Artwork {
    Emoji(&'static str),
    /// Pixel art, with the red, green and blue of its `#` pixels.
    Pixels(PixelArt, [u8; 3]),
    Picture(Picture),
}

impl Artwork {
    pub fn of(image: &Image, own_color: Color, pictures: &Pictures) -> Option<Self> {
        let Color([red, green, blue, _]) = own_color;
        Some(match image {
            Image::Emoji(written) => Self::Emoji(emoji::find(written)?),
            Image::Pixels(art) => Self::Pixels(art.clone(), [red, green, blue]),
            Image::Picture(name) => Self::Picture(pictures.get(&**name)?.picture.clone().ok()?),
        })
    }

    pub fn largest_side(&self) -> u32 {
        match self {
            Self::Emoji(_) => EMOJI_SIDE,
            Self::Pixels(..) | Self::Picture(_) => LARGEST_SIDE,
        }
    }

    /// Draws the image with `side` pixels along its longer side.
    pub fn draw(&self, side: u32) -> Option<ColorImage> {
        let mut full = match self {
            Self::Emoji(emoji) => emoji_pixels(emoji)?,
            Self::Pixels(art, own_color) => enlarged(art, *own_color, side)?,
            Self::Picture(picture) => picture_pixels(picture, side)?,
        };
        // This comes before the resize, or the colour of clear pixels would seep into the edges.
        full.pixels_mut().for_each(premultiply);
        let longer = full.width().max(full.height());
        let [width, height] =
            [full.width(), full.height()].map(|own| (own * side).div_ceil(longer));
        let sized = imageops::resize(&full, width, height, FilterType::Triangle);
        let size = [width as usize, height as usize];
        Some(ColorImage::from_rgba_premultiplied(size, &sized))
    }
}

fn premultiply(Rgba(channels): &mut Rgba<u8>) {
    let [red, green, blue, alpha] = *channels;
    let color = Color32::from_rgb(red, green, blue).gamma_multiply_u8(alpha);
    *channels = color.to_array();
}

fn emoji_pixels(emoji: &str) -> Option<RgbaImage> {
    let mut archive = EMOJI.clone();
    let mut png = Vec::new();
    archive.by_name(emoji).ok()?.read_to_end(&mut png).ok()?;
    Some(image::load_from_memory(&png).ok()?.into_rgba8())
}

/// A tiny picture is pixel art, so it is enlarged without blurring.
fn picture_pixels(picture: &Picture, side: u32) -> Option<RgbaImage> {
    let pixels = image::load_from_memory(picture.bytes()).ok()?.into_rgba8();
    let (width, height) = pixels.dimensions();
    if width.max(height) > 2 * limits::PIXEL_ART_SIDE as u32 {
        return Some(pixels);
    }
    let block = side.div_ceil(width.max(height));
    Some(imageops::resize(
        &pixels,
        width * block,
        height * block,
        FilterType::Nearest,
    ))
}

/// Each pixel becomes a block, so that it stays crisp. It is at least `side` long.
fn enlarged(art: &PixelArt, [red, green, blue]: [u8; 3], side: u32) -> Option<RgbaImage> {
    let rows = art.rows();
    let width = rows.iter().map(Vec::len).max()? as u32;
    let height = rows.len() as u32;
    let block = side.div_ceil(width.max(height));
    let color_at = |x: u32, y: u32| match rows[(y / block) as usize].get((x / block) as usize) {
        Some(Pixel::Fixed(color)) => Rgba(color.0),
        Some(Pixel::Own) => Rgba([red, green, blue, u8::MAX]),
        Some(Pixel::Clear) | None => Rgba([0; 4]),
    };
    Some(RgbaImage::from_fn(width * block, height * block, color_at))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawn(written: &str, side: u32) -> ColorImage {
        let image = Image::parse(written).unwrap();
        let artwork = Artwork::of(&image, Color::hex(0x010203), &Pictures::new()).unwrap();
        artwork.draw(side).unwrap()
    }

    #[test]
    fn every_name_has_its_picture() {
        for name in emoji::names() {
            let emoji = emoji::find(name).unwrap();
            assert!(EMOJI.index_for_name(emoji).is_some(), "{name}");
        }
    }

    #[test]
    fn an_emoji_is_the_same_however_it_is_written() {
        for spellings in [
            ["🕷", "🕷\u{fe0f}", "spider"],
            ["👍", "👍🏽", ":thumbsup:"],
            ["🍏", "Green Apple", "green_apple"],
            ["👩", "👩\u{200d}🚀", " woman "],
        ] {
            let [first, second, third] = spellings.map(|written| drawn(written, 16));
            assert!(first == second && first == third, "{spellings:?}");
        }
        assert!(drawn("pizza", 16) != drawn("ghost", 16));
        assert!(drawn("1\u{fe0f}\u{20e3}", 16) == drawn("1\u{20e3}", 16));
        assert!(drawn("1\u{20e3}", 16) != drawn("#\u{20e3}", 16));
    }

    #[test]
    fn pixel_art_keeps_its_shape_and_its_sharp_edges() {
        let image = drawn("w#\n", 8);
        assert_eq!(image.resolution(), [8, 4]);
        assert_eq!(image[(3, 1)], Color32::WHITE);
        assert_eq!(image[(4, 1)], Color32::from_rgb(1, 2, 3));
    }
}
