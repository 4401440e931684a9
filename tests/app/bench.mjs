// Times the static site with the processor slowed four times, and prints Markdown.

import { readFileSync } from "node:fs";

import { SIZES, User, host, launch } from "./harness.mjs";

const SLOWER = 4;
const puzzles = readFileSync(new URL("../../puzzles/expert.txt", import.meta.url), "utf8").trim().split("\n");
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1].toFixed(0);
const [browser, site] = [await launch(), await host()];

async function slowed(work) {
  const context = await browser.newContext({ viewport: SIZES.phone, serviceWorkers: "block" });
  const user = await User.open(context, "about:blank");
  await (await context.newCDPSession(user.page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWER });
  return work(user).finally(() => context.close());
}

// The browser slows only the page's own thread, so the library is run there, in place of its workers.
const withoutWorkers = (page) =>
  page.route("**/transport.js", (route) =>
    route.fulfill({
      contentType: "text/javascript",
      body: `import { compile, start } from "./engine.js";
        const engine = compile().then(start);
        export const font = async () => undefined;
        export const send = async (languages, body) => (await engine)(languages + "\\n" + body);`,
    }));

const until = (selector) => `new Promise((done) => {
  const look = () => (document.querySelector(${JSON.stringify(selector)}) ? done(performance.now()) : requestAnimationFrame(look));
  look();
})`;

const loads = [];
for (let run = 0; run < 5; run++) {
  await slowed(async ({ page }) => {
    await withoutWorkers(page);
    await page.goto(site.url, { waitUntil: "commit" });
    loads.push(await page.evaluate(until("[data-digit]")));
  });
}
const hints = await slowed(async ({ page }) => {
  await withoutWorkers(page);
  const times = [];
  for (const puzzle of puzzles) {
    await page.goto("about:blank");
    await page.goto(`${site.url}#/open/${puzzle}`);
    // The hint to time is the first that takes an expert's step.
    await page.click("#more summary");
    await page.click("[data-know=hard]");
    await page.locator("#automatic[aria-pressed=true]").waitFor();
    const pressed = await page.evaluate("((now) => (document.querySelector('#hint').click(), now))(performance.now())");
    times.push((await page.evaluate(until(".words h2"))) - pressed);
  }
  return times;
});
await slowed(({ page }) => page.goto(site.url).then(() => page.locator("[data-digit]").first().waitFor()));
const megabytes = [...site.sizes.values()].reduce((sum, size) => sum + size(), 0) / 1e6;

console.log(`| Work | Result |
| --- | --- |
| From nothing to a playable board | ${median(loads)} ms |
| A hint where an expert puzzle needs its expert step | ${median(hints)} ms, and at worst ${hints.at(-1).toFixed(0)} ms |
| Fetched before the first move, gzipped | ${megabytes.toFixed(2)} MB |`);
site.stop();
await browser.close();
