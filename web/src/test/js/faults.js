/** @import { Page } from "playwright-core" */
/** @import { Tests } from "./page.test.js" */
import assert from "node:assert/strict";
import { ASKED, join, play, press } from "./browser.js";
import { PathProxy } from "./proxy.js";

/** Waits for a question, and reads how many cards are left to turn. @param {Page} page */
async function stock(page) {
  return Number(await page.locator(`${ASKED} [data-pile="table/deck"] .count`).textContent());
}

/** @type {Tests} */
export const faults = {
  async "under a proxy's path, a page outlasts a double tap, a dead network and a restart of the host"({
    tables,
    visit,
  }) {
    const proxy = new PathProxy();
    const table = await tables.open({
      pack: "golf",
      seats: ["human"],
      outside: await proxy.listen(),
    });
    proxy.target = table.port;
    const page = await visit(table.url);
    await page.clock.install();
    await join(page, "Ann");
    await press(page, "Deal");
    const full = await stock(page);

    // The second tap lands on the next question's button, with the first one's time.
    const turn = page.getByRole("button", { name: "Turn a card" });
    await turn.evaluate(async (button) => {
      const [first, second] = [1, 2].map((detail) => new MouseEvent("click", { detail }));
      button.dispatchEvent(first);
      while (document.querySelector(".answered, .game:not(.asked)")) {
        await new Promise(requestAnimationFrame);
      }
      document.querySelector(".prompt [data-choice]")?.dispatchEvent(second);
    });
    assert.equal(await stock(page), full - 1);

    proxy.fallSilent();
    await press(page, "Turn a card");
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await page.clock.fastForward(6000);
    assert.equal(await stock(page), full - 1);

    await table.stop();
    await page.getByText("Connection lost").waitFor();
    await table.startAgain();
    assert.equal(await stock(page), full - 1);
    await press(page, "Turn a card");
    assert.equal(await stock(page), full - 2);

    const otherTab = await page.context().newPage();
    await otherTab.goto(table.url);
    assert.equal(await stock(otherTab), full - 2);
    await press(page, "Play here instead");
    await play(page, {});
    assert.match(await page.locator(".result p").innerText(), /^Your score is \d+$/);
  },
};
