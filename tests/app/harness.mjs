// A browser, and the two ways to run the app: WHYDOKU_BINARY's `serve`, and the static WHYDOKU_SITE.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { basename, delimiter, extname, join } from "node:path";
import { createInterface } from "node:readline";
import { gzipSync } from "node:zlib";

import { chromium } from "playwright-core";

const { WHYDOKU_BINARY: BINARY, WHYDOKU_SITE: SITE, WHYDOKU_SCREENSHOTS: SCREENSHOTS, PATH } = process.env;
const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

export const SIZES = { phone: { width: 360, height: 700 }, laptop: { width: 1280, height: 760 } };

export const whydoku = (...args) => execFileSync(BINARY, args, { encoding: "utf8" });

export function launch() {
  const executablePath = PATH.split(delimiter).map((folder) => join(folder, "chromium")).find(existsSync);
  return chromium.launch({ executablePath, args: ["--disable-quic"] });
}

export async function serve(...args) {
  const child = spawn(BINARY, ["serve", "--port", "0", "-q", ...args], { stdio: ["ignore", "pipe", "inherit"] });
  const [url] = await once(createInterface(child.stdout), "line");
  return { url, stop: () => child.kill() };
}

/** A plain file host, with the site under a path. It notes the gzipped size of each file that is asked for. */
export async function host() {
  const sizes = new Map();
  const server = createServer((request, response) => {
    const name = request.url.endsWith("/") ? "index.html" : basename(request.url);
    if (!request.url.startsWith("/some/path/") || !existsSync(join(SITE, name))) return response.writeHead(404).end();
    const bytes = readFileSync(join(SITE, name));
    sizes.set(name, () => gzipSync(bytes).length);
    response.writeHead(200, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" }).end(bytes);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}/some/path/`, sizes, stop };
}

/** One tab, as a user works it. */
export class User {
  static async open(context, url, name, faults = []) {
    const page = await context.newPage();
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => request.url().includes(new URL(url).origin) || faults.push(request.url()));
    await page.goto(url);
    return Object.assign(new User(), { page, url, name, faults });
  }

  another = (route) => User.open(this.page.context(), this.url + route, this.name, this.faults);
  go = (route) => this.page.goto(`${this.url}#/${route}`);
  press = (selector) => this.page.locator(selector).first().click();
  sees = (text) => this.page.locator("main, #notice").getByText(text).filter({ visible: true }).first().waitFor();
  cell = (row, col) => this.page.locator(`[role=gridcell][aria-label^="r${row}c${col},"]`);
  has = (row, col, text) => this.page.locator(`[aria-label^="r${row}c${col},"][aria-label*="${text}"]`).waitFor();
  drawing = () => this.page.locator(".board svg").innerHTML();

  async enter(row, col, digit) {
    await this.cell(row, col).click();
    await this.press(`[data-digit="${digit}"]`);
  }

  async drag(...cells) {
    await this.cell(...cells[0]).hover();
    await this.page.mouse.down();
    for (const cell of cells.slice(1)) await this.cell(...cell).hover();
    await this.page.mouse.up();
  }

  /** Waits for an expression to hold. `waitForFunction` would need `eval`, which the page forbids. */
  async until(expression) {
    for (let tries = 0; !(await this.page.evaluate(`Boolean(${expression})`)); tries++) {
      assert.ok(tries < 1200, `${expression} never held`);
      await this.page.waitForTimeout(50);
    }
  }

  async download(selector) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(selector)]);
    return download.path();
  }

  /** The screen fits its width, and has no serious finding. */
  async inspect(screen) {
    await this.page.evaluate("scrollTo(0, 0)");
    if (SCREENSHOTS) await this.page.screenshot({ path: join(SCREENSHOTS, `${this.name}-${screen}.png`) });
    assert.ok(await this.page.evaluate("document.documentElement.scrollWidth <= innerWidth"), `${screen} is too wide`);
    await this.page.evaluate(`if (!window.axe) { ${AXE} }`);
    const { violations } = await this.page.evaluate("axe.run({ exclude: ['svg'], resultTypes: ['violations'] })");
    const serious = violations.filter((it) => ["serious", "critical"].includes(it.impact));
    assert.deepEqual(serious.map((it) => `${screen}: ${it.id} ${it.nodes[0].html}`), []);
  }
}
