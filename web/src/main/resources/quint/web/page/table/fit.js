// Makes the cards as large as the screen allows. They only ever shrink during a phase, so that the
// table doesn't breathe as piles grow and dwindle.

/** The size of ten pixels of a card. At the smallest, a card is 44 wide and the table may scroll. */
const SIZES = [30, 25, 20, 17.5, 16, 15, 14, 13, 12.5, 12, 11.5, 11, 10.5, 10];

let fittedTo = "";
let step = SIZES.indexOf(15);

/** @param {string} phase differs for each game and each of its phases */
export function fitTable(phase) {
  const room = document.querySelector(".table");
  const layout = room?.firstElementChild;
  if (!room || !(layout instanceof HTMLElement)) {
    return;
  }
  const fitsAt = (/** @type {number} */ tried) => {
    document.documentElement.style.setProperty("--card-em", `${SIZES[tried]}px`);
    return layout.offsetHeight <= room.clientHeight + 1 && layout.offsetWidth <= room.clientWidth;
  };
  const occasion = `${phase} ${innerWidth} ${innerHeight} ${document.fonts.status}`;
  if (occasion !== fittedTo) {
    fittedTo = occasion;
    while (step > 0 && fitsAt(step - 1)) {
      step--;
    }
  }
  while (!fitsAt(step) && step < SIZES.length - 1) {
    step++;
  }
}
