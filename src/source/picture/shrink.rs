//! Makes a small, upright picture of whatever a camera or a paint program has saved.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hasher};
use std::io::Cursor;
use std::sync::{Mutex, PoisonError};

use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, ImageResult};

use super::{Picture, PictureError};
use crate::limits;

const JPEG_QUALITY: u8 = 85;
/// A PNG that is bigger than this is most likely a photo, which is far smaller as a JPEG.
const LARGEST_DRAWING: usize = 24 * 1024;

/// Shrinks a picture, and remembers the result. A photo is slow to decode, and each save of the
/// rules asks for it again.
pub fn shrunk(bytes: &[u8]) -> Result<Picture, PictureError> {
    static BY_HASH: Mutex<BTreeMap<u64, Result<Picture, PictureError>>> =
        Mutex::new(BTreeMap::new());
    let known = || BY_HASH.lock().unwrap_or_else(PoisonError::into_inner);
    if bytes.len() > limits::PICTURE_BYTES {
        return Err(PictureError::TooManyBytes);
    }
    let hash = hash_of(bytes);
    if let Some(outcome) = known().get(&hash) {
        return outcome.clone();
    }
    let outcome = shrink(bytes).map(|small| Picture::of(&small));
    let mut known = known();
    if known.len() >= 2 * limits::PICTURES {
        known.clear();
    }
    known.insert(hash, outcome.clone());
    outcome
}

pub fn is_small(bytes: &[u8]) -> bool {
    let size = format_of(bytes).ok().and_then(|format| {
        let reader = ImageReader::with_format(Cursor::new(bytes), format);
        reader.into_dimensions().ok()
    });
    size.is_some_and(|(width, height)| width.max(height) <= limits::PICTURE_SIDE)
}

pub fn hash_of(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    hasher.finish()
}

fn shrink(bytes: &[u8]) -> Result<Vec<u8>, PictureError> {
    const SIDE: u32 = limits::PICTURE_SIDE;
    let reader = ImageReader::with_format(Cursor::new(bytes), format_of(bytes)?);
    let mut decoder = reader.into_decoder()?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > limits::PICTURE_PIXELS {
        return Err(PictureError::TooManyPixels);
    }
    // A camera's notes say which way is up. They can also say where it was, so they are not kept.
    let has_notes = decoder.exif_metadata()?.is_some();
    let orientation = decoder.orientation()?;
    let mut image = DynamicImage::from_decoder(decoder)?;

    // What has been shrunk before is left as it is, so a shared picture does not wear out.
    let most_bytes = 5 * (SIDE * SIDE) as usize;
    if width.max(height) > SIDE {
        image = image.thumbnail(SIDE, SIDE);
    } else if !has_notes && bytes.len() <= most_bytes {
        return Ok(bytes.to_vec());
    }
    image.apply_orientation(orientation);
    Ok(encode(&image)?)
}

/// Tells the format from the bytes, whatever the file's name says.
fn format_of(bytes: &[u8]) -> Result<ImageFormat, PictureError> {
    let is_heic = matches!(
        bytes.get(4..12),
        Some(b"ftypheic" | b"ftypheix" | b"ftypmif1" | b"ftypmsf1")
    );
    match image::guess_format(bytes) {
        Ok(ImageFormat::Jpeg) if is_cut_short(bytes) => Err(PictureError::Damaged),
        Ok(format @ (ImageFormat::Png | ImageFormat::Jpeg)) => Ok(format),
        _ if is_heic => Err(PictureError::OtherFormat("HEIC".into())),
        Ok(other) => Err(PictureError::OtherFormat(
            format!("{other:?}").to_uppercase(),
        )),
        Err(_) => Err(PictureError::Damaged),
    }
}

/// Whether a JPEG was only half copied. The decoder would make up the rest.
fn is_cut_short(jpeg: &[u8]) -> bool {
    const START_OF_PIXELS: u8 = 0xda;
    const END: [u8; 2] = [0xff, 0xd9];
    // The notes before the pixels are stepped over, since they can hold a whole small JPEG.
    let mut rest = jpeg.get(2..).unwrap_or_default();
    while let &[0xff, marker, high, low, ..] = rest
        && !matches!(marker, START_OF_PIXELS | 0xff)
    {
        let length = usize::from(u16::from_be_bytes([high, low]));
        rest = rest.get(2 + length..).unwrap_or_default();
    }
    !rest.windows(2).any(|pair| pair == END)
}

fn encode(image: &DynamicImage) -> ImageResult<Vec<u8>> {
    let pixels = image.to_rgba8();
    let mut png = Vec::new();
    let encoder =
        PngEncoder::new_with_quality(&mut png, CompressionType::Best, FilterType::Adaptive);
    pixels.write_with_encoder(encoder)?;
    let is_opaque = pixels.pixels().all(|pixel| pixel[3] == u8::MAX);
    if png.len() <= LARGEST_DRAWING || !is_opaque {
        return Ok(png);
    }
    let mut jpeg = Vec::new();
    JpegEncoder::new_with_quality(&mut jpeg, JPEG_QUALITY).encode_image(&image.to_rgb8())?;
    Ok(jpeg)
}

impl From<ImageError> for PictureError {
    fn from(error: ImageError) -> Self {
        match error {
            ImageError::Limits(_) => Self::TooManyPixels,
            _ => Self::Damaged,
        }
    }
}
