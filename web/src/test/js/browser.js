// Headless Chromium, and a guest's ways in it.

/** @import { Browser, BrowserContextOptions, Page } from "playwright-core" */
import { existsSync } from "node:fs";
import { delimiter, join as joinPath } from "node:path";
import { chromium } from "playwright-core";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const LAPTOP = { viewport: { width: 1280, height: 800 } };

/** Matches while a page waits for its player's answer. */
export const ASKED = ".asked:not(.answered, .offline)";

export function launch() {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  // The shell is the same browser with no window of its own, and starts faster.
  const executablePath = ["chromium-headless-shell", "chromium"]
    .flatMap((name) => folders.map((folder) => joinPath(folder, name)))
    .find(existsSync);
  return chromium.launch({
    executablePath,
    chromiumSandbox: process.getuid?.() !== 0,
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-gpu",
      "--disable-quic",
      // Short tests finish sooner without the optimizing compilers.
      "--js-flags=--max-opt=1",
      "--no-proxy-server",
      // Whatever the browser itself would like to look up, only loopback can be reached.
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ],
  });
}

/**
 * Opens an address on a device of its own.
 *
 * @param {Browser} browser
 * @param {string} url
 * @param {{device?: BrowserContextOptions, pace?: string, complaints?: string[]}} how the
 *   complaints get each error of the page, and each breach of its security policy
 */
export async function visit(
  browser,
  url,
  { device = PHONE, pace = "instant", complaints = [] } = {},
) {
  const localStorage = [{ name: "quint settings", value: JSON.stringify({ alert: "off", pace }) }];
  const storageState = { cookies: [], origins: [{ origin: new URL(url).origin, localStorage }] };
  const reducedMotion = pace === "instant" ? "reduce" : "no-preference";
  const page = await (
    await browser.newContext({ ...device, storageState, reducedMotion })
  ).newPage();
  page.setDefaultTimeout(60_000);
  page.on("pageerror", (error) => complaints.push(error.stack ?? error.message));
  page.on(
    "console",
    (line) => /^WebSocket connection/.test(line.text()) || complaints.push(line.text()),
  );
  await page.goto(url);
  return page;
}

/** @param {Page} page @param {string | RegExp} name */
export function press(page, name) {
  return page.getByRole("button", { name, exact: true }).dispatchEvent("click");
}

/** The names that a screen reader has for what matches a selector. @param {Page} page @param {string} selector */
export function labels(page, selector) {
  return page.locator(selector).evaluateAll((all) => all.map((each) => each.ariaLabel));
}

/** @param {Page} page @param {string} name */
export async function join(page, name, button = "Join the table") {
  await page.getByLabel("Your name").fill(name);
  await press(page, button);
  await page.locator(".lobby, .game").waitFor();
  return page;
}

/**
 * Has a page answer by itself, by pressing what it offers, until something matches a selector or
 * it has given so many answers. The same seed presses the same things.
 *
 * @param {Page} page
 * @param {{until?: string, answers?: number, seed?: number}} limits
 * @returns {Promise<number>} how many answers it gave
 */
export function play(page, { until = ".result", answers = Infinity, seed = 1 }) {
  return page.evaluate(async ([asked, end, most, start]) => {
    /** @param {string} selector */
    const all = (selector) =>
      [...document.querySelectorAll(selector)].filter((each) => each instanceof HTMLElement);
    const change = () =>
      new Promise((done) => {
        const observer = new MutationObserver(() => done(observer.disconnect()));
        observer.observe(document.body, { subtree: true, childList: true, attributes: true });
      });
    let luck = start;
    let given = 0;
    while (all(end).length === 0) {
      if (all(asked).length === 0) {
        await change();
      } else if (given === most) {
        break;
      } else {
        // The keyboard gives a choice at once, where a finger would only point at it.
        dispatchEvent(new KeyboardEvent("keydown"));
        all("dialog[open] .top button")[0]?.click();
        all(".prompt .more")[0]?.click();
        const offered = all("[data-choice]");
        luck = (luck * 48271) % 2147483647;
        offered[luck % offered.length].click();
        given++;
      }
    }
    return given;
  }, /** @type {const} */ ([ASKED, until, answers, seed]));
}
