//! Turns a web page into lines of text, with the addresses of its links among the words.

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

use crate::workspace::sharing::link;

const LINE_TAGS: &[&[u8]] = &[
    b"p", b"div", b"br", b"li", b"tr", b"h1", b"h2", b"h3", b"h4", b"string",
];
const CELL_TAGS: &[&[u8]] = &[b"td", b"th"];
const UNSEEN_TAGS: &[&[u8]] = &[b"script", b"style", b"title", b"key"];

/// Returns the text of a page. A table's cells have tabs between them.
pub fn text_of_html(html: &str) -> String {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let mut text = PageText::default();
    for Ok(token) in Tokenizer::new_with_emitter(html, emitter) {
        match token {
            Token::StartTag(tag) => text.open(&tag),
            Token::EndTag(tag) => text.close(&tag.name),
            Token::String(words) => text.write(&String::from_utf8_lossy(&words)),
            _ => {}
        }
    }
    // Canvas sends the reader on to a link, which it may show as well.
    match text.redirect {
        Some(address) if !link::is_link(&text.lines) => address,
        _ => text.lines,
    }
}

#[derive(Default)]
struct PageText {
    lines: String,
    redirect: Option<String>,
    /// The tag whose contents are left out, until it closes.
    unseen: Option<Vec<u8>>,
    is_in_cell: bool,
}

impl PageText {
    fn open(&mut self, tag: &StartTag<()>) {
        let name = &tag.name[..];
        if let Some(address) = game_link_in(tag, b"href") {
            // What it shows may be the address cut short.
            self.lines += &format!(" {address} ");
            self.unseen = Some(name.to_vec());
        } else if let Some(content) = game_link_in(tag, b"content") {
            self.redirect = content
                .split_once('=')
                .map(|(_, address)| address.to_owned());
        } else if UNSEEN_TAGS.contains(&name) {
            self.unseen = Some(name.to_vec());
        } else if CELL_TAGS.contains(&name) {
            self.is_in_cell = true;
        } else {
            self.break_at(name);
        }
    }

    fn close(&mut self, name: &[u8]) {
        self.unseen.take_if(|unseen| unseen == name);
        if CELL_TAGS.contains(&name) {
            self.is_in_cell = false;
            self.lines.push('\t');
        } else {
            self.break_at(name);
        }
    }

    fn break_at(&mut self, name: &[u8]) {
        if !LINE_TAGS.contains(&name) || self.lines.ends_with('\n') {
            return;
        }
        self.is_in_cell &= name != b"tr";
        self.lines.push(if self.is_in_cell { ' ' } else { '\n' });
    }

    fn write(&mut self, words: &str) {
        let is_only_layout = words.trim().is_empty() && self.lines.ends_with(['\n', '\t']);
        if self.unseen.is_none() && !is_only_layout {
            self.lines += &words.replace(char::is_whitespace, " ");
        }
    }
}

fn game_link_in(tag: &StartTag<()>, attribute: &[u8]) -> Option<String> {
    let value = String::from_utf8_lossy(tag.attributes.get(attribute)?);
    link::is_link(&value).then(|| value.into_owned())
}
