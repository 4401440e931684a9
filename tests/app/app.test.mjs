// Each job on a phone and a laptop against `serve`, and against the static site with no network.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { SIZES, User, host, launch, serve } from "./harness.mjs";
import { bring, languages, learn, photo, play, set, stored, teach, watch } from "./jobs.mjs";

const browser = await launch();
after(() => browser.close());

async function online(context, name) {
  const server = await serve();
  context.on("close", server.stop);
  return User.open(context, server.url, name);
}

async function offline(context, name) {
  const { url, stop } = await host();
  const user = await User.open(context, url, name);
  await user.until("navigator.serviceWorker.controller").finally(stop);
  await context.setOffline(true);
  await user.page.reload();
  return user;
}

for (const [start, size, colorScheme] of [
  [online, "phone", "light"],
  [online, "laptop", "light"],
  [offline, "phone", "dark"],
  [offline, "laptop", "dark"],
]) {
  const name = `${start.name} on a ${size}`;
  test(name, { skip: !name.match(process.env.WHYDOKU_ONLY ?? "") }, async (suite) => {
    const context = await browser.newContext({ viewport: SIZES[size], colorScheme, hasTouch: size === "phone" });
    suite.after(() => context.close());
    const user = await start(context, `${size}-${colorScheme}`);
    context.setDefaultTimeout(Number(process.env.WHYDOKU_PATIENCE ?? 60_000));
    for (const job of [bring, photo, play, watch, set, learn, teach, stored, languages]) {
      await suite.test(job.name, async () => {
        await job(user);
        assert.deepEqual(user.faults.splice(0), []);
      });
    }
  });
}

test("serve opens its input", async (suite) => {
  const server = await serve(".3.2..4..1..3.2.");
  suite.after(server.stop);
  await (await User.open(await browser.newContext(), server.url)).has(1, 2, "given 3");
});
