// The benchmark of the first load: all the bytes that reach an empty browser up to its first question.

import { once } from "node:events";
import { readdirSync } from "node:fs";
import { connect, createServer } from "node:net";
import { ASKED, join, launch, press, visit } from "./browser.js";
import { serving } from "./serve.js";

const MOST_BYTES = 300_000;

const browser = await launch();
for (const pack of readdirSync(new URL("../../../../packs", import.meta.url))) {
  let bytes = 0;
  let port = 0;
  const meter = createServer((near) => {
    const far = connect(port, "127.0.0.1").on("data", (chunk) => (bytes += chunk.length));
    near.pipe(far).pipe(near);
    [near, far].forEach((end) => end.on("error", () => end.destroy()));
  });
  await once(meter.listen(0, "127.0.0.1"), "listening");
  await serving(process.argv[2], ["--pack", pack, "--seed", "1"], async (url) => {
    const metered = new URL(url);
    port = Number(metered.port);
    metered.port = String(/** @type {import("node:net").AddressInfo} */ (meter.address()).port);
    const page = await join(await visit(browser, metered.href), "Ann");
    const inLobby = bytes;
    await press(page, "Deal");
    await page.locator(ASKED).waitFor();
    await page.evaluate(() => document.fonts.ready);
    const kB = (/** @type {number} */ count) => `${Math.round(count / 1000)} kB`;
    console.log(
      `${pack.padEnd(14)}${kB(inLobby)} to the lobby, ${kB(bytes)} to the first question`,
    );
    process.exitCode ||= bytes < MOST_BYTES ? 0 : 1;
    await page.context().close();
  });
  meter.close();
}
await browser.close();
