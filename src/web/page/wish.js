// The fields that ask for new puzzles.

import { choice, field, h } from "./dom.js";
import { known, newSeed, word } from "./library.js";

const MINUTES = ["0..3", "3..6", "6..12", "12..25"];
const VARIANTS = ["killer", "thermo", "arrow", "kropki", "xv", "whisper", "renban", "anti-knight", "jigsaw", "diagonal"];

/** @returns {[HTMLElement, () => object]} The fields, and what they ask for. */
export function wish() {
  /** @type {[string, string][]} */
  const levels = known.levels.map(({ id, name }) => [id, name]);
  const level = choice("level", [["", word("any")], ["beginner", word("beginner")], ...levels], "easy");
  const minutes = choice("minutes", [["", word("any")], ...MINUTES.map((it) => /** @type {[string, string]} */ ([it, it.replace("..", "–")]))]);
  const size = choice("size", ["4", "6", "9", "12", "16"].map((it) => [it, `${it}×${it}`]), "9");
  const variant = choice("variant", [["", word("classic")], ...VARIANTS.map((it) => /** @type {[string, string]} */ ([it, word(`variant-${it}`)]))]);
  // Time and level each settle the other.
  minutes.onchange = () => minutes.value && (level.value = "");
  level.onchange = () => level.value && (minutes.value = "");
  const read = () => ({
    size: Number(size.value),
    beginner: level.value === "beginner",
    level: level.value && level.value !== "beginner" ? level.value : null,
    minutes: minutes.value ? minutes.value.split("..") : null,
    variant: variant.value || null,
    seed: newSeed(),
  });
  const fields = [field(word("level"), level), field(word("minutes"), minutes), field(word("size"), size), field(word("kind"), variant)];
  return [h("div", { class: "fields" }, ...fields), read];
}
