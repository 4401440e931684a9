// The six things that people do in the app, and what it must survive.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { whydoku } from "./harness.mjs";

const EASY = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const MARKUP = "<img src=x onerror=alert(1)> & </svg>";
const sample = (name) => new URL(`../../puzzles/${name}`, import.meta.url).pathname;
export const EXPERT = readFileSync(sample("expert.txt"), "utf8").split("\n")[0];

export async function bring(user) {
  await user.sees("Pick a cell");
  await user.inspect("first");
  await user.go("bring");
  await user.inspect("bring");
  await user.page.fill("[name=text]", "not a puzzle");
  await user.press("#read");
  await user.page.locator("#notice .fault").waitFor();
  await user.page.fill("[name=text]", EASY);
  await user.press("#read");
  await user.has(1, 1, "given 5");

  await user.page.goBack();
  await user.page.setInputFiles("[name=file]", sample("variants/killer.txt"));
  await user.has(1, 1, "cage");
  await user.cell(1, 1).click();
  await user.sees("The board leaves");
  await user.inspect("killer");

  await user.go("bring");
  await user.page.selectOption("[name=size]", "6");
  await user.page.selectOption("[name=variant]", "thermo");
  await user.press("#make");
  await user.sees("thermometer");
  assert.equal(await user.page.getByRole("gridcell").count(), 36);

  await user.go("bring");
  await user.page.selectOption("[name=size]", "16");
  await user.page.selectOption("[name=level]", "extreme");
  await user.page.selectOption("[name=variant]", "jigsaw");
  await user.press("#make");
  await user.press("#cancel");
  await user.go("open/%E0%A4%A");
  await user.sees("This cannot be opened");
  await user.press("#to-game");
  await user.sees("thermometer");
}

/** A photo, and then our own screen as a skewed and blurred picture. */
export async function photo(user) {
  await user.go("bring");
  await user.page.setInputFiles("[name=camera]", sample("photo.jpg"));
  await user.has(1, 2, "given 9");
  await user.page.locator("#seen img").waitFor();
  await user.inspect("photo");
  await user.press("#confirm");
  await user.enter(1, 3, 1);
  await user.enter(1, 1, 3);
  await user.press("[data-tool=centre]");
  await user.enter(2, 2, 4);
  await user.has(2, 2, "marks 4");
  const labels = () => user.page.getByRole("gridcell").evaluateAll((cells) => cells.map((it) => it.ariaLabel));
  const played = (await labels()).map((it) => it.replace("marks 4", "empty"));
  const game = user.page.url();
  for (const transform of ["none", "rotate(180deg)", "perspective(900px) rotateX(12deg) rotate(-4deg) scale(0.88)"]) {
    const pose = (style) => user.page.locator(".board").evaluate((board, style) => void Object.assign(board.style, style), style);
    await pose({ transform, filter: transform === "none" ? "none" : "blur(0.5px)" });
    const buffer = await user.page.screenshot();
    await user.go("bring");
    await user.page.setInputFiles("[name=file]", { name: "screen.png", mimeType: "image/png", buffer });
    await user.page.locator("#seen img").waitFor();
    await user.press("#confirm");
    await user.page.locator("#seen").waitFor({ state: "hidden" });
    assert.deepEqual(await labels(), played, transform);
    await user.page.goto(game);
    await user.has(2, 2, "marks 4");
  }

  const doubtful = { ...JSON.parse(whydoku("convert", "--json", EASY)), doubtful: [{ row: 1, col: 2 }, { row: 5, col: 5 }] };
  await user.go(`open/${encodeURIComponent(JSON.stringify(doubtful))}`);
  await user.page.locator('[aria-selected=true][aria-label^="r1c2, given 3, perhaps misread"]').waitFor();
  await user.inspect("doubtful");
  await user.press('[data-digit="4"]');
  await user.has(1, 2, "given 4");
  await user.sees("r5c5, marked ?");
}

export async function play(user) {
  await user.go(`open/${EASY}`);
  await user.enter(1, 3, 1);
  await user.has(1, 3, ", 1");
  await user.press("#mistakes");
  await user.sees("mistake in your work");
  await user.press("#take");
  await user.has(1, 3, "empty");

  await user.press("[data-tool=centre]");
  await user.drag([2, 2], [2, 3]);
  await user.press('[data-digit="4"]');
  await user.page.keyboard.press("7");
  await user.page.keyboard.press("Shift+Digit2");
  await user.press("#colour");
  await user.has(2, 2, "marks 2 4 7, colour 1");
  await user.press("[data-tool=pen]");
  await user.cell(1, 1).click();
  await user.page.keyboard.press("ArrowRight");
  await user.page.keyboard.press("ArrowRight");
  await user.page.keyboard.press("4");
  await user.has(1, 3, ", 4");
  await user.inspect("play");

  const other = await user.another(new URL(user.page.url()).hash);
  await other.press("#undo");
  await user.has(1, 3, "empty");
  await other.page.close();
  await user.page.reload();
  await user.press("#redo");
  await user.has(1, 3, ", 4");

  await user.press("#hint");
  await user.sees("Look at");
  await user.press("#next");
  await user.press("#next");
  await user.sees("placed");
  await user.inspect("hint");
  await user.press("#take");
  await user.press("[data-tool=why-not]");
  await user.enter(1, 4, 5);
  await user.sees("r1c4 cannot be 5");
  await user.press("#close");

  await user.press("#more summary");
  const saved = JSON.parse(whydoku("convert", "--json", await user.download("#save")));
  assert.deepEqual([saved.placed[2], saved.notes[10]], [4, [2, 4, 7]]);
  await user.press("#automatic");
  await user.has(9, 1, "marks");
  await user.press("[data-know=easy]");
  await user.sees("You took");
  await user.inspect("solved");
}

export async function watch(user) {
  await user.go(`open/${EXPERT}`);
  await user.press("#more summary");
  await user.press("#watch");
  await user.sees("The solve takes");
  while ((await user.page.locator(".links button").count()) === 0) {
    assert.equal(await user.page.getAttribute("#next", "aria-disabled"), "false", "there is no chain");
    await user.page.keyboard.press("ArrowRight");
  }
  const heading = await user.page.innerText(".words h2");
  await user.page.reload();
  await user.sees(heading);
  await user.page.evaluate("document.querySelector('.words details')?.setAttribute('open', '')");
  const whole = await user.drawing();
  await user.inspect("watch");
  await user.press(".links button");
  assert.ok((await user.drawing()).length < whole.length, "one link is drawn");
  await user.press("#back");
  await user.press("#next");
  await user.press("#take");
  await user.press("#hint");
  await user.sees("Look at");
}

export async function set(user) {
  await user.go("set");
  await user.page.selectOption("[name=size]", "4");
  await user.press("#blank");
  await user.sees("at least 100");
  await user.page.locator("[data-digit]").nth(4).waitFor({ state: "detached" });
  await user.cell(1, 1).click();
  await user.page.keyboard.type("1234");
  await user.page.selectOption("[name=tool]", "cage");
  await user.drag([2, 1], [2, 2]);
  await user.page.fill("[name=total]", "6");
  await user.sees("No solution");
  await user.page.locator(".fix").first().waitFor();
  await user.inspect("set");
  await user.page.fill("[name=total]", "7");
  await user.page.selectOption("[name=tool]", "thermo");
  await user.drag([2, 1], [2, 2]);
  await user.page.selectOption("[name=tool]", "white-dot");
  await user.drag([3, 1], [3, 2]);
  await user.has(3, 1, "white dot");
  await user.has(3, 1, "differs between solutions");
  await user.press("#verdict[aria-busy=false] .fix");
  await user.sees("One solution");

  await user.page.selectOption("[name=tool]", "region");
  await user.drag([2, 2], [3, 2]);
  await user.sees("The regions are not finished");
  await user.inspect("regions");
  await user.drag([3, 1], [2, 1]);
  await user.press("#as-text summary");
  await user.until("document.querySelector('[name=rules]').value.includes('regions')");
  await user.page.fill("[name=rules]", "size 4\nanti-knight");
  await user.press("#apply");
  await user.sees("Several solutions: 24");
}

export async function learn(user) {
  await user.go("learn/x-wing");
  await user.sees("X-Wing on 5");
  await user.inspect("lesson");
  await user.press("#practise");
  await user.sees("X-Wing: find one");
  await user.inspect("drill");
  const { position } = JSON.parse(await user.page.evaluate("localStorage['whydoku:game:drill-x-wing']")).sheet;
  const [{ row, col, digit }] = JSON.parse(whydoku("hint", JSON.stringify(position), "--find", "x-wing", "--json")).steps[0].eliminations;
  const solution = whydoku("solve", JSON.stringify(position), "--to", "line", "-q");
  await user.enter(row, col, solution[9 * row + col - 10]);
  await user.sees("so nothing can remove it");
  await user.press("#hint");
  await user.sees("Look at");
  await user.enter(row, col, digit);
  await user.sees("Right.");
  await user.until(`localStorage['whydoku:progress'].includes('"successes":1')`);
  await user.go("learn");
  await user.sees("1 of 2 right, 1 hint");
  await user.inspect("learn");
  await user.press("#mix");
  await user.sees("Find the easiest way on");
}

export async function teach(user) {
  await user.go("teach");
  await user.page.fill("[name=title]", MARKUP);
  await user.page.selectOption("[name=source]", "own");
  await user.page.fill("[name=text]", `..34341221434321\n${EASY}`);
  await user.page.selectOption("[name=help]", "none");
  await user.press("#assign");
  await user.page.locator(".qr").waitFor();
  await user.inspect("teach");
  assert.equal(readFileSync(await user.download("#print"), "latin1").slice(0, 5), "%PDF-");

  const link = await user.page.inputValue("#result textarea");
  await user.page.goto(link);
  await user.sees(MARKUP);
  await user.press(".list a");
  await user.enter(1, 1, 2);
  await user.enter(1, 1, 1);
  await user.enter(1, 2, 2);
  await user.sees("Well done");
  assert.equal(await user.page.locator("#hint, #mistakes, #watch").count(), 0);
  await user.press("#to-task");
  await user.page.locator("#report textarea").waitFor();
  assert.match(await user.page.inputValue("#report textarea"), /Done: 1 of 2\nPuzzle 1: done in \d+:\d\d. Hints: 0. Mistakes: 1.\nPuzzle 2: not started\n.*on trust/);
  await user.inspect("task");
  await user.page.goto(link.slice(0, -9));
  await user.sees("damaged or cut short");

  await user.go("teach");
  await user.page.selectOption("[name=source]", "drills");
  await user.press("#assign");
  await user.press("#try");
  await user.press(".list a");
  await user.press("#show");
  await user.sees("the only place");
}

export async function stored(user) {
  const fixture = (name) => readFileSync(new URL(`../fixtures/browser-1/${name}`, import.meta.url), "utf8").trim();
  await user.page.evaluate((text) => localStorage.setItem("whydoku:game:old", text), fixture("game.json"));
  await user.go("play/old");
  await user.has(1, 1, ", 4");
  await user.has(1, 3, "marks 1 2, colour 1");
  await user.press("#undo");
  await user.has(1, 1, "empty");
  await user.go(`task/${fixture("assignment.txt")}`);
  await user.sees("Friday");
  await user.press(".list a");
  await user.has(1, 2, "given 3");
}

/** Each screen in Spanish and in Catalan: by the switch, and by an assignment's link. */
export async function languages(user) {
  const words = (code) => readFileSync(new URL(`../../src/text/languages/${code}/page.ftl`, import.meta.url), "utf8").match(/(?<= = ).{6,}/g);
  for (const [code, cell, lookAt] of [["es", "dato 5", "Fíjate en"], ["ca", "dada 5", "Fixa't en"]]) {
    const english = words("en").filter((it) => !words(code).some((own) => own.includes(it)));
    const inspect = async (screen) => {
      await user.inspect(`${code}-${screen}`);
      const text = await user.page.locator("body").textContent();
      assert.deepEqual(english.filter((it) => new RegExp(`\\b${it.replace(/\W/g, ".")}\\b`).test(text)), [], screen);
    };
    await user.go(`open/${EASY.replace("..79", "..7.")}`);
    await user.page.locator("#hint").waitFor();
    await user.page.selectOption("[name=language]", code);
    await user.page.locator(`[aria-label="f1c1, ${cell}"]`).waitFor();
    await inspect("play");
    await user.press("#hint");
    await user.sees(lookAt);
    for (let more = 0; more < 2; more++) await user.page.keyboard.press("h");
    await inspect("hint");
    for (const [route, part] of [["bring", "#make"], ["set", "#verdict h2"], ["learn", ".lessons a"], ["learn/x-wing", ".board svg *"], ["drill/x-wing", "#show"], ["teach", "#assign"]]) {
      await user.go(route);
      await user.page.locator(part).first().waitFor({ state: "attached" });
      await inspect(route.replace("/", "-"));
    }
  }
  await user.press("#assign");
  const link = await user.page.inputValue("#result textarea");
  await user.page.selectOption("[name=language]", "en");
  await user.sees("Make an assignment");
  await user.page.goto(link);
  await user.sees("El teu informe");
  await user.inspect("ca-task");
}
