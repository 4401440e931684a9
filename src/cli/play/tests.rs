//! The game without a terminal: keys go in, and a drawn screen comes out.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::text::Span;
use whydoku::board::{Marks, Symbols};
use whydoku::tutor::Game;
use whydoku::{Cell, Explainer, Geometry, Position, Puzzle, Solver};

use super::save::SaveFile;
use super::*;
use crate::{Cli, Command};

const EASY: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// A player's position in which the next step is an X-Wing on 3, in rows 5 and 8.
const X_WING: &str = ":0000:x:..+7+94+28+63+46+3+1+78+9+529+286+35+4+71235...+1.+7+6.+97..2....+4.+2..96..2...+6+1.8.12..7...9+6....+2.:859 845 446::";

fn open(position: Position, is_editing: bool) -> App {
    let Command::Play(args) = <Cli as clap::Parser>::parse_from(["whydoku", "play"]).command else {
        unreachable!()
    };
    let game = Game::new(position, is_editing);
    let save_file = SaveFile::new(None, game.position());
    let mut app = App::new(game, save_file, args.input);
    app.settle();
    app
}

fn playing(text: &str) -> App {
    open(text.parse().unwrap(), false)
}

fn editor() -> App {
    open(Puzzle::empty(Geometry::classic()).into(), true)
}

fn tutor() -> Tutor {
    Tutor::new(Explainer::new(), Solver::new(), Some(Duration::from_secs(600)))
}

impl App {
    fn settle(&mut self) {
        while let Some(job) = self.tutorial.take_jobs().pop() {
            self.receive(tutor().answer(job));
        }
    }

    /// Arrows, `\n` and `\x1b` are those keys, and `^` holds Ctrl for the next.
    fn type_ahead(&mut self, keys: &str) {
        let mut modifiers = KeyModifiers::NONE;
        for key in keys.chars() {
            let code = match key {
                '^' => {
                    modifiers = KeyModifiers::CONTROL;
                    continue;
                }
                '→' => KeyCode::Right,
                '←' => KeyCode::Left,
                '↓' => KeyCode::Down,
                '\n' => KeyCode::Enter,
                '\x1b' => KeyCode::Esc,
                key => KeyCode::Char(key),
            };
            self.handle(Event::Key(KeyEvent::new(code, modifiers)));
            modifiers = KeyModifiers::NONE;
        }
    }

    fn keys(&mut self, keys: &str) -> &mut Self {
        self.type_ahead(keys);
        self.settle();
        self
    }

    fn pasted(&mut self, text: &str) -> &mut Self {
        self.handle(Event::Paste(text.to_owned()));
        self.keys("")
    }

    fn screen(&mut self, width: u16, height: u16) -> Vec<String> {
        let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
        screen::draw(self, &mut buffer, false);
        assert!(
            buffer.content.iter().all(|cell| cell.fg == Color::Reset),
            "colour was not asked for"
        );
        let line = |y| {
            let mut line = String::new();
            while let Some(cell) = buffer.cell((Span::raw(&line).width() as u16, y)) {
                line += cell.symbol();
            }
            line
        };
        (0..height).map(line).collect()
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        let screen = self.screen(80, 24).join("\n");
        assert!(screen.contains(text), "no {text:?} in\n{screen}");
        self
    }
}

#[test]
fn the_editor_says_where_solutions_differ_and_which_clues_clash() {
    let mut app = editor();
    app.keys("55").shows("r1c1 and r1c2 are both 5").shows("!5 │!5");
    app.keys("\n").shows("Press Enter again").shows("Editor");
    app.pasted("12343412........").shows("Several solutions: 4").shows(" ? ");
    assert_eq!(app.tutorial.slide().unwrap().ambiguous.len(), 8);
    app.pasted(&EASY.replacen("98", "91", 1)).shows("No solution").shows("r3c3 were 8");
    app.keys("↓↓→→8").shows("One solution").keys("\n").shows("51 to go");
}

#[test]
fn a_paste_is_a_row_or_a_puzzle_and_a_bad_one_loses_nothing() {
    let mut app = editor();
    app.pasted("53. .7. ...\r").shows("r2c1 · clues: 3");
    app.pasted("not a puzzle\x1b[2J").shows("could not be read").shows("clues: 3");
    app.keys("↓↓↓↓↓→→→→→").pasted("1...\r..2.\r.3..\r...4").shows("clues: 4");
    app.keys("u").shows("clues: 3").keys("r").shows("clues: 4");
}

#[test]
fn keys_typed_ahead_of_the_verdict_reach_the_game() {
    editor().keys(&format!("{EASY}\n→→4")).shows("Pen").shows("50 to go");
}

#[test]
fn undo_and_redo_retrace_every_kind_of_move() {
    let mut app = playing(EASY);
    let mut seen = vec![app.game().position().clone()];
    for keys in ["4", "→p2", "6", "a", "2", "p6", " "] {
        seen.push(app.keys(keys).game().position().clone());
    }
    for earlier in seen.iter().rev().skip(1) {
        assert_eq!(app.keys("u").game().position(), earlier);
    }
    app.keys("u").shows("nothing to undo");
    assert_eq!(app.keys("rrrrrrr").game().position(), seen.last().unwrap());
}

#[test]
fn notes_rule_nothing_out_but_automatic_marks_do() {
    let mut app = playing(EASY);
    app.keys("p12w").shows("No mistakes");
    let notes = app.game().position().marks().cloned();
    assert!(matches!(notes, Some(Marks::Notes(_))));
    app.keys("a4w").shows("mistake in your work, in r1c3").keys("w").shows("rubbed out of r1c3");
    assert_eq!(app.keys("a").game().position().marks(), notes.as_ref());
}

#[test]
fn erasing_a_digit_gives_its_candidates_back() {
    let mut app = playing(EASY);
    let before = app.keys("a").game().marks();
    assert_ne!(app.keys("2").game().marks(), before);
    assert_eq!(app.keys("1 ").game().marks(), before);
}

#[test]
fn a_hint_comes_by_degrees_and_can_be_taken() {
    let mut app = playing(X_WING);
    app.keys("h").shows("Look at rows 5 and 8.").shows("r5┃░").shows("r8┃░").shows("r6┃ ");
    app.keys("h").shows("X-Wing on 3").keys("h").shows("*3").shows("-3").shows("* the fish");
    app.keys("\n").shows("Pen  r6c6: 1 ·");
}

#[test]
fn an_answer_about_an_older_board_is_dropped() {
    let mut app = playing(EASY);
    app.type_ahead("h");
    let stale = app.shows("Thinking").tutorial.take_jobs().remove(0);
    app.type_ahead("1h");
    app.receive(tutor().answer(stale));
    app.shows("Thinking").keys("").shows("There is a mistake");
}

#[test]
fn the_explanation_undoes_mistakes_and_steps_to_the_end() {
    let mut app = playing(EASY);
    app.keys("1e").shows("r1c3").keys("→→").shows("Step 2 of 51").keys("←").shows("Step 1 of 51");
    app.keys(&"→".repeat(60)).shows("The grid is full").keys("\n").shows("Solved. Well done!");
    playing("12343412........").keys("e").shows("Stuck.").keys("→").shows("Suppose");
}

#[test]
fn editing_the_givens_keeps_the_players_work() {
    let mut app = playing(EASY);
    app.keys("4←9").shows("r1c2 is a given").keys("g→→6\n").shows("49 to go");
    assert_eq!(app.game().position().placed().unwrap().entries().count(), 1);
}

fn in_symbols(symbols: &str) -> App {
    let symbols = Symbols::new(symbols.split(' ')).unwrap();
    let puzzle: Puzzle = ".3.2..4..1..3.2.".parse().unwrap();
    open(puzzle.with_symbols(symbols).unwrap().with_title("a\x1b[31m\x07b").into(), false)
}

#[test]
fn symbols_win_over_commands() {
    let mut app = in_symbols("Q U ? .");
    for (key, value) in [("q", 1), ("U", 2), ("?", 3), (".", 4)] {
        assert_eq!(app.keys(key).game().digits()[Cell::new(0, 0)].unwrap().get(), value);
    }
    app.shows("F1 help  ^Q quit  ^T hint").keys("^u^u^u^u^q");
    assert_eq!(app.exit, Some(Exit::Chosen));
}

#[test]
fn wide_symbols_have_keys_and_line_up_and_a_title_is_only_text() {
    let mut app = in_symbols("🍎 🍌 x 🍇");
    app.keys("1^a").shows("Keys: 1=🍎 2=🍌 3=🍇").shows("(🍎)").shows("a [31m b");
    let screen = app.screen(80, 24);
    let right_wall = |line: &String| line.rfind('┃').map(|at| Span::raw(&line[..at]).width());
    assert_eq!(screen.iter().filter_map(right_wall).dedup().count(), 1, "{screen:#?}");
}

#[test]
fn every_grid_is_drawn_in_every_window_with_the_cursor_in_view() {
    let grids = [4, 6, 9, 12, 25].map(|size| Geometry::standard(size).unwrap());
    let windows = [(0, 0), (1, 1), (9, 3), (24, 12), (66, 9), (80, 24), (250, 70)];
    for geometry in grids.into_iter().chain(Geometry::classic().with_diagonals()) {
        let size = geometry.size();
        let mut app = open(Puzzle::empty(geometry).into(), false);
        app.tutorial.play(|game| game.cursor = Cell::new(size - 1, size - 1));
        for (keys, (width, height)) in ["", "^a", "1"].into_iter().cartesian_product(windows) {
            let screen = app.keys(if width == 0 { keys } else { "" }).screen(width, height);
            let has_last_row = screen.iter().any(|line| line.starts_with(&format!("r{size}")));
            let has_corner = screen.iter().any(|line| line.contains('┛'));
            assert_eq!(has_last_row && has_corner, width >= 24, "{screen:#?}");
        }
    }
    assert!(playing(EASY).screen(30, 6)[0].contains("too small"));
    assert!(playing(EASY).screen(70, 12)[0].contains("rows 1-6 of 9"));
}

#[test]
fn a_player_highlights_colours_asks_why_not_and_skips_what_they_know() {
    let mut app = playing(EASY);
    app.keys("f").shows("symbol to find").keys("5").shows("*5").keys("f ").keys("o").shows("~~~");
    app.keys("l1").shows("no pencil mark 1").keys("al1").shows("~1").keys("uuu");
    assert_eq!(app.game().tints(), &Default::default());
    app.keys("n5").shows("r1c3 cannot be 5").keys("\x1bk").shows("1 easy");
    app.keys("1").shows("Solved. Well done!").shows("ahead for you once");
}

#[test]
fn a_game_from_a_picture_opens_on_its_doubtful_cells() {
    let doubtful = ["r1c2", "r2c1", "r9c1"].map(|name| name.parse().unwrap());
    let mut app = open(EASY.parse::<Puzzle>().unwrap().with_doubtful(doubtful).into(), false);
    app.tell_of_doubt();
    app.shows("?3").shows("r1c2, r2c1 and r9c1");
    app.keys("4 ").shows("r9c1, marked ?");
    assert_eq!(
        doubtful.map(|cell| app.game().puzzle().givens()[cell].map(|it| it.get())),
        [Some(4), None, None]
    );
    assert!(app.keys("\n").game().puzzle().doubtful().is_empty());
    assert_eq!(app.keys("uuu").game().puzzle().doubtful(), doubtful);
}
