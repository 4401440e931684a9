//! The languages: a folder of messages each, and the one that is being spoken.

use std::borrow::Cow;
use std::cell::Cell;
use std::collections::HashMap;
use std::fmt;
use std::sync::{LazyLock, OnceLock, PoisonError, RwLock};

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;
use include_dir::{Dir, include_dir};

static FOLDERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/text/languages");
const ENGLISH: &str = "en";

/// English comes first.
static BUILT_IN: LazyLock<Vec<Messages>> = LazyLock::new(|| {
    let mut all = Vec::from_iter(FOLDERS.dirs().map(Messages::built_in));
    all.sort_by_key(|it| it.code != ENGLISH);
    all
});
static CHOSEN: RwLock<Option<Language>> = RwLock::new(None);

thread_local! {
    static BORROWED: Cell<Option<Language>> = const { Cell::new(None) };
}

/// A language for all that the library says. Ids, JSON keys and written puzzles never depend on it.
///
/// ```
/// use whydoku::Language;
/// use whydoku::trace::Technique;
///
/// let spanish: Language = "es".parse()?;
/// assert_eq!(spanish.speak(|| Technique::HiddenSingle.name()), "Único oculto");
/// assert_eq!(Technique::HiddenSingle.name(), "Hidden Single");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct Language(&'static Messages);

struct Messages {
    code: &'static str,
    topics: HashMap<&'static str, Topic>,
}

/// The files of one name.
#[derive(Default)]
struct Topic {
    files: Vec<&'static [u8]>,
    bundle: OnceLock<FluentBundle<FluentResource>>,
}

impl Messages {
    fn built_in(folder: &'static Dir) -> Self {
        let name = |path: &'static std::path::Path| {
            path.file_stem().and_then(|it| it.to_str()).unwrap_or_default()
        };
        let files = folder.files().chain(folder.dirs().flat_map(Dir::files));
        Self::new(name(folder.path()), files.map(|file| (name(file.path()), file.contents())))
    }

    fn new(code: &'static str, files: impl Iterator<Item = (&'static str, &'static [u8])>) -> Self {
        let mut topics = HashMap::<_, Topic>::new();
        files.for_each(|(name, bytes)| topics.entry(name).or_default().files.push(bytes));
        Self { code, topics }
    }
}

impl Language {
    /// The language in which the messages are first written, and which fills any gap in another.
    pub fn english() -> Self {
        Self(&BUILT_IN[0])
    }

    /// Every language, English first.
    pub fn all() -> Vec<Self> {
        let mut all = Vec::from_iter(BUILT_IN.iter().map(Self));
        all.extend(Self::chosen().filter(|chosen| !all.contains(chosen)));
        all
    }

    /// The language of a locale such as `ca_ES.UTF-8` or `es-MX`, if there is one.
    pub fn of_locale(locale: &str) -> Option<Self> {
        let code = locale.trim().split(['-', '_', '.', '@']).next()?;
        Self::all().into_iter().rfind(|language| language.code().eq_ignore_ascii_case(code))
    }

    /// A language from the name, less its ending, and the text of each file. It is never freed.
    #[doc(hidden)]
    pub fn from_files(code: String, files: Vec<(String, String)>) -> Self {
        let files = files.into_iter().map(|(name, text)| (&*name.leak(), text.leak().as_bytes()));
        Self(Box::leak(Box::new(Messages::new(code.leak(), files))))
    }

    /// The one that is being spoken on this thread.
    pub fn current() -> Self {
        BORROWED.get().or_else(Self::chosen).unwrap_or_else(Self::english)
    }

    fn chosen() -> Option<Self> {
        *CHOSEN.read().unwrap_or_else(PoisonError::into_inner)
    }

    /// Makes it the language of the whole program.
    pub fn choose(self) {
        *CHOSEN.write().unwrap_or_else(PoisonError::into_inner) = Some(self);
    }

    /// Makes it the language of this thread while some work is done.
    pub fn speak<T>(self, work: impl FnOnce() -> T) -> T {
        struct Before(Option<Language>);
        impl Drop for Before {
            fn drop(&mut self) {
                BORROWED.set(self.0);
            }
        }
        let _before = Before(BORROWED.replace(Some(self)));
        work()
    }

    /// Its code, such as `ca`.
    pub fn code(self) -> &'static str {
        self.0.code
    }

    /// The lines of the files of this name.
    pub(super) fn lines(self, topic: &str) -> impl Iterator<Item = &'static str> + use<> {
        let files = self.0.topics.get(topic).into_iter().flat_map(|topic| &topic.files);
        files.flat_map(|file| str::from_utf8(file).unwrap_or_default().lines())
    }

    /// The messages of the files of this name, which are parsed when they are first needed.
    pub(super) fn bundle(self, topic: &str) -> Option<&'static FluentBundle<FluentResource>> {
        let Topic { files, bundle } = self.0.topics.get(topic)?;
        Some(bundle.get_or_init(|| {
            let mut bundle =
                FluentBundle::new_concurrent(vec![self.code().parse().unwrap_or_default()]);
            bundle.set_use_isolating(false);
            bundle.set_transform(Some(on_one_line));
            for file in files {
                let source = String::from_utf8_lossy(file).into_owned();
                // A test parses every file, and the sound part of a faulty one still serves.
                bundle.add_resource_overriding(
                    FluentResource::try_new(source).unwrap_or_else(|(part, _)| part),
                );
            }
            bundle
        }))
    }
}

/// A file wraps its long messages, and each screen wraps them anew.
fn on_one_line(text: &str) -> Cow<'_, str> {
    if text.contains('\n') { text.replace('\n', " ").into() } else { text.into() }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for Language {}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.code())
    }
}
