// What the browser keeps. Each game has a key of its own, so tabs do not write over each other.

import { newSeed, word } from "./library.js";
import { report } from "./notice.js";

/** @typedef {import("./types.js").Game} Game */

const FORMAT = 1;
const PREFIX = "whydoku:";
const GAME = `${PREFIX}game:`;
const MOST_UNDONE = 60;

/** What the browser would not take, so that play can go on. @type {Map<string, string>} */
const unsaved = new Map();

/** A browser may forbid even a look. @returns {Storage | undefined} */
function storage() {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

/** @param {string} name */
export const read = (name) => unsaved.get(PREFIX + name) ?? storage()?.getItem(PREFIX + name) ?? null;

/** @param {string} name @param {string} text */
export function write(name, text) {
  try {
    localStorage.setItem(PREFIX + name, text);
    unsaved.delete(PREFIX + name);
  } catch {
    unsaved.set(PREFIX + name, text);
    report(word("not-kept"));
  }
}

/** One that is damaged, or from a newer whydoku, is not opened and not touched. @param {string} id @returns {Game | undefined} */
export function load(id) {
  try {
    const { format, ...game } = JSON.parse(read(`game:${id}`) ?? "");
    return format === FORMAT && game.sheet ? game : undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} id @param {Game} game */
export function save(id, game) {
  write(`game:${id}`, JSON.stringify({ format: FORMAT, ...game, past: game.past.slice(-MOST_UNDONE), changed: Date.now() }));
}

/** Changes a game as it is stored now, which another tab may have moved on. @param {string} id @param {(game: Game) => void} change */
export function update(id, change) {
  const game = load(id);
  if (!game) return;
  change(game);
  save(id, game);
}

/** Stores a new game, and gives its id. @param {Partial<Game> & Pick<Game, "sheet">} game @param {string} id */
export function add(game, id = newSeed().toString(36)) {
  const earlier = read(`game:${id}`);
  if (earlier !== null && !load(id)) write(`unreadable:${id}:${Date.now()}`, earlier);
  save(id, { past: [], future: [], seconds: 0, changed: 0, isDone: false, entered: [], hints: 0, misses: 0, ...game });
  return id;
}

/** Makes a sheet the game's, as a move that can be undone. @param {Game} game @param {Game["sheet"]} sheet */
export function advance(game, sheet) {
  if (JSON.stringify(sheet) === JSON.stringify(game.sheet)) return;
  game.past.push(game.sheet);
  Object.assign(game, { sheet, future: [] });
}

/** Undoes a move, or redoes one. @param {string} id @param {boolean} isBack */
export function travel(id, isBack) {
  update(id, (game) => {
    const [from, to] = isBack ? [game.past, game.future] : [game.future, game.past];
    const sheet = from.pop();
    if (sheet) to.push(game.sheet);
    game.sheet = sheet ?? game.sheet;
  });
}

/** @param {string} id */
export function remove(id) {
  unsaved.delete(GAME + id);
  storage()?.removeItem(GAME + id);
}

/** The player's own games, the latest first. An id with a dash is a draft, a drill or homework. */
export function games() {
  const keys = new Set([...Object.keys(storage() ?? {}), ...unsaved.keys()]);
  const ids = [...keys].filter((key) => key.startsWith(GAME)).map((key) => key.slice(GAME.length));
  const found = ids.filter((id) => !id.includes("-")).flatMap((id) => {
    const game = load(id);
    return game ? [{ id, game }] : [];
  });
  return found.sort((a, b) => b.game.changed - a.game.changed);
}

/** Tells of changes that another tab makes to a game. @param {string} id @param {AbortSignal} signal @param {() => void} listener */
export function watch(id, signal, listener) {
  addEventListener("storage", (event) => event.key === GAME + id && listener(), { signal });
}

/** Counts the time for which a game is in view. @param {string} id @param {AbortSignal} signal @returns {() => number} Its seconds so far. */
export function time(id, signal) {
  let since = document.hidden ? undefined : performance.now();
  const settle = () => {
    const seconds = Math.floor((performance.now() - (since ?? performance.now())) / 1000);
    if (seconds > 0) update(id, (game) => (game.seconds += game.isDone ? 0 : seconds));
    since = document.hidden ? undefined : (since ?? performance.now()) + 1000 * seconds;
    return load(id)?.seconds ?? 0;
  };
  document.addEventListener("visibilitychange", settle, { signal });
  signal.addEventListener("abort", settle);
  return settle;
}
