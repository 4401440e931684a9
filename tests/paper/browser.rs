//! The walkthrough, driven in a real browser.

use serde_json::Value;
use whydoku::lesson::Lesson;
use whydoku::trace::Technique;

use crate::webdriver::Browser;
use crate::{MARKUP, json_of, written};

const ENTER: char = '\u{e007}';
const PAGE_DOWN: char = '\u{e00f}';
const END: char = '\u{e010}';
const HOME: char = '\u{e011}';
const LEFT: char = '\u{e012}';
const RIGHT: char = '\u{e014}';

#[test]
#[ignore = "needs chromium and chromium-driver"]
fn the_walkthrough_steps_both_ways_with_no_error_and_no_request() {
    let puzzle = Lesson::of(Technique::Aic).example().0.puzzle().clone().with_title(MARKUP);
    let file = written("solve.html", &json_of(&puzzle.into()), &["explain", "--html"]);
    let (browser, url) = (Browser::start(), format!("file://{}", file.path));
    let of = |selector: &str, property: &str| {
        let value = browser.evaluate(&format!("document.querySelector('{selector}').{property}"));
        value.as_str().unwrap().to_owned()
    };
    let heading = || of("[aria-current] h2", "innerText");
    let board = || of("#board", "innerHTML");
    // What the browser did as it started is not the page's doing.
    browser.open("about:blank");
    browser.log("performance");
    browser.open(&url);
    assert_eq!([of("h1", "textContent"), heading()], [MARKUP, "The puzzle"]);

    let start = board();
    browser.click("#next");
    let words = || of("main", "innerText");
    assert!(words().contains("Which digits") && !words().contains("Singles") && board() == start);
    browser.click("#next");
    let singles = heading();
    assert!(!words().contains("Chain"), "nothing shows what is coming");
    browser.press('a');
    assert!(singles.ends_with("Singles") && board() != start, "{singles}");
    browser.click("#back");
    browser.press(LEFT);
    assert_eq!(board(), start);

    browser.press(RIGHT);
    browser.press(ENTER);
    browser.press(RIGHT);
    assert!(heading().starts_with("1. "), "a fold opens: {}", heading());
    browser.press(END);
    assert_eq!(heading(), "Solved");
    browser.evaluate("location.reload()");
    assert_eq!(heading(), "Solved");
    while !heading().contains("Chain") {
        browser.press(LEFT);
        assert_ne!(heading(), "The puzzle", "there is no chain");
    }
    let (chain, address) = (heading(), browser.evaluate("location.href"));
    assert!(board().matches("stroke-dasharray").count() > 1, "a chain has arrows");
    browser.press(HOME);
    assert_eq!(board(), start);
    browser.open(address.as_str().unwrap());
    assert_eq!(heading(), chain);

    browser.resize(360, 480);
    browser.press(ENTER);
    let scrolled =
        || browser.evaluate("document.querySelector('main').scrollTop").as_f64().unwrap();
    let before = scrolled();
    browser.press(PAGE_DOWN);
    assert!(scrolled() > before && heading() == chain, "a long step is read to its end first");
    browser.evaluate("dispatchEvent(new Event('beforeprint'))");
    assert_eq!(
        browser.evaluate("document.querySelector('main > section:not(:has(svg))')"),
        Value::Null
    );

    for (width, height) in [(360, 640), (740, 360), (1024, 768), (1920, 1080)] {
        browser.resize(width, height);
        let fits = "['#board', 'main', '#first', '#last'].every((part) => {
            const box = document.querySelector(part).getBoundingClientRect();
            return box.height >= 44 && box.right <= innerWidth && box.bottom <= innerHeight;
        })";
        assert_eq!(browser.evaluate(fits), true, "{width}x{height}");
    }

    assert_eq!(browser.log("browser"), [""; 0]);
    let events = browser.log("performance");
    let events = events.iter().map(|event| serde_json::from_str::<Value>(event).unwrap());
    let requested =
        |event: Value| Some(event["message"]["params"]["request"]["url"].as_str()?.to_owned());
    let requests: Vec<_> = events.filter_map(requested).filter(|url| url != "data:,").collect();
    assert!(requests.iter().all(|it| it.starts_with(&url)), "{requests:?}");
}
