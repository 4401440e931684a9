//! The formats that are written down exactly, a file each, and the table of all formats.

mod apps;
mod drawn;
mod links;
mod variants;

mod fpuzzles;
mod hodoku;
mod ipuz;
mod packed_link;
mod plain;
mod sdk;
mod stored;
mod sudokupad;
mod sudokuwiki;

mod parts;

pub use parts::facts::{Facts, Read, ReadLine, Spacing, Work, Write};
pub use parts::spelling::{push_grid, push_line};
pub use parts::xml::{opens as opens_xml, read as read_xml};
pub use sdk::title as title_in_comment;
pub use stored::{from_json, to_json, version_of};

use super::base::Format;
use crate::board::House;
use apps::{gnome, gsudoku, ksudoku, libresudoku, opensudoku, pzprv3, solo};
use links::{coach, penpa, puzzlink};
use parts::capacity::{
    always, has_drawn_boxes, has_single_symbols, has_spaced_symbols, has_usual_boxes, has_work,
    never,
};
use parts::facts::Trial;
use variants::{iss, killer, rule_file, sumocue};

/// What a row has unless it says otherwise: it is only read, and holds no more than givens.
const LEAST: Facts = Facts {
    name: "",
    other_names: &[],
    reads: &[],
    also_reads: &[],
    write: None,
    spacing: Spacing::LineEach,
    is_classic_only: false,
    holds_partition: has_usual_boxes,
    holds_extra_houses: never,
    holds_clue: |_, _| false,
    holds_lists: never,
    holds_symbols: never,
    holds_work: Work::Lost,
};

macro_rules! table {
    (written: $($Written:ident $written:tt)*; only_read: $($Read:ident $read:tt)*) => {
        impl Format {
            /// Every format that is written as well as read.
            pub const ALL: &[Self] = &[$(Self::$Written),*];
        }
        table!($($Written $written)* $($Read $read)*);
    };
    ($($Format:ident { $($column:ident: $value:expr,)* })*) => {
        impl Format {
            /// Every format that is read.
            pub const READABLE: &[Self] = &[$(Self::$Format),*];

            pub(super) fn facts(self) -> &'static Facts {
                match self {
                    $(Self::$Format => &const { Facts { $($column: $value,)* ..LEAST } },)*
                }
            }
        }
    };
}

table! {
    written:
    Line {
        name: "line",
        other_names: &["sumocue"],
        reads: &[Read::Line(Trial::Prefix, sumocue::read)],
        write: Some(Write::Each(plain::write_line)),
        holds_partition: always,
        holds_symbols: has_single_symbols,
    }
    Grid {
        name: "grid",
        other_names: &["markdown"],
        write: Some(Write::Each(plain::write_grid)),
        spacing: Spacing::EmptyLineBetween,
        holds_partition: always,
        holds_symbols: has_spaced_symbols,
    }
    Sdk {
        name: "sdk",
        reads: &[Read::Lines(sdk::read_sections)],
        also_reads: &[Format::Grid],
        write: Some(Write::Each(sdk::write)),
        spacing: Spacing::EmptyLineBetween,
        holds_symbols: |position| !has_work(position) && has_single_symbols(position),
        holds_work: Work::Kept,
    }
    Ss {
        name: "ss",
        also_reads: &[Format::Grid],
        write: Some(Write::Each(plain::write_ss)),
        spacing: Spacing::EmptyLineBetween,
        holds_partition: has_drawn_boxes,
        holds_symbols: has_single_symbols,
    }
    Sdm {
        name: "sdm",
        also_reads: &[Format::Line],
        write: Some(Write::Each(plain::write_sdm)),
    }
    Csv {
        name: "csv",
        other_names: &["tsv"],
        also_reads: &[Format::Line, Format::Grid],
        write: Some(Write::Each(plain::write_csv)),
        spacing: Spacing::EmptyLineBetween,
        holds_partition: always,
        holds_symbols: has_spaced_symbols,
    }
    Json {
        name: "json",
        reads: &[Read::Object(stored::read)],
        write: Some(Write::Each(stored::write)),
        spacing: Spacing::Own,
        holds_partition: always,
        holds_extra_houses: always,
        holds_clue: |_, _| true,
        holds_lists: always,
        holds_symbols: always,
        holds_work: Work::Kept,
    }
    Pencilmarks {
        name: "pencilmarks",
        other_names: &["sdx"],
        also_reads: &[Format::Grid],
        write: Some(Write::Each(plain::write_pencilmarks)),
        spacing: Spacing::EmptyLineBetween,
        holds_partition: always,
        holds_symbols: has_single_symbols,
        holds_work: Work::AsGivens,
    }
    Sukaku {
        name: "sukaku",
        also_reads: &[Format::Line],
        write: Some(Write::Each(plain::write_sukaku)),
        holds_lists: always,
        holds_work: Work::AsGivens,
    }
    Hodoku {
        name: "hodoku",
        reads: &[Read::Line(Trial::Prefix, hodoku::read), Read::Line(Trial::Prefix, hodoku::read_short)],
        write: Some(Write::Each(hodoku::write)),
        is_classic_only: true,
        holds_work: Work::Kept,
    }
    Opensudoku {
        name: "opensudoku",
        reads: &[Read::Xml(opensudoku::read)],
        write: Some(Write::Document { push: opensudoku::write, closing: opensudoku::CLOSING }),
        spacing: Spacing::Own,
        is_classic_only: true,
        holds_work: Work::Kept,
    }
    Solo {
        name: "solo",
        reads: &[Read::Line(Trial::GameId, solo::read), Read::Stream(solo::read_saved)],
        write: Some(Write::Each(solo::write)),
        holds_partition: solo::can_draw,
        holds_extra_houses: |houses| houses == [House::Diagonal(1), House::Diagonal(2)],
    }
    Fpuzzles {
        name: "fpuzzles",
        other_names: &["sudokupad"],
        reads: &[
            Read::Line(Trial::Link, packed_link::read),
            Read::Object(fpuzzles::read),
            Read::Object(sudokupad::read),
        ],
        also_reads: &[Format::Json, Format::Sudokuwiki],
        write: Some(Write::Each(fpuzzles::write)),
        holds_partition: always,
        holds_extra_houses: always,
        holds_clue: fpuzzles::can_hold,
        holds_lists: |lists| lists.iter().all(|list| !list.is_empty()),
        holds_work: Work::Kept,
    }
    Sudokuwiki {
        name: "sudokuwiki",
        reads: &[Read::Line(Trial::CellsInLink, sudokuwiki::read)],
        also_reads: &[Format::Fpuzzles],
        write: Some(Write::Each(sudokuwiki::write)),
        is_classic_only: true,
        holds_work: Work::Kept,
    }
    Rules {
        name: "rules",
        also_reads: &[Format::Line, Format::Grid],
        write: Some(Write::Each(rule_file::write)),
        spacing: Spacing::Alone,
        holds_partition: always,
        holds_extra_houses: always,
        holds_clue: |_, _| true,
        holds_lists: always,
        holds_symbols: |position| position.puzzle().allowed().is_none() && has_spaced_symbols(position),
    };
    only_read:
    Iss {
        name: "iss",
        reads: &[Read::Stream(iss::read)],
        spacing: Spacing::Own,
    }
    Killer {
        name: "killer",
        reads: &[Read::Line(Trial::Signs, killer::read_short), Read::Line(Trial::Signs, killer::read_numbers)],
    }
    Ipuz {
        name: "ipuz",
        reads: &[Read::Object(ipuz::read)],
        also_reads: &[Format::Json],
        spacing: Spacing::Own,
    }
    Coach {
        name: "coach",
        other_names: &["sudoku-coach"],
        reads: &[Read::Line(Trial::Link, coach::read), Read::Object(coach::read_unpacked)],
        also_reads: &[Format::Json],
    }
    Penpa {
        name: "penpa",
        reads: &[Read::Line(Trial::Link, penpa::read)],
    }
    Puzzlink {
        name: "puzzlink",
        reads: &[Read::Line(Trial::Link, puzzlink::read)],
    }
    Pzprv3 {
        name: "pzprv3",
        reads: &[Read::Lines(pzprv3::read)],
        also_reads: &[Format::Puzzlink],
        spacing: Spacing::Own,
    }
    Libresudoku {
        name: "libresudoku",
        reads: &[Read::Collection(libresudoku::read)],
        also_reads: &[Format::Json],
        spacing: Spacing::Own,
    }
    Gnome {
        name: "gnome",
        other_names: &["gnome-sudoku"],
        reads: &[Read::Object(gnome::read)],
        also_reads: &[Format::Json],
        spacing: Spacing::Own,
    }
    Ksudoku {
        name: "ksudoku",
        reads: &[Read::Xml(ksudoku::read)],
        spacing: Spacing::Own,
    }
    Gsudoku {
        name: "1gsudoku",
        reads: &[Read::Xml(gsudoku::read)],
        spacing: Spacing::Own,
    }
    Minizinc {
        name: "minizinc",
        other_names: &["dzn"],
        also_reads: &[Format::Json],
        spacing: Spacing::Own,
    }
    Latex {
        name: "latex",
        other_names: &["tex"],
        spacing: Spacing::Own,
    }
    Html {
        name: "html",
        spacing: Spacing::Own,
    }
    Picture {
        name: "picture",
        other_names: &["photo"],
        spacing: Spacing::Own,
    }
}
