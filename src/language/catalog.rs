//! The languages inside the binary. The folders of `languages` are the only list of them.

use std::cell::Cell;
use std::fmt;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use include_dir::{Dir, include_dir};
use unic_langid::LanguageIdentifier;

use super::message;

static FOLDERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/languages");

static ALL: LazyLock<Vec<Language>> =
    LazyLock::new(|| FOLDERS.dirs().map(Language::from_folder).collect());

static ENGLISH: LazyLock<Language> =
    LazyLock::new(|| Language::tagged("en").expect("English is built in"));

thread_local! {
    static CURRENT: Cell<Language> = Cell::new(*ENGLISH);
}

/// A language that Moonsnake can be read in.
#[derive(Clone, Copy)]
pub struct Language(&'static Catalog);

/// The files of one language. They are parsed when its first message is wanted.
struct Catalog {
    locale: LanguageIdentifier,
    folder: &'static Dir<'static>,
    bundle: OnceLock<FluentBundle<FluentResource>>,
}

impl Language {
    /// Makes a language of a folder, whose name is its tag. It lasts as long as the program.
    pub fn from_folder(folder: &'static Dir<'static>) -> Self {
        let tag = folder.path().to_string_lossy();
        Self(Box::leak(Box::new(Catalog {
            locale: tag
                .parse()
                .expect("a language's folder is named by its tag"),
            folder,
            bundle: OnceLock::new(),
        })))
    }

    pub fn all() -> &'static [Self] {
        &ALL
    }

    pub fn english() -> Self {
        *ENGLISH
    }

    /// Returns the language that this thread shows messages in.
    pub fn current() -> Self {
        CURRENT.get()
    }

    /// Has this thread show messages in this language. Each thread starts in English.
    pub fn make_current(self) {
        CURRENT.set(self);
    }

    /// Returns the language with exactly this tag, such as `zh-CN`.
    pub fn tagged(tag: &str) -> Option<Self> {
        let mut all = Self::all().iter().copied();
        all.find(|language| language.tag() == tag)
    }

    /// Returns the language that best suits someone who asks for these tags, in this order.
    pub fn nearest_to<S: AsRef<str>>(tags: impl IntoIterator<Item = S>) -> Option<Self> {
        let wanted: Vec<LanguageIdentifier> = (tags.into_iter())
            .filter_map(|tag| tag.as_ref().parse().ok())
            .collect();
        let best = negotiate_languages(&wanted, Self::all(), None, NegotiationStrategy::Lookup);
        best.first().map(|language| **language)
    }

    pub fn tag(self) -> String {
        self.0.locale.to_string()
    }

    /// Returns the language's name for itself.
    pub fn name(self) -> String {
        message!("language-name").in_language(self)
    }

    /// Returns the text of a file in the language's folder.
    pub fn file(self, name: &str) -> Option<&'static str> {
        let folder = self.0.folder;
        folder.get_file(folder.path().join(name))?.contents_utf8()
    }

    /// A message that the language lacks comes out as its id. The tests allow no such message.
    pub(super) fn format(self, id: &str, arguments: &FluentArgs) -> String {
        let bundle = self.0.bundle.get_or_init(|| self.0.parse());
        let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
            return id.into();
        };
        let text = bundle.format_pattern(pattern, Some(arguments), &mut Vec::new());
        text.into_owned()
    }
}

impl Catalog {
    fn parse(&self) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new_concurrent(vec![self.locale.clone()]);
        // Fluent's invisible marks around arguments would end up in terminals and spreadsheets.
        bundle.set_use_isolating(false);
        for text in fluent_texts(self.folder) {
            let resource = FluentResource::try_new(text.into());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(good_part, _)| good_part));
        }
        bundle
    }
}

fn fluent_texts(folder: &'static Dir<'static>) -> Vec<&'static str> {
    let here = (folder.files())
        .filter(|file| file.path().extension() == Some("ftl".as_ref()))
        .filter_map(|file| file.contents_utf8());
    here.chain(folder.dirs().flat_map(fluent_texts)).collect()
}

impl AsRef<LanguageIdentifier> for Language {
    fn as_ref(&self) -> &LanguageIdentifier {
        &self.0.locale
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.0.locale == other.0.locale
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.tag())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_system_gets_the_first_of_its_languages_that_there_is() {
        let nearest = |tags: &[&str]| Language::nearest_to(tags).map(Language::tag);
        for chinese in [
            "zh",
            "zh_CN",
            "ZH-cn",
            "zh-Hans",
            "zh-Hans-CN",
            "zh-SG",
            "zh-TW",
        ] {
            assert_eq!(nearest(&[chinese]).as_deref(), Some("zh-CN"), "{chinese}");
        }
        assert_eq!(nearest(&["en-GB", "zh-CN"]).as_deref(), Some("en"));
        assert_eq!(nearest(&["fr", "zh", "en"]).as_deref(), Some("zh-CN"));
        assert_eq!(nearest(&["fr", "C", ""]), None);
    }
}
