//! Clauses that say no more than that the houses of a puzzle hold each digit once.

use itertools::Itertools;

use super::applied::Applied;
use super::words::{NEGATIONS, PAUSE, WordList, number};

/// However these are put together, they make no new rule. The other languages follow English.
static PLAIN: WordList = WordList::new(
    "a additionally again all along also always among an and appear appearing appears applied
    applies apply are as be below bold bolded boldly border bordered borders by can cell cells
    complete completed contain containing contains copy course digit digits do does each either
    empty ends enter every exactly fill filled filling follow follows for form forms from game goal
    grid has have having here hold holding holds in include includes including indicated inside ie
    insert instance integer integers into is it its just letter letters marked may means missing
    must namely need needs number numbers numeral numerals object objective occur occurs of on once
    or outlined place placed placing play precisely put puzzle remaining rule rules ruleset s set
    shall should simply single so solve square squares still such symbol symbols that the their them
    there these they thick this time to today unique distinct up use used uses using value values
    way where which will with within write you your blank allowed board whole entire exist
    aplican aplica se las los la el de del reglas cada una vez y en con numeros digitos rellena
    coloca contiene debe contener son
    apliquen regles les xifres i cop
    appliquent du des chaque une fois et chiffres doit contenir contient remplissez grille seule
    es gelten gilt die der regeln jede jeder jedem jedes zahlen ziffern und einmal genau
    si applicano le regole valgono ogni volta e numeri
    regras aplicam
    gelden zijn van toepassing regels
    правила применяются действуют 适用 规则",
);
/// Words that call up all the ordinary rules at once.
pub static USUAL: WordList = WordList::new(
    "basic classic classical common conventional default normal ordinary plain pure regular simple
    standard sudoku sudokus traditional typical usual vanilla
    normales clasicas clasico estandar habituales normals classiques classique habituelles habituals
    normalen normale ublichen klassischen klassische klassisches sudokuregeln standardregeln normali
    classiche classico normais classicas padrao standaard gewone sudokuregels
    обычные стандартные классические судоку 标准数独规则 标准数独规则适用 標準數獨規則 标准数独 数独",
);
pub static LINES: WordList = WordList::new(
    "row rows column columns col cols fila filas columna columnas ligne lignes colonne colonnes
    zeile zeilen spalte spalten riga colonna linha coluna rij kolom",
);
pub static BOXES: WordList = WordList::new(
    "area areas block blocks box boxes house houses nonet nonets region regions subgrid subgrids
    zone zones caja cajas bloque caixa bloc boite kasten riquadro bloco blok",
);
static IRREGULAR: WordList =
    WordList::new("irregular irregularly jigsaw shape shaped shapes squiggly");
static EXTRA: WordList = WordList::new("additional cage cages caged dashed extra group groups");
static WINDOWS: WordList = WordList::new("hyper hypersudoku windoku window windows");
static COLOURS: WordList = WordList::new(
    "blue color colored colour coloured gray green grey highlighted light orange pink purple red
    shaded yellow",
);
static DIAGONALS: WordList = WordList::new("diagonal diagonals diagonales diagonalen xsudoku");
static OF_DIAGONALS: WordList =
    WordList::new("across drawn line lines long longest main major principal thin");
static MARKED: WordList = WordList::new("drawn indicated marked highlighted");
static SEVERAL: WordList = WordList::new("diagonals each either every lines");
static BOTH: WordList = WordList::new("both two xsudoku");
static REPEATS: WordList = WordList::new(
    "duplicate duplicated duplicates duplication repeat repeated repeating repeats repetition
    repetitions twice",
);
static DIGITS: WordList = WordList::new("digit digits number numbers value values symbol symbols");
/// What may be counted by the size of the grid.
static COUNTED: WordList =
    WordList::new("cell cells different distinct unique marked outlined bold irregular squares");
static AFTER_ONLY: WordList = WordList::new("once one appear occur be contain use a");

/// Whether the clause states rules that are applied, and nothing else.
pub fn is_ordinary(words: &[&str], applied: &Applied) -> bool {
    let clause = Clause { words, applied };
    (0..words.len()).all(|at| clause.explains(at))
        && clause.forbids_just_repeats()
        && clause.has_its_diagonals()
}

/// The two sides in a word such as `3x3`.
pub fn dimensions(word: &str) -> Option<(usize, usize)> {
    let (height, width) = word.split_once('x')?;
    Some((height.parse().ok()?, width.parse().ok()?))
}

struct Clause<'a> {
    words: &'a [&'a str],
    applied: &'a Applied,
}

impl Clause<'_> {
    fn word(&self, at: usize) -> &str {
        self.words.get(at).copied().unwrap_or_default()
    }

    /// Whether the word at this place adds no rule.
    fn explains(&self, at: usize) -> bool {
        let Applied { size, boxes, extra_regions, has_windows, .. } = *self.applied;
        let (word, next) = (self.word(at), self.word(at + 1));
        let is_house = |word: &str| LINES.has(word) || BOXES.has(word) || DIAGONALS.has(word);
        let is_on_diagonals = DIAGONALS.has_any(self.words);
        let (is_latin, has_extras) = (self.applied.is_latin_square(), extra_regions > 0);
        match word {
            PAUSE => true,
            // Every short diagonal, too.
            "any" | "all" if DIAGONALS.has(next) => false,
            "any" | "both" => true,
            "only" => AFTER_ONLY.has(next) || at > 0 && self.word(at - 1) == "once",
            "same" => is_house(next) || DIGITS.has(next),
            "different" => !is_house(next),
            "one" => !is_house(next) && !COLOURS.has(next),
            "through" | "thru" | "bis" | "al" => at > 0 && self.word(at - 1) == "1",
            "latin" => is_latin,
            "positive" | "rising" => self.applied.has_rising_diagonal,
            "negative" | "falling" => self.applied.has_falling_diagonal,
            "sum" | "sums" | "total" | "totals" => {
                self.words.iter().any(|word| number(word) == Some(size * (size + 1) / 2))
            }
            "x" => is_on_diagonals || number(next).is_some(),
            _ if PLAIN.has(word) || USUAL.has(word) || LINES.has(word) => true,
            _ if NEGATIONS.has(word) || REPEATS.has(word) || DIAGONALS.has(word) => true,
            _ if BOXES.has(word) => !is_latin || has_extras,
            _ if IRREGULAR.has(word) => boxes.is_none(),
            _ if EXTRA.has(word) => has_extras,
            _ if WINDOWS.has(word) => has_windows,
            _ if COLOURS.has(word) => has_extras || is_on_diagonals || boxes.is_none(),
            _ if OF_DIAGONALS.has(word) => is_on_diagonals,
            _ => match dimensions(word) {
                Some(sides) => self.explains_sides(sides),
                None => number(word).is_some_and(|number| self.explains_number(number, at)),
            },
        }
    }

    fn explains_sides(&self, (height, width): (usize, usize)) -> bool {
        let Applied { size, boxes, extra_regions, .. } = *self.applied;
        let is_box = boxes.is_some_and(|shape| [height, width].contains(&shape.height));
        (height, width) == (size, size)
            || height.checked_mul(width) == Some(size) && (is_box || extra_regions > 0)
    }

    /// A number is harmless as an end of the range of digits, as a side, or as a true count.
    fn explains_number(&self, value: usize, at: usize) -> bool {
        let Applied { size, extra_regions, .. } = *self.applied;
        let is_range = |start: usize| {
            self.word(start) == "1"
                && ["to", "through", "thru", "a", "al", "bis"].contains(&self.word(start + 1))
                && number(self.word(start + 2)) == Some(size)
        };
        let are_sides = |start: usize| {
            let sides = number(self.word(start)).zip(number(self.word(start + 2)));
            ["x", "by"].contains(&self.word(start + 1))
                && sides.is_some_and(|sides| self.explains_sides(sides))
        };
        let is_in = |run: &dyn Fn(usize) -> bool| run(at) || at.checked_sub(2).is_some_and(run);
        let is_in_full_list = || {
            let listed = self.words.iter().skip_while(|word| word.parse::<usize>().is_err());
            let listed = listed.filter(|word| ![PAUSE, "and", "or"].contains(word));
            let numbers = self.words.iter().filter(|word| word.parse::<usize>().is_ok());
            numbers.count() == size
                && listed.map_while(|word| word.parse::<usize>().ok()).eq(1..=size)
        };
        let next = self.word(at + 1);
        let counts_things = dimensions(next).is_some()
            || are_sides(at + 1)
            || [&COUNTED, &DIGITS, &LINES, &BOXES, &COLOURS, &EXTRA, &WINDOWS]
                .iter()
                .any(|list| list.has(next));
        is_in(&is_range)
            || is_in(&are_sides)
            || is_in_full_list()
            || counts_things && [size, size * size].contains(&value)
            || counts_things && value == extra_regions && !DIGITS.has(next) && !LINES.has(next)
            || value == 2 && (DIAGONALS.has(next) || OF_DIAGONALS.has(next) || MARKED.has(next))
            || value == size * (size + 1) / 2 && ["to", "of"].contains(&self.word(at.max(1) - 1))
    }

    /// Whether each negation forbids a repeat, and each repeat is forbidden.
    fn forbids_just_repeats(&self) -> bool {
        let has_repeat = REPEATS.has_any(self.words);
        let is_repeat = |at: usize| {
            let is_same_digit = self.word(at) == "same" && DIGITS.has(self.word(at + 1));
            REPEATS.has(self.word(at)) || is_same_digit && !has_repeat
        };
        let is_negation = |at: usize| NEGATIONS.has(self.word(at));
        let turns = (0..self.words.len()).filter(|&at| is_negation(at) || is_repeat(at));
        turns.collect_vec().chunks(2).all(|pair| match *pair {
            [negation, repeat] => {
                is_negation(negation)
                    && is_repeat(repeat)
                    && !self.words[negation..repeat].contains(&"need")
            }
            _ => false,
        })
    }

    fn has_its_diagonals(&self) -> bool {
        let is_marked = MARKED.has_any(self.words) || COLOURS.has_any(self.words);
        let needs_both = BOTH.has_any(self.words) || SEVERAL.has_any(self.words) && !is_marked;
        !DIAGONALS.has_any(self.words)
            || self.applied.has_both_diagonals()
            || self.applied.has_a_diagonal() && !needs_both
    }
}
