// Photographs three games on phones, for the docs. Its arguments are the jar and the file to write.

import { ASKED, join, launch, PHONE, play, press, visit } from "./browser.js";
import { serving } from "./serve.js";

const [jar, file] = process.argv.slice(2);
const SCENES = [
  { pack: "hearts", seed: "3", answers: 5, palette: "green" },
  { pack: "abbey", seed: "5", answers: 10, palette: "green" },
  { pack: "skirmish", seed: "3", answers: 12, palette: "warm" },
];
const GAP = 16;

const browser = await launch();
const shots = [];
for (const { pack, seed, answers, palette } of SCENES) {
  const shot = await serving(
    jar,
    ["--pack", pack, "--seed", seed, "--player2", "easy"],
    async (url) => {
      const page = await join(
        await visit(browser, url, { device: { ...PHONE, deviceScaleFactor: 2 } }),
        "Ann",
      );
      await press(page, "Menu");
      await page.getByLabel("Colours").selectOption(palette);
      await press(page, "Close");
      await press(page, "Deal");
      await play(page, { answers });
      await play(page, { until: `${ASKED} .hand .offered, .result` });
      await page.locator(".table").dispatchEvent("click");
      await page.locator(".hand .offered").last().tap();
      await page.waitForTimeout(500);
      return page.screenshot();
    },
  );
  shots.push(
    `<img width=360 style="border-radius:12px" src="data:image/png;base64,${shot.toString("base64")}">`,
  );
}
const viewport = {
  width: SCENES.length * (PHONE.viewport.width + GAP) - GAP,
  height: PHONE.viewport.height,
};
const sheet = await browser.newPage({ viewport, deviceScaleFactor: 2 });
await sheet.setContent(`<body style="display:flex;gap:${GAP}px;margin:0">${shots.join("")}`);
await sheet.screenshot({ path: file, omitBackground: true });
await browser.close();
