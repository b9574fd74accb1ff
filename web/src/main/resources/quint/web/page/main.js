// The page is one function of `state`, drawn again at each update.

import { Cloth } from "./cards/pictures.js";
import { h, render } from "./lib/preact.js";
import { comeBack } from "./net/session.js";
import { keepFocus } from "./play/keyboard.js";
import { GameScreen } from "./screens/game.js";
import { JoinScreen } from "./screens/join.js";
import { LobbyScreen } from "./screens/lobby.js";
import { changeSettings } from "./settings.js";
import { Sheet, showSheet } from "./sheets/sheet.js";
import { onUpdate, state, update } from "./state.js";
import { fitTable } from "./table/fit.js";

const CLOCK_MILLIS = 500;

const page = document.getElementById("page") ?? document.body;
const wide = matchMedia("(min-width: 900px) and (min-height: 540px)");

function Screen() {
  const { lobby, game } = state;
  if (lobby && game && state.look) {
    return GameScreen(lobby, game);
  }
  return lobby && state.look ? LobbyScreen(lobby) : JoinScreen();
}

function draw() {
  const { lobby, game, link } = state;
  const notice = lobby && link !== "open" ? "Connection lost. Trying again…" : "";
  document.documentElement.classList.toggle("wide", state.wide);
  document.title = `${game?.question ? "▶ Your turn · " : ""}${lobby?.title ?? "Quint"}`;
  render(
    [
      Cloth(),
      Screen(),
      Sheet(),
      h("div", { class: "notice", role: "alert" }, notice && h("p", null, notice)),
      h(
        "div",
        { class: "notice", "aria-hidden": true },
        !notice && state.notice && h("p", null, state.notice),
      ),
      h(
        "div",
        { class: "unseen", role: "log" },
        state.spoken.map(({ id, text }) => h("p", { key: id }, text)),
      ),
    ],
    page,
  );
  showSheet();
  fitTable(`${game?.id} ${game?.table.phase}`);
  keepFocus();
}

changeSettings();
onUpdate(draw);
addEventListener("resize", () => update({ wide: wide.matches }));
addEventListener("hashchange", () => location.reload());
document.fonts.addEventListener("loadingdone", () => update());
setInterval(() => state.clock && update(), CLOCK_MILLIS);
update({ wide: wide.matches });
comeBack();
