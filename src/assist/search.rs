//! Matches the words that are typed into Help against its texts.

use std::ops::RangeInclusive;

const CHINESE_CHARACTERS: RangeInclusive<char> = '\u{3400}'..='\u{9fff}';
const CHINESE_PUNCTUATION: [char; 4] = ['，', '。', '？', '、'];

/// The words of a search. Capitals do not matter, and nor does the spelling of "colour".
pub struct SearchWords {
    words: Vec<String>,
}

impl SearchWords {
    pub fn new(typed: &str) -> Self {
        let typed = plain(typed).replace(CHINESE_PUNCTUATION, " ");
        Self {
            words: typed.split_whitespace().map(String::from).collect(),
        }
    }

    /// Whether the text has each word just as it was typed.
    pub fn is_exactly_in(&self, text: &str) -> bool {
        let text = plain(text);
        self.words.iter().all(|word| text.contains(word))
    }

    /// Whether the text has each word. Chinese is typed with no spaces between its words, so each
    /// character is looked for alone: 蛇头颜色 finds 给蛇头换一种颜色.
    pub fn is_in(&self, text: &str) -> bool {
        let text = plain(text);
        let is_chinese = |character: char| CHINESE_CHARACTERS.contains(&character);
        self.words.iter().all(|word| {
            let mut parts = word.split(is_chinese).chain(word.matches(is_chinese));
            parts.all(|part| text.contains(part))
        })
    }
}

fn plain(text: &str) -> String {
    text.to_lowercase().replace("colour", "color")
}
