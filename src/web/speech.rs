//! Chooses what a screen reader should say after a frame.

/// Remembers what the cards said, so that only their new lines are spoken.
#[derive(Default)]
pub struct Speech {
    announcement: String,
}

impl Speech {
    pub fn is_new(&self, announcement: &str) -> bool {
        self.announcement != announcement
    }

    /// Returns the sentences to speak. Those in `speech` are spoken even if they have been before.
    pub fn sentences(
        &mut self,
        announcement: String,
        live_texts: Vec<String>,
        speech: Vec<String>,
    ) -> Vec<String> {
        let mut sentences = speech;
        if self.is_new(&announcement) {
            let is_old = |line: &str| self.announcement.lines().any(|old| old == line);
            let new_lines = announcement.lines().filter(|line| !is_old(line));
            sentences.extend(new_lines.map(String::from));
            self.announcement = announcement;
        }
        for text in live_texts {
            if !text.is_empty() && !sentences.contains(&text) {
                sentences.push(text);
            }
        }
        sentences
    }
}
