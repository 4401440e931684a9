//! Terminals that are narrow, or that show only ASCII.

use crate::Folder;

const TYPO: &str =
    "53..7....6..195....91....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SPARSE: &str =
    "53..7....6..195....9.....6.8...6...34..8.3..17...2...6......28....4....5.......7.";

fn pages() -> Vec<String> {
    let pages = [
        "explain puzzles/first.txt --grids",
        "explain puzzles/extreme.txt --pick 1 --all-steps",
        "explain puzzles/extreme.txt --pick 1 --techniques singles",
        "explain puzzles/variants/jigsaw.txt --pick 1 --step 2",
        "explain puzzles/sizes/25x25.txt --pick 1 --step 9",
        "hint puzzles/hard.txt --detail 3",
        "check puzzles/first.txt --show-solution",
        &format!("check {TYPO}"),
        &format!("check {SPARSE}"),
        "rate puzzles/expert.txt --pick 1",
        "learn",
        "learn forcing-net",
    ];
    pages.map(String::from).into()
}

#[test]
fn pages_fit_the_terminal_and_need_only_ascii() {
    let folder = Folder::new();
    for (columns, page) in
        [40, 80].into_iter().flat_map(|it| pages().into_iter().map(move |page| (it, page)))
    {
        let (_, text) = folder.run(&format!("LC_ALL=C COLUMNS={columns} whydoku -q {page}"));
        // A command is left whole, to be copied.
        let mut lines = text.lines().filter(|line| !line.starts_with("  whydoku "));
        assert_eq!(lines.find(|line| line.len() > columns), None, "{page}");
        assert!(text.is_ascii() && text.lines().count() > 6, "{page}: {text}");
    }
}

#[test]
fn strips_of_a_grid_lose_nothing() {
    let folder = Folder::new();
    let cells = |columns: usize| {
        let text =
            folder.ok(&format!("COLUMNS={columns} whydoku explain puzzles/first.txt --step 39"));
        let mut rows = vec![String::new(); 9];
        for (row, cells) in
            text.lines().filter_map(|line| line.trim().strip_prefix('r')?.split_once(" |"))
        {
            rows[row.parse::<usize>().unwrap() - 1].extend(cells.split([' ', '|']));
        }
        (text.matches("r1 |").count(), rows)
    };
    let ((strips, narrow), (one, wide)) = (cells(30), cells(100));
    assert!(strips > 1 && one == 1 && narrow == wide, "{narrow:?}");
}

#[test]
fn no_width_is_too_small_to_answer() {
    for columns in [1, 7, 19] {
        let text = Folder::new().ok(&format!("COLUMNS={columns} whydoku learn x-wing"));
        assert!(text.contains("c9") && text.contains("Remove"));
    }
}
