/** @import { Tests } from "./page.test.js" */
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join as joinPath } from "node:path";
import { ASKED, join, labels, LAPTOP, play, press } from "./browser.js";

const MARKUP = `<img src=x onerror=a()>`;

const PACK_OF_MARKUP = `
format: 2
title: ${MARKUP}
about: ${MARKUP}
cards:
  constructor: {name: ${MARKUP}, text: ${MARKUP}, value: 1, copies: 3}
counters:
  points: {name: ${MARKUP}}
goal: {highest: points, text: ${MARKUP}}
start: [draw: 2]
turn:
  - choose-option:
      ${MARKUP}: [end-game]
      Wait: []
`;

/** @type {Tests} */
export const lobby = {
  async "a guest types the code, a host runs the table, and a spectator sees no hand"({
    tables,
    visit,
  }) {
    const table = await tables.open({ pack: "crazy-eights", seats: [] });
    const [address, code] = table.url.split("#");
    const host = await join(await visit(table.hostUrl, LAPTOP), "Host", "Just watch");
    assert.equal(host.url(), table.url);
    await host.getByLabel("Players").selectOption("2");
    await host.getByLabel("Turn clock").selectOption("5 minutes");

    const guest = await visit(address);
    await guest.getByLabel("code").fill("AAAAAA");
    await guest.getByLabel("Your name").fill("Bo");
    await press(guest, "Join the table");
    assert.match(await guest.locator(".problem").innerText(), /code/);
    await guest.getByLabel("code").fill(code.toLowerCase());
    await join(guest, "Bo");
    assert.deepEqual(await guest.locator(".who bdi").allTextContents(), ["Bo", "Open seat"]);
    assert.equal(await guest.locator("main select").count(), 0);

    await press(host, "Deal");
    await guest.locator(ASKED).waitFor();
    assert.match(
      String(await guest.getByRole("timer").textContent()),
      /^Time left for You: (5:00|4:\d\d)$/,
    );
    await host.locator(".seat .face.back").first().waitFor();
    assert.equal(await host.locator(".seat .face:not(.back), [data-choice]").count(), 0);
    assert.equal(await host.locator("aside .code").textContent(), code);

    await guest.close();
    await host.getByText("Waiting for Bo to come back…").waitFor();
    await press(host, "Menu");
    await press(host, "Seats, clock and invitation");
    await host.getByLabel("Seat 1 is for").selectOption("Host");
    await host.locator(ASKED).waitFor();
    assert.match(String(await labels(host, ".hand button")), /in your hand/);

    await press(host, "Close");
    await press(host, "Menu");
    await press(host, "Resign");
    await press(host, "Resign");
    assert.equal(await host.locator(".result h2").textContent(), "You lose");
  },

  async "names, chat and a pack's words stay text"({ tables, visit }) {
    const pack = joinPath(tables.folder, "markup.yaml");
    writeFileSync(pack, PACK_OF_MARKUP);
    const table = await tables.open({ pack, seats: ["human", "easy"] });
    const page = await join(await visit(table.url, LAPTOP), MARKUP);
    /** @param {string[]} selectors */
    const showMarkupAsText = async (...selectors) => {
      for (const selector of selectors) {
        await page.locator(selector, { hasText: MARKUP }).first().waitFor();
      }
      assert.equal(await page.locator("img").count(), 0);
    };
    await page.getByRole("textbox", { name: "Chat" }).fill(MARKUP);
    await press(page, "Send");
    await showMarkupAsText("h1", ".cover", ".who", ".chat p > bdi");
    await press(page, "Deal");
    await page.locator(".hand button").first().hover();
    await showMarkupAsText(".name", ".chip", ".words", ".prompt button");
    await press(page, "Rules");
    await showMarkupAsText("dialog h2", "dialog p");
    await press(page, "Close");
    await play(page, {});
    await showMarkupAsText(".log", ".running");
  },
};
