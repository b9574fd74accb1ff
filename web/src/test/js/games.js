/** @import { Page } from "playwright-core" */
/** @import { Bench, Tests } from "./page.test.js" */
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { ASKED, join, labels, LAPTOP, PHONE, play, press } from "./browser.js";

const MOST_TABS = 10;

/** @param {Page} page @param {string} words */
async function tabTo(page, words) {
  for (
    let tabs = 0;
    (await page.evaluate("document.activeElement.textContent")) !== words;
    tabs++
  ) {
    assert.ok(tabs < MOST_TABS, `Tab doesn't reach ${words}`);
    await page.keyboard.press("Tab");
  }
}

/** Has four pages play Hearts as far as that, and returns them. @param {Bench} bench */
async function reloadInATrick({ tables, visit }) {
  const names = ["Ann", "Bo", "Cy", "Di"];
  const table = await tables.open({
    pack: "hearts",
    seats: names.map(() => "human"),
    options: { target: "1" },
  });
  const pages = [];
  for (const name of names) {
    pages.push(await join(await visit(table.url), name));
  }
  await press(pages[0], "Deal");
  await Promise.all(pages.map((page) => play(page, { until: ".trick .lying" })));

  // Everybody has passed, and has stopped at the first card of the first trick.
  const asked = await Promise.any(
    pages.map((page) =>
      page
        .locator(ASKED)
        .waitFor()
        .then(() => page),
    ),
  );
  const seen = () =>
    Promise.all([labels(asked, ".table button"), asked.locator(".prompt > p").textContent()]);
  const before = await seen();
  assert.match(String(await labels(asked, ".trick button")), /^Two of Clubs, played by/);
  await asked.reload();
  await asked.locator(ASKED).waitFor();
  assert.deepEqual(await seen(), before);

  return pages;
}

/** @type {Tests} */
export const games = {
  async "Abbey is played to its end against the computer, with the keyboard alone"({
    tables,
    visit,
  }) {
    const table = await tables.open({ pack: "abbey", seed: 5, seats: ["human", "classic"] });
    const page = await visit(table.url, LAPTOP);
    const { keyboard } = page;
    const focused = async () => (await labels(page, ":focus"))[0] ?? "";
    await keyboard.press("Tab");
    await keyboard.type("Ann\n");
    await page.locator(".lobby").waitFor();
    await tabTo(page, "Deal");
    await keyboard.press("Enter");

    await page.locator(`${ASKED} .hand :focus`).waitFor();
    const first = await focused();
    assert.match(first, /^Choose \w+, value \d, in your hand\./);
    await keyboard.press("ArrowRight");
    assert.equal(await focused(), (await labels(page, ".hand button"))[1]);
    await keyboard.press("ArrowUp");
    assert.doesNotMatch(await focused(), /in your hand/);
    await keyboard.press("Tab");
    assert.equal(await focused(), first);

    const moment = () =>
      page.waitForFunction(
        (focus) => document.querySelector(focus)?.className,
        `${ASKED} :focus, .result`,
      );
    while (!String(await (await moment()).jsonValue()).includes("result")) {
      await keyboard.press("Enter");
    }
    assert.equal(await page.locator(".result h2").textContent(), "You lose");
    assert.match(await page.getByRole("log").innerText(), /Classic wins on turn \d+\.$/);
    assert.deepEqual(await page.locator(".running li").allTextContents(), ["Ann 0", "Classic 1"]);

    await tabTo(page, "Play again");
    await keyboard.press("Enter");
    await page.locator(`${ASKED} .hand :focus`).waitFor();
    assert.equal(await page.title(), "▶ Your turn · Abbey");
  },

  async "four pages pass their cards in Hearts, and one reloads in the middle of a trick"(bench) {
    await reloadInATrick(bench);
  },

  async "a finger's taps read a card, preview a move and make it"({ tables, visit }) {
    const table = await tables.open({ pack: "abbey", seats: ["human", "classic"] });
    const page = await join(await visit(table.url, PHONE, "fast"), "Ann");
    await press(page, "Deal");
    const card = page.locator(`${ASKED} .hand .offered`).first();
    const name = await card.locator(".name").innerText();
    await card.tap();
    assert.equal(await page.locator(".peek .words b").textContent(), name);
    assert.match(await page.locator(".near .becomes").innerText(), /^Becomes \d$/);
    assert.equal(await page.locator(".rows .lying").count(), 0);

    await card.tap();
    assert.equal(await page.locator(".near .rows .name").textContent(), name);

    // The computer's card is seen to fly from its hand to its board.
    await page.evaluate(() => {
      const { animate } = Element.prototype;
      Element.prototype.animate = function (...how) {
        this.setAttribute("data-flown", JSON.stringify(how[0]));
        return animate.apply(this, how);
      };
    });
    await play(page, { until: ".far .rows .card" });
    assert.match(
      String(await page.locator(".far .rows .card").first().getAttribute("data-flown")),
      /translate\([\d.]+px, -[\d.]+px\) scale\(0\.5\)/,
    );

    // With a choice of slots, one tap only picks a card up, and it can be put back.
    await play(page, { until: `${ASKED} .near:has(.rows .lying) .hand .offered` });
    await page.locator(".table").dispatchEvent("click");
    await page.locator(".hand .offered").last().tap();
    await page.locator(".hand .picked").waitFor();
    assert.equal(
      await page.locator(".gap").count(),
      (await page.locator(".near .rows .lying").count()) + 1,
    );
    await press(page, "Take back");
    await card.waitFor();
    assert.equal(await page.locator(".picked, .gap").count(), 0);
  },
};

/** @type {Tests} */
const everyGame = Object.fromEntries(
  readdirSync("../packs").map((pack) => [
    `${pack} is played to its end on a phone, and always fits on it`,
    async ({ tables, visit }) => {
      const page = await join(await visit((await tables.open({ pack, seats: [] })).url), "Ann");
      await press(page, "Deal");
      const fits = (/** @type {Element} */ table) =>
        table.scrollWidth <= table.clientWidth && table.scrollHeight <= table.clientHeight + 1;
      for (let seed = 1; (await play(page, { answers: 1, seed: seed * 7919 })) > 0; seed++) {
        assert.ok(await page.locator(".table").evaluate(fits), `after ${seed} answers`);
      }
      assert.match(await page.locator(".running h3").innerText(), /after 1 game$/);
    },
  ]),
);

/** @type {Tests} */
export const slowGames = {
  ...everyGame,

  async "a phone shows the others' bids while it is asked for its own"({ tables, visit }) {
    const table = await tables.open({
      pack: "spades",
      seats: ["random", "random", "random", "human"],
    });
    const page = await join(await visit(table.url), "Ann");
    await press(page, "Deal");
    await page.locator(ASKED).waitFor();
    assert.match(await page.locator(".calls").innerText(), /^(Random \d bids \w+( · )?){3}$/);

    await play(page, { answers: 1 });
    assert.equal(await page.locator(".calls").count(), 0);
  },

  async "four pages play a deal of Hearts to its end, and are shown the same scores"(bench) {
    const pages = await reloadInATrick(bench);
    await Promise.all(pages.map((page) => play(page, {})));
    const scores = await Promise.all(
      pages.map((page) => page.locator(".result td").allTextContents()),
    );
    assert.equal(
      scores[0].reduce((sum, points) => sum + Number(points), 0),
      26,
    );
    assert.deepEqual(scores, Array(4).fill(scores[0]));
  },
};
