// Fills in the page and steps through the frames.

/**
 * What page.rs writes. Titles and rules come in English, then Korean.
 * @typedef {object} Data
 * @property {string} name
 * @property {string[]} title
 * @property {string[]} rules
 * @property {string} answer
 * @property {?string[]} mistake the one that this run makes, and then the right answer
 * @property {number} rows
 * @property {number} cols
 * @property {?number} boxes
 * @property {number} ruler
 * @property {[Tile, string][]} legend
 * @property {Tile[]} tiles
 * @property {string} digits
 * @property {string} start
 * @property {{step: number, caption: string, changes: string}[]} frames
 */

/** @type {(selector: string) => HTMLElement} */
const element = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** @type {Data} */
const data = JSON.parse(element("#data").textContent ?? "");
const slider = /** @type {HTMLInputElement} */ (element("#slider"));
const speed = /** @type {HTMLSelectElement} */ (element("#speed"));
const board = new Board(/** @type {HTMLCanvasElement} */ (element("canvas")), data);

/**
 * The reverse of `encode` in page.rs.
 * @param {string} text
 * @returns {{cells: Uint32Array, tiles: Uint32Array}}
 */
function decode(text) {
  let at = 0;
  const next = () => {
    for (let number = 0, weight = 1; ; weight *= 32) {
      const digit = data.digits.indexOf(text[at++]);
      number += (digit % 32) * weight;
      if (digit < 32) return number;
    }
  };
  const [cells, tiles] = /** @type {number[][]} */ ([[], []]);
  while (at < text.length) {
    const tile = next();
    for (let count = next(), cell = 0; count > 0; count--) {
      cells.push((cell += next()));
      tiles.push(tile);
    }
  }
  return { cells: Uint32Array.from(cells), tiles: Uint32Array.from(tiles) };
}

const cells = new Uint32Array(data.rows * data.cols);
const changes = data.frames.map((frame) => decode(frame.changes));
const last = changes.length - 1;
let shown = 0;
let zoomed = false;
/** The timer of the next step, or 0 when paused. */
let timer = 0;

/**
 * Swaps a frame's tiles with the board's, so that doing it again undoes it.
 * @param {{cells: Uint32Array, tiles: Uint32Array}} change
 */
function swap(change) {
  change.cells.forEach((cell, i) => {
    const old = cells[cell];
    cells[cell] = change.tiles[i];
    change.tiles[i] = old;
  });
}

/** @param {number} frame */
function show(frame) {
  while (shown < Math.min(frame, last)) swap(changes[++shown]);
  while (shown > Math.max(frame, 0)) swap(changes[shown--]);
  const { step, caption } = data.frames[shown];
  const steps = [step, data.frames[last].step].map((count) => count.toLocaleString("en"));
  const together = step - data.frames[Math.max(shown - 1, 0)].step;
  const text = together > 1 ? `${together} steps at once, up to this one: ${caption}` : caption;
  element("#caption").textContent = text;
  element("#position").textContent = steps.join(" / ");
  slider.value = `${shown}`;
  slider.ariaValueText = text;
  // The first frame has no changes, so it looks where the next one has.
  if (zoomed) board.follow(changes[Math.min(Math.max(shown, 1), last)].cells);
  draw();
}

const draw = () => board.draw(cells, changes[shown].cells);

/** @param {boolean} playing */
function setPlaying(playing) {
  clearTimeout(timer);
  // About half a minute in all, unless that is too slow or too fast to follow.
  const delay = Math.min(Math.max(30_000 / last, 30), 800) / Number(speed.value);
  timer = playing ? setTimeout(advance, delay, Math.ceil(16 / delay)) : 0;
  element("#play").textContent = playing ? "Pause" : "Play";
  element("#caption").ariaLive = playing ? "off" : "polite";
}

/** @param {number} frames */
function advance(frames) {
  setPlaying(shown + frames < last);
  show(shown + frames);
}

function togglePlaying() {
  if (timer) return setPlaying(false);
  show(shown === last ? 0 : shown + 1);
  setPlaying(shown < last);
}

/** @param {number} frame */
function jump(frame) {
  setPlaying(false);
  show(frame);
}

function layOut() {
  /** @type {[Tile, string][]} style.css outlines the last one */
  const legend = [...data.legend, [["blank", 1, " ", ""], "just changed"]];
  element("#legend").replaceChildren(...legend.map(([tile, meaning]) => {
    const { fill, text, mark, note } = lookOf(tile, theme());
    const [item, swatch, small] = ["li", "b", "small"].map((tag) => document.createElement(tag));
    Object.assign(swatch.style, { background: fill, color: text });
    small.append(note);
    swatch.append(mark, small);
    item.append(swatch, meaning);
    return item;
  }));

  // The board gets what the text and the controls leave of the first screen.
  const [stage, panel] = [element("#stage"), element("#panel")].map((part) => part.getBoundingClientRect());
  const below = panel.left >= stage.right ? 0 : panel.height;
  const height = Math.max(innerHeight - (stage.top + scrollY) - below - 12, 140);
  element("#zoom").hidden = !board.layOut(stage.width, height, zoomed);
  element("#zoom").textContent = zoomed ? "Zoom out" : "Zoom in";
  show(shown);
}

function fillInText() {
  document.title = `${data.title[0]} ${data.name}: replay`;
  /** @type {(rules: string) => string} keeps only the line breaks before "Input:" and the like */
  const unwrapped = (rules) => rules.replace(/\n(?!\S+: )/g, " ");
  const texts = {
    "#name": data.name,
    "#title": data.title[0],
    "#title-ko": data.title[1] === data.title[0] ? "" : data.title[1],
    "#rules": unwrapped(data.rules[0]),
    "#rules-ko": unwrapped(data.rules[1]),
    "#mistake span": `This run ${data.mistake?.[0]}.`,
    "#mistake span[lang]": `${data.mistake?.[1]}.`,
    "#short-answer strong": data.answer,
    "#short-answer span": data.mistake ? `(right: ${data.mistake[2]})` : "",
    "#long-answer pre": data.answer,
    "#right-answer pre": data.mistake?.[2] ?? "",
  };
  for (const [selector, text] of Object.entries(texts)) element(selector).textContent = text;
  const isShort = [data.answer, data.mistake?.[2] ?? ""].every((answer) => /^.{0,12}$/.test(answer));
  element(isShort ? "#long-answer" : "#short-answer").remove();
  element("#right-answer").hidden = isShort || !data.mistake;
  element("#mistake").hidden = !data.mistake;
}

/** @type {Record<string, () => void>} */
const keys = {
  ArrowLeft: () => jump(shown - 1),
  ArrowRight: () => jump(shown + 1),
  Home: () => jump(0),
  End: () => jump(last),
  " ": togglePlaying,
};

addEventListener("keydown", (event) => {
  const isShortcut = event.altKey || event.ctrlKey || event.metaKey;
  const presses = event.key === " " && document.activeElement?.matches("button, summary, select");
  if (isShortcut || presses || !(event.key in keys)) return;
  event.preventDefault();
  keys[event.key]();
});
// A control that was clicked would keep the focus, and take the next Space for itself.
addEventListener("click", ({ detail, target }) => {
  if (detail > 0 && target instanceof HTMLElement && target.matches("button, summary")) target.blur();
});
speed.onpointerdown = () => speed.addEventListener("change", () => speed.blur(), { once: true });
element("#back").onclick = keys.ArrowLeft;
element("#forward").onclick = keys.ArrowRight;
element("#play").onclick = togglePlaying;
element("#zoom").onclick = () => {
  zoomed = !zoomed;
  layOut();
};
slider.oninput = () => jump(Number(slider.value));
board.viewport.onscroll = draw;
addEventListener("resize", layOut);
matchMedia("(prefers-color-scheme: dark)").onchange = layOut;

slider.max = `${last}`;
// Or the slider would change its length while it is dragged.
element("#position").style.minWidth = `${2 * `${data.frames[last].step}`.length + 3}ch`;
swap(decode(data.start));
fillInText();
layOut();
