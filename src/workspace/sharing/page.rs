//! A copy of the page that opens on a game. It has the game in one tag, written as a link's is.

use super::{Bundle, BundleError, link};

const TAG_START: &str = r#"<meta name="moonsnake-game" content=""#;

/// Returns the tag that goes first in the page's `<head>`. Base64url has nothing in it that could
/// become markup.
pub fn tag(bundle: &Bundle) -> String {
    format!("{TAG_START}{}\">", link::encode(bundle))
}

pub fn read(html: &str) -> Result<Bundle, BundleError> {
    let (_, code) = html.split_once(TAG_START).ok_or(BundleError::NoGame)?;
    link::decode(code)
}
