//! Geometries, and the boards that are refused.

use whydoku::board::{BoardError, BoxShape, House, PerCell, Symbols};
use whydoku::{Cell, Digit, Geometry, Puzzle};

fn labels(map: &str) -> PerCell<char> {
    PerCell::new(map.chars().collect()).unwrap()
}

#[test]
fn the_usual_box_is_the_squarest_wide_one() {
    let usual = |size| BoxShape::usual(size).map(|shape| (shape.height, shape.width));
    assert_eq!(
        [6, 7, 8, 12, 24].map(usual),
        [Some((2, 3)), None, Some((2, 4)), Some((3, 4)), Some((4, 6))]
    );
}

#[test]
fn regions_that_are_boxes_are_known_as_such() {
    assert_eq!(Geometry::jigsaw(&labels("zzaazzaabbccbbcc")), Geometry::standard(4));
    assert_eq!(Geometry::jigsaw(&labels("aaabacbbccdbcddd")).unwrap().box_shape(), None);
}

#[test]
fn windows_sit_one_cell_in_from_the_edge() {
    let windoku = Geometry::classic().with_windows().unwrap();
    let corners = (1..=4).map(|number| windoku.cells_of(House::Window(number))[0].to_string());
    assert_eq!(corners.collect::<Vec<_>>(), ["r2c2", "r2c6", "r6c2", "r6c6"]);
    assert!(windoku.sees(Cell::new(1, 1), Cell::new(3, 3)) && !windoku.is_classic());
    assert_eq!(windoku.with_windows().unwrap(), windoku);
}

#[test]
fn impossible_boards_are_errors() {
    assert_eq!(Geometry::standard(26), Err(BoardError::Size(26)));
    assert_eq!(Geometry::standard(7), Err(BoardError::NoBoxes(7)));
    assert_eq!(Geometry::standard(6).unwrap().with_windows(), Err(BoardError::NoWindows(6)));
    assert_eq!(
        Geometry::jigsaw(&labels("aaaaabbbccccdddd")),
        Err(BoardError::RegionSize { cell: Cell::new(0, 0), size: 4, found: 5 })
    );
    assert_eq!(
        Geometry::classic().with_houses([vec![Cell::new(0, 0); 9]]),
        Err(BoardError::ExtraHouse(9))
    );
    assert_eq!(
        Puzzle::new(Geometry::standard(4).unwrap(), PerCell::filled(4, Digit::new(5))),
        Err(BoardError::DigitRange { cell: Cell::new(0, 0), size: 4 })
    );
    assert_eq!(Symbols::new(["a", "b", "a"]), Err(BoardError::RepeatedSymbol("a".into())));
    assert!("r0c1".parse::<Cell>().is_err() && "r1c26".parse::<Cell>().is_err());
}
