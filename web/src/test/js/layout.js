/** @import { Tests } from "./page.test.js" */
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join as joinPath } from "node:path";
import { ASKED, join, press } from "./browser.js";

const PACK_OF_PARTNERS = `
format: 2
players: 4
teams: 2
use: [playing-cards]
piles:
  upcard: {like: discard, shared: yes, name: card turned up}
  trick: {like: board, shared: yes}
counters:
  dealer: {shared: yes, value: player4}
  trump: {shared: yes, holds: suit, value: diamonds}
  maker: {shared: yes, value: player2}
start: [deal: 2, deal: {to: upcard}]
turn: [choose-card: my.hand, play-card: {to: trick}, win]
`;

/** @type {Tests} */
export const layout = {
  async "partners are named, and the stacks beside a trick cover nothing"({ tables, visit }) {
    const pack = joinPath(tables.folder, "partners.yaml");
    writeFileSync(pack, PACK_OF_PARTNERS);
    const table = await tables.open({ pack, seats: ["human", "random", "random", "random"] });
    const page = await join(await visit(table.url), "Ann");
    assert.equal(await page.locator(".own .faint").textContent(), "you, team 1");
    await press(page, "Deal");
    await page.locator(ASKED).waitFor();

    assert.deepEqual(await page.locator(".player:has(small)").allTextContents(), [
      "Random 3partner",
    ]);
    const boxes = await page
      .locator(".felt :is(.chip, .heap, .title, .trick)")
      .evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect()));
    assert.equal(boxes.length, 8);
    for (const [at, one] of boxes.entries()) {
      const meets = (/** @type {DOMRect} */ other) =>
        one.left < other.right &&
        other.left < one.right &&
        one.top < other.bottom &&
        other.top < one.bottom;
      assert.ok(one.left >= 0 && !boxes.slice(0, at).some(meets), `part ${at}`);
    }
  },
};
