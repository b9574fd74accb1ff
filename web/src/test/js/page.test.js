// The page's tests, in one browser and with one Java process. PageTest runs this file.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { mentions } from "../../main/resources/quint/web/page/cards/words.js";
import { launch, visit } from "./browser.js";
import { faults } from "./faults.js";
import { games, slowGames } from "./games.js";
import { layout } from "./layout.js";
import { lobby } from "./lobby.js";
import { Tables } from "./tables.js";

/**
 * What a test is given.
 *
 * @typedef {object} Bench
 * @property {Tables} tables
 * @property {(url: string, device?: import("playwright-core").BrowserContextOptions, pace?: string)
 *   => Promise<import("playwright-core").Page>} visit
 */

/** @typedef {Record<string, (bench: Bench) => Promise<void>>} Tests */

const tables = new Tables();
const browser = await launch();

after(() => Promise.all([browser.close(), tables.close()]));

test("a card's text names a keyword only as whole words", () => {
  assert.ok(mentions("Guard. It gains First-strike.", "First-strike"));
  assert.ok(mentions("Guard", "Guard"));
  assert.ok(!mentions("Summon a Guardian.", "Guard"));
});

const tests = process.argv.includes("slow")
  ? { ...slowGames, ...layout }
  : { ...games, ...lobby, ...faults };
for (const [name, run] of Object.entries(tests)) {
  test(name, { timeout: 240_000 }, async () => {
    /** @type {string[]} */
    const complaints = [];
    try {
      await run({
        tables,
        visit: (url, device, pace) => visit(browser, url, { device, pace, complaints }),
      });
    } finally {
      await Promise.all(browser.contexts().map((context) => context.close()));
    }
    assert.deepEqual(complaints, []);
  });
}
