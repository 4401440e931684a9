//! What each key does: in a dialog, in the editor, in the game, and on the tutor's board.

use anyhow::Context;
use crossterm::event::{KeyCode, KeyEvent};
use whydoku::text::label;
use whydoku::trace::Level;
use whydoku::tutor::{Game, Refusal, Task};
use whydoku::{Digit, Position, say};

use super::{App, Dialog, Exit};
use crate::play::keys::Action;

impl App {
    pub(super) fn handle_key(&mut self, key: KeyEvent) {
        let action = self.keymap().action(key);
        if let Some(Action::Page(by)) = action {
            self.page = self.page.saturating_add_signed(by);
            return;
        }
        self.notice.clear();
        match (self.dialog.take(), action) {
            (Some(Dialog::SaveBeforeQuitting), _) => self.answer_about_saving(key, action),
            (Some(Dialog::PlayAnyway), Some(Action::Accept)) => self.set_editing(false),
            (Some(Dialog::Digit(command)), Some(Action::Write(digit))) => {
                self.apply(command, Some(digit))
            }
            (Some(Dialog::Digit(command)), Some(Action::Blank | Action::Accept)) => {
                self.apply(command, None)
            }
            (Some(Dialog::Level), _) if let KeyCode::Char(key @ '1'..='5') = key.code => {
                self.tutorial.ask(Task::Know(Level::ALL[key as usize - '1' as usize]));
            }
            (Some(Dialog::Help), Some(Action::Move(down, 0))) => {
                (self.dialog, self.page) =
                    (Some(Dialog::Help), self.page.saturating_add_signed(down));
            }
            (Some(Dialog::Help), _) if action != Some(Action::Interrupt) => self.page = 0,
            (_, Some(action)) => self.act(action),
            (_, None) => {
                self.say(say!("play-idle-key", key = self.keymap().label(Action::Help)));
            }
        }
    }

    fn answer_about_saving(&mut self, key: KeyEvent, action: Option<Action>) {
        let is = |id| key.code.as_char().is_some_and(|it| it.to_lowercase().eq(label(id).chars()));
        match action {
            Some(Action::Interrupt) => self.exit = Some(Exit::Interrupted),
            _ if is("key-name-no") => self.exit = Some(Exit::Chosen),
            _ if is("key-name-yes") || action == Some(Action::Save) => {
                self.exit = self.save().then_some(Exit::Chosen);
            }
            Some(Action::Cancel) => {}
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
            Action::Undo if !self.tutorial.play(Game::undo) => self.say(say!("play-no-undo")),
            Action::Redo if !self.tutorial.play(Game::redo) => self.say(say!("play-no-redo")),
            Action::Undo | Action::Redo => {}
            _ if self.tutorial.is_stepping() => self.step(action),
            Action::Move(down, right) => self.tutorial.play(|game| game.move_by(down, right)),
            Action::Seek { is_forward } => {
                let digits = self.game().digits();
                self.tutorial.play(|game| game.seek(is_forward, |cell| digits[cell].is_none()));
            }
            _ if self.game().is_editing() => self.edit(action),
            _ => self.play(action),
        }
    }

    fn edit(&mut self, action: Action) {
        match action {
            Action::Write(digit) => self.type_clue(Some(digit)),
            Action::Blank => self.type_clue(None),
            Action::Backspace => self.tutorial.play(|game| {
                game.seek(false, |_| true);
                game.write(None);
            }),
            Action::Delete => self.tutorial.play(|game| game.write(None)),
            Action::Accept | Action::EditGivens if self.tutorial.is_unique() => {
                self.set_editing(false)
            }
            Action::Accept | Action::EditGivens => self.dialog = Some(Dialog::PlayAnyway),
            Action::Cancel => {}
            _ => self.say(say!("play-solving-key")),
        }
    }

    fn set_editing(&mut self, is_editing: bool) {
        self.tutorial.play(|game| game.set_editing(is_editing));
    }

    fn type_clue(&mut self, digit: Option<Digit>) {
        self.tutorial.play(|game| {
            game.write(digit);
            game.seek(true, |_| true);
        });
    }

    /// Takes a whole puzzle in any format, or else some cells, which are typed from the cursor.
    pub(super) fn paste(&mut self, text: &str) {
        (self.dialog, self.notice) = (None, Vec::new());
        let keymap = self.keymap();
        if !self.game().is_editing() {
            return self.say(say!("play-paste-in-editor", key = keymap.label(Action::EditGivens)));
        }
        let cell =
            |key| keymap.typed(key).filter(|it| matches!(it, Action::Write(_) | Action::Blank));
        let cells: Option<Vec<_>> =
            text.split_whitespace().flat_map(str::chars).map(cell).collect();
        let is_one_row = |cells: &[Action]| cells.len() <= self.game().puzzle().size();
        match (self.read(text), cells) {
            (_, Some(cells)) if is_one_row(&cells) => {
                cells.into_iter().for_each(|it| self.edit(it))
            }
            (Ok(position), _) => self.tutorial.play(|game| game.replace(position)),
            (Err(error), _) => self.say(say!("play-bad-paste", error = format!("{error:#}"))),
        }
    }

    /// The first puzzle in `text`, in any format, under the rules that the flags add.
    fn read(&self, text: &str) -> anyhow::Result<Position> {
        // Terminals paste a line break as a return. The last one tells the text from a file's name.
        let text = text.replace("\r\n", "\n").replace('\r', "\n") + "\n";
        let first =
            self.flags.instead(text).open()?.next().context(say!("play-no-puzzle-pasted"))?;
        first.map(|entry| entry.position).map_err(|unreadable| unreadable.error.into())
    }

    fn step(&mut self, action: Action) {
        match action {
            Action::Move(0, right) => self.tutorial.turn(right),
            Action::Move(down, _) => self.page = self.page.saturating_add_signed(down),
            Action::Blank => self.tutorial.turn(1),
            Action::Backspace | Action::Delete => self.tutorial.turn(-1),
            Action::Seek { is_forward } => {
                let slide = self.tutorial.answer().cloned().unwrap_or_default();
                self.tutorial.play(|game| game.seek(is_forward, |cell| slide.marks(cell)));
            }
            Action::Write(_)
            | Action::Pencil
            | Action::AutomaticMarks
            | Action::Highlight
            | Action::TintCell
            | Action::TintMark => {
                self.tutorial.dismiss();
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
            Action::AutomaticMarks => self.tutorial.play(Game::toggle_automatic_marks),
            Action::Hint => self.tutorial.ask(Task::Hint),
            Action::FindMistakes => self.tutorial.ask(Task::FindMistakes),
            Action::Explain => self.tutorial.ask(Task::Explain),
            Action::Combinations => (self.notice, self.page) = (self.game().combinations(), 0),
            Action::WhyNot | Action::Highlight | Action::TintMark => {
                self.dialog = Some(Dialog::Digit(action))
            }
            Action::Know => self.dialog = Some(Dialog::Level),
            Action::TintCell => _ = self.tutorial.play(|game| game.cycle_tint(None)),
            Action::EditGivens => self.set_editing(true),
            Action::Cancel => self.tutorial.dismiss(),
            Action::Accept if self.game().doubt().is_some() && self.tutorial.slide().is_none() => {
                self.tutorial.play(Game::confirm)
            }
            Action::Accept => self.tutorial.accept(),
            _ => {}
        }
    }

    /// Does a command that has waited for its digit. With none, it clears its marks.
    fn apply(&mut self, command: Action, digit: Option<Digit>) {
        self.tutorial.dismiss();
        match (command, digit) {
            (Action::WhyNot, Some(digit)) => {
                self.tutorial.ask(Task::WhyNot(self.game().cursor.with(digit)))
            }
            (Action::Highlight, _) => self.tutorial.play(|game| game.highlighted = digit),
            (Action::TintMark, None) => {
                self.tutorial.play(|game| game.tint(|all| *all = Default::default()))
            }
            (Action::TintMark, _) => {
                if let Err(refusal) = self.tutorial.play(|game| game.cycle_tint(digit)) {
                    self.say(refusal.to_string());
                }
            }
            _ => {}
        }
    }

    fn write(&mut self, digit: Option<Digit>) {
        match self.tutorial.play(|game| game.enter(digit, self.is_pencil)) {
            Ok(()) => self.tell_of_doubt(),
            Err(given @ Refusal::Given(_)) => {
                let key = self.keymap().label(Action::EditGivens);
                self.say(format!("{given} {}", say!("play-edit-given", key)));
            }
            Err(refusal) => self.say(refusal.to_string()),
        }
    }
}
