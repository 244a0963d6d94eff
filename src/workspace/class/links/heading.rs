//! Works out from a table's first row which columns say who a pupil is.

use crate::workspace::class::{PupilDetail, PupilIdentity};

/// These words are found in the heading of a column of names, in many languages.
const NAME_WORDS: &[&str] = &[
    "name",
    "who ",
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
    "学号",
    "学籍",
    "이름",
];
/// These words are found in headings that have a word for a name, but are not about the pupil's
/// name.
const OTHER_WORDS: &[&str] = &[
    "user",
    "mail",
    "file",
    "game",
    "snake",
    "link",
    "teacher",
    "partner",
    "friend",
    "school",
    "comment",
    "score",
    "points",
    "feedback",
    "utilisateur",
    "用户",
    "游戏",
    "作品",
    "作业",
    "文件",
    "链接",
    "邮箱",
    "时间",
    "名称",
    "老师",
    "教师",
    "家长",
    "学校",
    "排名",
    "名次",
];
/// These words are found in the heading of a column that holds a part of a name.
const PART_WORDS: &[&str] = &[
    "first",
    "last",
    "given",
    "family",
    "surname",
    "forename",
    "vorname",
    "nachname",
    "prénom",
    "voornaam",
    "achternaam",
    "fornavn",
    "förnamn",
    "etunimi",
    "apellido",
    "cognome",
    "sobrenome",
    "nazwisko",
    "фамилия",
    "姓",
];
/// This is Chinese for a full name, though its first character alone is a surname.
const WHOLE_NAME: &str = "姓名";
const NUMBER_WORDS: &[&str] = &["number", " id", "学号", "学籍", "编号"];
const CLASS_WORDS: &[&str] = &["class", "group", "klas", "класс", "班"];

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Name,
    /// A column such as "Surname", which goes together with the other columns of names.
    PartOfName,
    PupilDetail(PupilDetail),
    Other,
}

impl Column {
    fn of(heading: &str) -> Self {
        let heading = heading.to_lowercase();
        let has_any = |words: &[&str]| words.iter().any(|word| heading.contains(word));
        if has_any(OTHER_WORDS) {
            Self::Other
        } else if has_any(CLASS_WORDS) {
            Self::PupilDetail(PupilDetail::Class)
        } else if has_any(NAME_WORDS) && has_any(NUMBER_WORDS) {
            // A bare "ID" is a form's number for the answer, and not for the pupil.
            Self::PupilDetail(PupilDetail::Number)
        } else if has_any(NAME_WORDS) && has_any(PART_WORDS) && !heading.contains(WHOLE_NAME) {
            Self::PartOfName
        } else if has_any(NAME_WORDS) {
            Self::Name
        } else {
            Self::Other
        }
    }

    fn is_for_names(self) -> bool {
        matches!(self, Self::Name | Self::PartOfName)
    }
}

/// What each column of a table holds, as its first row says.
#[derive(Default)]
pub struct TableHeading(Vec<Column>);

impl TableHeading {
    pub fn of(cells: &[String]) -> Self {
        Self(cells.iter().map(|cell| Column::of(cell)).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has_names(&self) -> bool {
        self.0.iter().any(|column| column.is_for_names())
    }

    /// A form may have the account's name beside the one that was typed. The first one counts.
    pub fn name_in(&self, cells: &[String]) -> Option<String> {
        let mut names = (self.0.iter().zip(cells))
            .filter(|(column, cell)| column.is_for_names() && !cell.is_empty())
            .map(|(_, cell)| cell);
        let mut name = names.next()?.clone();
        if self.0.contains(&Column::PartOfName) {
            for part in names {
                if !name
                    .to_lowercase()
                    .split(' ')
                    .any(|word| word == part.to_lowercase())
                {
                    name = format!("{name} {part}");
                }
            }
        }
        Some(name)
    }

    /// Whether a cell of this row with these words holds a detail, such as the pupil's class.
    pub fn is_a_detail(&self, cells: &[String], words: &str) -> bool {
        self.details_in(cells).any(|(_, cell)| cell == words)
    }

    pub fn identity_in(&self, cells: &[String]) -> PupilIdentity {
        let mut identity = PupilIdentity::default();
        for (detail, cell) in self.details_in(cells) {
            identity.set(detail, cell);
        }
        identity
    }

    fn details_in<'a>(
        &'a self,
        cells: &'a [String],
    ) -> impl Iterator<Item = (PupilDetail, &'a String)> {
        self.0
            .iter()
            .zip(cells)
            .filter_map(|(column, cell)| match column {
                Column::PupilDetail(detail) => Some((*detail, cell)),
                _ => None,
            })
    }
}
