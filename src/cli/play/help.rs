//! Telling the player which keys there are.

use whydoku::board::ClueKind;
use whydoku::say;
use whydoku::text::label;
use whydoku::tutor::Task;

use super::app::{App, Dialog};
use super::keys::Action::{self, *};

/// The keys that matter now, each with what it does, the most needed first.
pub fn line(app: &App) -> Vec<(String, &'static str)> {
    let keymap = app.keymap();
    let command = |action, what| (keymap.label(action), label(what));
    let key = |name: &str, what| (name.to_owned(), label(what));
    let mut keys = match app.dialog {
        Some(Dialog::Help) => return vec![key(label("key-name-escape"), "key-back-to-game")],
        Some(Dialog::SaveBeforeQuitting) => {
            return vec![
                key(label("key-name-yes"), "key-save"),
                key(label("key-name-no"), "key-discard"),
                key(label("key-name-escape"), "key-stay"),
            ];
        }
        _ => vec![command(Help, "key-help")],
    };
    if app.game().is_editing() {
        keys.extend([
            command(Quit, "key-quit"),
            key(label("key-name-enter"), "key-play"),
            key(label("key-name-space"), "key-empty"),
        ]);
        keys.extend([command(Undo, "key-undo"), command(Save, "key-save")]);
    } else if let Some(slide) = app.tutorial.answer() {
        if app.tutorial.is_stepping() {
            keys.extend(app.tutorial.has_more().then(|| key("→", "key-next")));
            keys.push(key("←", "key-back"));
        } else {
            keys.extend(again(app).map(|action| command(action, "key-more")));
        }
        let accept = if slide.mends { "key-mend" } else { "key-accept" };
        keys.extend(slide.outcome.as_ref().map(|_| key(label("key-name-enter"), accept)));
        keys.extend([key(label("key-name-escape"), "key-close"), command(Quit, "key-quit")]);
    } else {
        keys.extend([
            command(Quit, "key-quit"),
            command(Hint, "key-hint"),
            command(FindMistakes, "key-mistakes"),
        ]);
        keys.extend(has_cages(app).then(|| command(Combinations, "key-combinations")));
        keys.push(command(Pencil, if app.is_pencil { "key-pen" } else { "key-pencil" }));
        keys.extend([command(AutomaticMarks, "key-automatic"), command(Undo, "key-undo")]);
        keys.extend([
            command(Save, "key-save"),
            command(Explain, "key-explain"),
            command(Redo, "key-redo"),
            command(WhyNot, "key-why-not"),
            command(Highlight, "key-highlight"),
        ]);
    }
    keys
}

/// The command that gets more of the answer on the screen, if there is more.
pub fn again(app: &App) -> Option<Action> {
    match app.tutorial.asked().filter(|_| app.tutorial.has_more())? {
        Task::Hint => Some(Hint),
        Task::FindMistakes => Some(FindMistakes),
        Task::Explain => Some(Explain),
        _ => None,
    }
}

/// Every key.
pub fn page(app: &App) -> Vec<(String, String)> {
    let keymap = app.keymap();
    let command = |action, what| (keymap.label(action), label(what).to_owned());
    let key = |name: &str, what| (name.to_owned(), label(what).to_owned());
    let path = app.save_file.destination().display().to_string();
    let mut keys = vec![
        key(label("key-name-arrows"), "key-about-arrows"),
        key(label("key-name-symbol"), "key-about-symbol"),
    ];
    keys.extend(keymap.legend().map(|legend| (String::new(), say!("key-about-legend", legend))));
    keys.extend([
        key(label("key-name-space"), "key-about-space"),
        command(Pencil, "key-about-pencil"),
        command(AutomaticMarks, "key-about-automatic"),
        command(Undo, "key-about-undo"),
        command(Redo, "key-about-redo"),
        command(Hint, "key-about-hint"),
        command(FindMistakes, "key-about-mistakes"),
        command(Explain, "key-about-explain"),
        command(WhyNot, "key-about-why-not"),
        command(Know, "key-about-know"),
        command(Highlight, "key-about-highlight"),
        command(TintCell, "key-about-tint-cell"),
        command(TintMark, "key-about-tint-mark"),
    ]);
    keys.extend(has_cages(app).then(|| command(Combinations, "key-about-combinations")));
    keys.extend([
        key(label("key-name-enter"), "key-about-enter"),
        key(label("key-name-escape"), "key-about-escape"),
        key(&[label("key-name-page-down"), label("key-name-page-up")].join(" "), "key-about-pages"),
        command(EditGivens, "key-about-givens"),
        (keymap.label(Save), say!("key-about-save", path)),
        command(Quit, "key-about-quit"),
        Default::default(),
        key("[5] (5)", "key-about-brackets"),
        key("! ? : …", "key-about-signs"),
    ]);
    keys.extend(keymap.needs_ctrl().then(|| key("^", "key-about-ctrl")));
    keys
}

fn has_cages(app: &App) -> bool {
    app.game().puzzle().geometry().clues().iter().any(|clue| clue.kind() == ClueKind::Cage)
}
