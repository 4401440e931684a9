// What the library's answers hold. The page looks into none of the rest.

/** @typedef {{ row: number, col: number }} Cell Counted from 1. */
/** @typedef {number} Digit From 1 to the size. */
/** @typedef {Cell & { digit: Digit }} Candidate */
/** @typedef {{ readonly position: unknown }} Sheet A puzzle, with all the work on it. */
/** @typedef {string[]} Drawing The markup of each shape. */

/**
 * A board that can be touched.
 * @typedef {object} View
 * @property {number} size
 * @property {string[]} symbols
 * @property {string | null} title
 * @property {[number, number]} frame Where the cells start and how far they reach, as shares of the side.
 * @property {Drawing} drawing
 * @property {string[]} labels Each cell in words.
 * @property {string[]} rules
 */

/** @typedef {{ text: string, depth: number, number: number | null, drawing: Drawing | null }} Link */

/**
 * One thing that the tutor says and shows.
 * @typedef {object} Slide
 * @property {string} heading
 * @property {string[]} paragraphs
 * @property {Drawing} drawing
 * @property {string | null} [gist] What stands for a long argument until it is opened.
 * @property {Link[]} [links]
 * @property {string} [closing]
 * @property {{ drawing: Drawing, text: string }[]} [key]
 * @property {object | null} [work] What the player's board becomes if they take this over.
 * @property {boolean} [mends]
 */

/** @typedef {"none" | "mistakes" | "hints"} Help What a pupil may ask for. */

/**
 * A game or a drill, as it is stored.
 * @typedef {object} Game
 * @property {Sheet} sheet
 * @property {Sheet[]} past
 * @property {Sheet[]} future
 * @property {number} seconds
 * @property {number} changed In milliseconds since 1970.
 * @property {boolean} isDone
 * @property {Candidate[]} entered Each digit that has been written in it.
 * @property {number} hints
 * @property {number} misses
 * @property {object} [summary]
 * @property {string | null} [title]
 * @property {string} [source] The text of the link that it came from.
 * @property {string} [picture] The grid that it was read from, as a JPEG in base 64.
 * @property {string[]} [notes] What was said of it when it was read.
 * @property {{ code: string, help: Help }} [task] The assignment that it belongs to.
 * @property {{ technique: string, isNamed: boolean, said: unknown[] }} [drill]
 */

/** @typedef {{ id: string, name: string, level: string, isClassic: boolean, summary: string }} Technique */

/**
 * What a screen is given.
 * @typedef {object} Visit
 * @property {string} rest The address after the screen's name.
 * @property {AbortSignal} signal Aborted when the user leaves it.
 * @property {(title: string, ...parts: (Node | null | false)[]) => void} show
 */

export {};
