//! A game as a link: JSON, compressed as raw deflate and written as base64url.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::{ErrorKind, Read, Write};

use base64::Engine;
use base64::engine::GeneralPurpose;
use base64::engine::general_purpose::{NO_PAD, STANDARD, URL_SAFE_NO_PAD};
use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use percent_encoding::percent_decode_str;
use serde::{Deserialize, Serialize};

use super::{Bundle, BundleError, is_lua, is_picture};
use crate::limits;
use crate::workspace::format_version;

const FORMAT_VERSION: u64 = 1;
/// This stands between the address of the page and the game's data.
pub const MARK: &str = "#game=";
/// Base64 and JSON's escapes make a game longer than its files.
const MAX_JSON: usize = 2 * limits::GAME_BYTES;

#[derive(Serialize, Deserialize)]
struct StoredLink {
    version: u64,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    author: Option<String>,
    files: BTreeMap<String, String>,
    /// The pictures, as base64.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pictures: BTreeMap<String, String>,
}

pub fn is_link(text: &str) -> bool {
    unscanned(text).contains(MARK)
}

/// A mail scanner puts a link inside an address of its own, and a second scanner may do so again.
fn unscanned(text: &str) -> Cow<'_, str> {
    const MAX_SCANNERS: usize = 3;
    let mut text = Cow::Borrowed(text);
    for _ in 0..MAX_SCANNERS {
        if text.contains(MARK) {
            break;
        }
        // Proofpoint writes `*` for `#` in its third version, and `-` for `%` in its second.
        text = Cow::Owned(if text.contains("*game=") {
            text.replace("*game=", MARK)
        } else if text.contains("-23game-3D") {
            percent_decoded(&text.replace('-', "%").replace('_', "/"))
        } else if text.contains("23game") {
            percent_decoded(&text)
        } else {
            break;
        });
    }
    text
}

fn percent_decoded(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

pub fn write(page_address: &str, bundle: &Bundle) -> Result<String, BundleError> {
    let link = format!("{page_address}{MARK}{}", encode(bundle));
    if link.len() > limits::LINK_CHARACTERS {
        return Err(BundleError::TooBigForLink);
    }
    Ok(link)
}

/// Reads a game from a link, which may stand among other words, as in a message.
pub fn read(text: &str) -> Result<Bundle, BundleError> {
    let text = unscanned(text);
    let (_address, code) = text.split_once(MARK).ok_or(BundleError::NoGame)?;
    decode(code)
}

/// Returns what follows `#game=`.
pub(super) fn encode(bundle: &Bundle) -> String {
    let mut stored = StoredLink {
        version: FORMAT_VERSION,
        name: bundle.name.clone(),
        author: bundle.author.clone(),
        files: BTreeMap::new(),
        pictures: BTreeMap::new(),
    };
    for (name, bytes) in bundle.files() {
        if is_lua(name) {
            let (text, ..) = encoding_rs::UTF_8.decode(bytes);
            stored.files.insert(name.clone(), text.into_owned());
        } else {
            stored.pictures.insert(name.clone(), STANDARD.encode(bytes));
        }
    }
    let json = serde_json::to_vec(&stored).expect("a game is plain data");
    let mut encoder = DeflateEncoder::new(Vec::new(), Compression::best());
    let packed = encoder.write_all(&json).and_then(|()| encoder.finish());
    URL_SAFE_NO_PAD.encode(packed.expect("memory can be written"))
}

pub(super) fn decode(code: &str) -> Result<Bundle, BundleError> {
    let json = inflate(&packed_bytes(code)?)?;
    match format_version::of(&json).ok_or(BundleError::Damaged)? {
        FORMAT_VERSION => {}
        0 => return Err(BundleError::Damaged),
        version => return Err(BundleError::Newer { version }),
    }
    let stored: StoredLink = serde_json::from_slice(&json).map_err(|_| BundleError::Damaged)?;
    let mut files = BTreeMap::new();
    for (name, text) in stored.files {
        if !is_lua(&name) {
            return Err(BundleError::BadName(name));
        }
        files.insert(name, text.into_bytes());
    }
    for (name, text) in stored.pictures {
        if !is_picture(&name) {
            return Err(BundleError::BadName(name));
        }
        files.insert(
            name,
            STANDARD.decode(text).map_err(|_| BundleError::Damaged)?,
        );
    }
    let mut bundle = Bundle::new(&stored.name, files)?;
    bundle.author = stored.author;
    Ok(bundle)
}

/// Mail breaks a long link into lines, and people write on after it. Deflate knows where its own
/// end is, so whatever follows does no harm.
fn packed_bytes(code: &str) -> Result<Vec<u8>, BundleError> {
    let is_base64 = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_".contains(byte);
    let unbroken = code.bytes().filter(|byte| !byte.is_ascii_whitespace());
    let mut letters: Vec<u8> = unbroken.take_while(is_base64).collect();
    if letters.len() % 4 == 1 {
        // One letter alone is less than a byte.
        letters.pop();
    }
    let lenient = NO_PAD.with_decode_allow_trailing_bits(true);
    let engine = GeneralPurpose::new(&base64::alphabet::URL_SAFE, lenient);
    engine.decode(letters).map_err(|_| BundleError::Damaged)
}

/// Decompresses a link's data. It stops at the limit, however much more the bytes would unpack to.
fn inflate(packed: &[u8]) -> Result<Vec<u8>, BundleError> {
    let mut json = Vec::new();
    let mut start = DeflateDecoder::new(packed).take(MAX_JSON as u64 + 1);
    let outcome = start.read_to_end(&mut json);
    let starts_well = json.first().is_none_or(|&first| first == b'{');
    match outcome {
        Ok(length) if length > MAX_JSON => Err(BundleError::TooBig),
        Ok(0) => Err(BundleError::Cut),
        Ok(_) => Ok(json),
        Err(error) if error.kind() == ErrorKind::UnexpectedEof && starts_well => {
            Err(BundleError::Cut)
        }
        Err(_) => Err(BundleError::Damaged),
    }
}
