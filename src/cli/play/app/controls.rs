//! What each key does: in a dialog, in the editor, in the game, and on the tutor's board.

use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent};
use whydoku::board::DigitSet;
use whydoku::{Count, Digit, Solver};

use super::{App, Dialog, Exit};
use crate::play::keys::Action;
use crate::play::slide::Tour;
use crate::play::start;
use crate::play::work::Task;

const UNNOTICED_WAIT: Duration = Duration::from_millis(200);

impl App {
    pub(super) fn press(&mut self, key: KeyEvent) {
        let action = self.keymap().action(key);
        if let Some(Action::Page(by)) = action {
            self.page = self.page.saturating_add_signed(by);
            return;
        }
        self.notice.clear();
        match (self.dialog.take(), action) {
            (Some(Dialog::SaveBeforeQuitting), _) => self.answer_about_saving(key, action),
            (Some(Dialog::PlayAnyway), Some(Action::Accept)) => self.game.set_editing(false),
            (Some(Dialog::Help), Some(Action::Move(down, 0))) => {
                (self.dialog, self.page) =
                    (Some(Dialog::Help), self.page.saturating_add_signed(down));
            }
            (Some(Dialog::Help), _) if action != Some(Action::Interrupt) => self.page = 0,
            (_, Some(action)) => self.act(action),
            (_, None) => {
                let help = self.keymap().label(Action::Help);
                self.say(format!("That key does nothing here; {help} lists those that do."));
            }
        }
    }

    fn answer_about_saving(&mut self, key: KeyEvent, action: Option<Action>) {
        match (key.code, action) {
            (_, Some(Action::Interrupt)) => self.exit = Some(Exit::Interrupted),
            (KeyCode::Char('n' | 'N'), _) => self.exit = Some(Exit::Chosen),
            (KeyCode::Char('y' | 'Y'), _) | (_, Some(Action::Save)) => {
                self.exit = self.save().then_some(Exit::Chosen);
            }
            (_, Some(Action::Cancel)) => {}
            _ => self.dialog = Some(Dialog::SaveBeforeQuitting),
        }
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Quit | Action::Interrupt if self.has_unsaved_work() => {
                (self.dialog, self.page) = (Some(Dialog::SaveBeforeQuitting), 0);
            }
            Action::Quit => self.exit = Some(Exit::Chosen),
            Action::Interrupt => self.exit = Some(Exit::Interrupted),
            Action::Help => (self.dialog, self.page) = (Some(Dialog::Help), 0),
            Action::Save => _ = self.save(),
            Action::Undo if !self.game.undo() => self.say("There is nothing to undo."),
            Action::Redo if !self.game.redo() => self.say("There is nothing to redo."),
            Action::Undo | Action::Redo => {}
            _ if self.is_stepping() => self.step(action),
            Action::Move(down, right) => self.game.move_by(down, right),
            Action::Seek { is_forward } => {
                let digits = self.game.digits();
                self.game.seek(is_forward, |cell| digits[cell].is_none());
            }
            _ if self.game.is_editing() => self.edit(action),
            _ => self.play(action),
        }
    }

    fn edit(&mut self, action: Action) {
        match action {
            Action::Write(digit) => self.type_clue(Some(digit)),
            Action::Blank => self.type_clue(None),
            Action::Backspace => {
                self.game.seek(false, |_| true);
                self.game.write(None);
            }
            Action::Delete => self.game.write(None),
            Action::Accept | Action::EditGivens if self.is_unique() => self.game.set_editing(false),
            Action::Accept | Action::EditGivens => self.dialog = Some(Dialog::PlayAnyway),
            Action::Cancel => {}
            _ => self.say("That key is for solving. Enter starts the game."),
        }
    }

    /// Keys typed ahead depend on the answer, so one that has not come yet is worth a short wait.
    fn is_unique(&self) -> bool {
        let count = || Solver::new().with_timeout(UNNOTICED_WAIT).count(self.game.puzzle(), 2);
        self.verdict.as_ref().map_or_else(count, |(count, _)| *count) == Count::Exactly(1)
    }

    fn type_clue(&mut self, digit: Option<Digit>) {
        self.game.write(digit);
        self.game.seek(true, |_| true);
    }

    /// Takes a whole puzzle in any format, or else some cells, which are typed from the cursor.
    pub(super) fn paste(&mut self, text: &str) {
        (self.dialog, self.notice) = (None, Vec::new());
        let keymap = self.keymap();
        if !self.game.is_editing() {
            let editor = keymap.label(Action::EditGivens);
            return self.say(format!("To paste a puzzle, first press {editor} for the editor."));
        }
        let cell =
            |key| keymap.typed(key).filter(|it| matches!(it, Action::Write(_) | Action::Blank));
        let cells: Option<Vec<_>> =
            text.split_whitespace().flat_map(str::chars).map(cell).collect();
        let is_one_row = |cells: &[Action]| cells.len() <= self.game.puzzle().size();
        match (start::read_text(text, &self.flags), cells) {
            (_, Some(cells)) if is_one_row(&cells) => {
                cells.into_iter().for_each(|it| self.edit(it))
            }
            (Ok(position), _) => self.game.replace(position),
            (Err(error), _) => self.say(format!("The paste could not be read: {error:#}.")),
        }
    }

    fn step(&mut self, action: Action) {
        match action {
            Action::Move(0, right) => self.turn(right),
            Action::Move(down, _) => self.page = self.page.saturating_add_signed(down),
            Action::Blank => self.turn(1),
            Action::Backspace | Action::Delete => self.turn(-1),
            Action::Seek { is_forward } => {
                let slide = self.tour.as_ref().map(Tour::slide);
                self.game.seek(is_forward, |cell| slide.is_some_and(|slide| slide.marks(cell)));
            }
            Action::Write(_) | Action::Pencil | Action::AutomaticMarks => {
                self.dismiss();
                self.play(action);
            }
            _ => self.play(action),
        }
    }

    fn play(&mut self, action: Action) {
        match action {
            Action::Write(digit) => self.write(Some(digit)),
            Action::Blank | Action::Backspace | Action::Delete => self.write(None),
            Action::Pencil => self.is_pencil = !self.is_pencil,
            Action::AutomaticMarks => self.game.toggle_automatic_marks(),
            Action::Hint => self.ask(Task::Hint),
            Action::FindMistakes => self.ask(Task::FindMistakes),
            Action::Explain => self.ask(Task::Explain),
            Action::EditGivens => self.game.set_editing(true),
            Action::Cancel => self.dismiss(),
            Action::Accept => {
                if let Some(grid) = self.tour.as_ref().and_then(|it| it.slide().outcome.as_ref()) {
                    self.game.adopt(grid);
                    self.dismiss();
                }
            }
            _ => {}
        }
    }

    fn write(&mut self, digit: Option<Digit>) {
        let cell = self.game.cursor;
        let (is_filled, marks) = (self.game.digits()[cell].is_some(), self.game.marks()[cell]);
        match digit {
            _ if self.game.puzzle().givens()[cell].is_some() => {
                let editor = self.keymap().label(Action::EditGivens);
                self.say(format!("{cell} is a given. If it was mistyped, {editor} edits it."));
            }
            None if !is_filled && self.game.has_automatic_marks() => {}
            None if !is_filled => self.game.mark(DigitSet::EMPTY),
            Some(_) if self.is_pencil && is_filled => self.say("A filled cell takes no marks."),
            Some(digit) if self.is_pencil && marks.contains(digit) => self.game.mark(marks - digit),
            Some(digit) if self.is_pencil => {
                self.game.mark(marks | digit);
                if !self.game.marks()[cell].contains(digit) {
                    let symbol = &self.game.puzzle().symbols()[digit];
                    self.say(format!("The board already rules {symbol} out of {cell}."));
                }
            }
            _ => self.game.write(digit),
        }
    }
}
