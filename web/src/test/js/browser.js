// Headless Chromium, and a guest's ways in it.

/** @import { Browser, BrowserContextOptions, Page } from "playwright-core" */
import { existsSync } from "node:fs";
import { delimiter, join as joinPath } from "node:path";
import { chromium } from "playwright-core";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const LAPTOP = { viewport: { width: 1280, height: 800 } };

export function launch() {
  const executablePath =
    process.env.QUINT_CHROMIUM ??
    process.env.PATH?.split(delimiter)
      .map((folder) => joinPath(folder, "chromium"))
      .find(existsSync);
  return chromium.launch({
    executablePath,
    chromiumSandbox: process.getuid?.() !== 0,
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-gpu",
      "--disable-quic",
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
 * @param {BrowserContextOptions} device
 * @param {Record<string, string>} settings
 */
export async function visit(browser, url, device = PHONE, settings = { pace: "instant" }) {
  const localStorage = [
    { name: "quint settings", value: JSON.stringify({ alert: "off", ...settings }) },
  ];
  const storageState = { cookies: [], origins: [{ origin: new URL(url).origin, localStorage }] };
  const page = await (await browser.newContext({ ...device, storageState })).newPage();
  await page.goto(url);
  return page;
}

/** @param {Page} page @param {string} name */
export async function join(page, name, button = "Join the table") {
  await page.getByLabel("Your name").fill(name);
  await page.getByRole("button", { name: button }).click();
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
  return page.evaluate(async ([end, most, start]) => {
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
      if (all(".asked:not(.answered, .offline)").length === 0) {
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
  }, /** @type {const} */ ([until, answers, seed]));
}
