//! Telling the player which keys there are.

use super::app::{App, Dialog};
use super::keys::Action::{self, *};
use super::slide::Tour;
use super::work::Task;

/// The keys that matter now, each with what it does, the most needed first.
pub fn line(app: &App) -> Vec<(String, &'static str)> {
    let keymap = app.keymap();
    let command = |action, what| (keymap.label(action), what);
    let key = |name: &str, what| (name.to_owned(), what);
    let mut keys = match app.dialog {
        Some(Dialog::Help) => return vec![key("Esc", "back to the game")],
        Some(Dialog::SaveBeforeQuitting) => {
            return vec![key("y", "save"), key("n", "discard"), key("Esc", "stay")];
        }
        _ => vec![command(Help, "help")],
    };
    if app.game.is_editing() {
        keys.extend([command(Quit, "quit"), key("Enter", "play"), key("Space", "empty cell")]);
        keys.extend([command(Undo, "undo"), command(Save, "save")]);
    } else if let Some(tour) = &app.tour {
        let slide = tour.slide();
        if app.is_stepping() {
            keys.extend(tour.has_more().then(|| key("→", "next")));
            keys.push(key("←", "back"));
        } else {
            keys.extend(again(app).map(|action| command(action, "tell me more")));
        }
        let accept = if slide.mends { "undo the mistakes" } else { "do it on my board" };
        keys.extend(slide.outcome.as_ref().map(|_| key("Enter", accept)));
        keys.extend([key("Esc", "close"), command(Quit, "quit")]);
    } else {
        keys.extend([
            command(Quit, "quit"),
            command(Hint, "hint"),
            command(FindMistakes, "wrong?"),
        ]);
        keys.push(command(Pencil, if app.is_pencil { "pen" } else { "pencil" }));
        keys.extend([command(AutomaticMarks, "auto"), command(Undo, "undo")]);
        keys.extend([command(Save, "save"), command(Explain, "explain"), command(Redo, "redo")]);
    }
    keys
}

/// The command that gets more of the answer on the screen, if there is more.
pub fn again(app: &App) -> Option<Action> {
    match app.asked.filter(|_| app.tour.as_ref().is_some_and(Tour::has_more))? {
        Task::Hint => Some(Hint),
        Task::FindMistakes => Some(FindMistakes),
        _ => Some(Explain),
    }
}

/// Every key.
pub fn page(app: &App) -> Vec<(String, String)> {
    let keymap = app.keymap();
    let command = |action, what: &str| (keymap.label(action), what.to_owned());
    let key = |name: &str, what: &str| (name.to_owned(), what.to_owned());
    let mut keys = vec![
        key("Arrows", "Move. Tab and Shift-Tab go to the next and the previous empty cell."),
        key("A symbol", "Fill the cell, or with the pencil, add or rub out that mark."),
    ];
    keys.extend(keymap.legend().map(|legend| key("", &format!("Type {legend}"))));
    keys.extend([
        key("Space", "Empty the cell. Delete and Backspace do too."),
        command(Pencil, "Take up the pencil, or the pen again. Your notes rule nothing out."),
        command(
            AutomaticMarks,
            "Automatic marks on or off. The tutor counts those you rub out as gone.",
        ),
        command(Undo, "Undo."),
        command(Redo, "Redo."),
        command(Hint, "A hint: where to look; again, what to look for; again, the steps."),
        command(FindMistakes, "Where did I go wrong? Again, why it is wrong."),
        command(Explain, "Step through the rest of the solve with ← and →."),
        key("Enter", "Do what the tutor shows on your own board. In the editor, play."),
        key("Esc", "Send the tutor away."),
        key("PgDn PgUp", "Read on in a long text, and back."),
        command(EditGivens, "Edit the givens: type them in reading order, or paste a puzzle."),
        command(Save, &format!("Save in {}.", app.save_file.destination().display())),
        command(Quit, "Quit. It asks first if there is unsaved work."),
        key("", ""),
        key("[5] (5)", "Among pencil marks, a given and a digit of yours."),
        key("! ? : …", "A fault; an ambiguous cell; an extra house; more marks (see the top)."),
    ]);
    keys.extend(
        keymap.needs_ctrl().then(|| key("^", "Hold Ctrl: plain letters are symbols here.")),
    );
    keys
}
