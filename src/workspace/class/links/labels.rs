//! Tells a pupil's name from the other words that come with a link.

use crate::text::one_line;

/// Found in the heading of a column of names, in many languages.
const NAME_WORDS: &[&str] = &[
    "name",
    "pupil",
    "student",
    "learner",
    "nom",
    "naam",
    "navn",
    "namn",
    "nimi",
    "apellido",
    "imię",
    "nazwisko",
    "schüler",
    "élève",
    "alumn",
    "имя",
    "фамилия",
    "фио",
    "姓",
    "名",
    "学生",
    "이름",
];
/// Found in headings that have one of those, but are not about the pupil's name.
const OTHER_WORDS: &[&str] = &[
    "user",
    "mail",
    "file",
    "game",
    "link",
    "teacher",
    "class",
    "school",
    "number",
    " id",
    "comment",
    "utilisateur",
    "用户",
    "游戏",
];
/// A line with one of these is a message, such as "Here is my game".
const MESSAGE_WORDS: &[&str] = &[
    "a", "attached", "dear", "from", "game", "hello", "here", "here's", "hi", "homework", "is",
    "it", "link", "links", "mine", "of", "please", "regards", "see", "sent", "thanks", "the",
    "this",
];
const MAX_WORDS_IN_A_NAME: usize = 6;

/// Which columns of a table hold the name, as "First name" and "Surname" do.
pub struct Heading {
    name_columns: Vec<usize>,
}

impl Heading {
    /// `None` if no column is known to hold names.
    pub fn of(cells: &[String]) -> Option<Self> {
        let is_for_names = |cell: &String| {
            let cell = cell.to_lowercase();
            let has_any = |words: &[&str]| words.iter().any(|word| cell.contains(word));
            has_any(NAME_WORDS) && !has_any(OTHER_WORDS)
        };
        let name_columns: Vec<usize> = (0..cells.len())
            .filter(|&column| is_for_names(&cells[column]))
            .collect();
        (!name_columns.is_empty()).then_some(Self { name_columns })
    }

    /// A form may have the account's name beside the one that was typed, so no word comes twice.
    pub fn name_in(&self, cells: &[String]) -> String {
        let mut words: Vec<&str> = Vec::new();
        for cell in self
            .name_columns
            .iter()
            .filter_map(|&column| cells.get(column))
        {
            let earlier: Vec<String> = words.iter().map(|word| word.to_lowercase()).collect();
            words.extend(
                cell.split_whitespace()
                    .filter(|word| !earlier.contains(&word.to_lowercase())),
            );
        }
        words.join(" ")
    }
}

pub fn is_email(text: &str) -> bool {
    text.contains('@') && text.contains('.') && !text.contains([' ', '/'])
}

/// Whether it is a date, a time or a number, such as `2027/01/08 9:01:07 AM GMT+1`.
pub fn is_stamp(cell: &str) -> bool {
    let starts_with_a_digit = cell.starts_with(|first: char| first.is_ascii_digit());
    let has_no_letters = !cell.contains(char::is_alphabetic);
    starts_with_a_digit && (has_no_letters || cell.contains(':'))
}

pub fn looks_like_a_name(label: &str) -> bool {
    // An initial, as in "Ada A", is no article.
    let is_from_a_message = |word: &str| {
        let word = word.trim_matches(|letter: char| !letter.is_alphanumeric());
        word != "A" && MESSAGE_WORDS.contains(&word.to_lowercase().as_str())
    };
    let words: Vec<&str> = label.split_whitespace().collect();
    label.contains(char::is_alphabetic)
        && words.len() <= MAX_WORDS_IN_A_NAME
        && !is_stamp(label)
        && !label.contains(['=', '[', ']', '{', '}', '\\', '!', '?'])
        && !words.into_iter().any(is_from_a_message)
}

/// Without the marks that set it apart from its link, or that number its line.
pub fn trimmed(label: &str) -> &str {
    let is_a_mark = |character: char| {
        character.is_whitespace() || ":,;|-–—•*<>(\"'：，；、".contains(character)
    };
    let label = label.trim_matches(is_a_mark);
    let after_number = label.trim_start_matches(|character: char| character.is_ascii_digit());
    match after_number.strip_prefix(['.', ')']) {
        Some(rest) if after_number.len() < label.len() && rest.starts_with(' ') => {
            rest.trim_start()
        }
        _ => label,
    }
}

pub fn without_link(words: &str) -> String {
    format!("There is no link with “{}”.", one_line(words, 60))
}
