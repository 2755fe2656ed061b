// Fills in the page and steps through the frames.

/**
 * What page.rs writes, beside the `Shape`. All text is in the user's language.
 * @typedef {object} Data
 * @property {string} name
 * @property {string[]} titles the second is in the other language
 * @property {string} rules
 * @property {Record<string, string>} words
 * @property {string} trace the command that prints the state
 * @property {?{text: string, verdict: string, parting: ?number}} mistake
 * @property {[Tile, string][]} legend
 * @property {string} digits
 * @property {RunData[]} runs the right one, and then that with the mistake
 */

/** @type {(selector: string) => HTMLElement} */
const element = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** @type {Data & Shape} */
const data = JSON.parse(element("#data").textContent ?? "");
const slider = /** @type {HTMLInputElement} */ (element("#slider"));
const speed = /** @type {HTMLSelectElement} */ (element("#speed"));
const { words, mistake } = data;

/** @type {(key: string, value: string | number) => string} */
const phrase = (key, value) => words[key].replace("{}", () => value.toLocaleString("en"));

/** @type {Tile[]} */
const tiles = [];
/** @type {Record<string, number>} */
const places = {};
const runs = data.runs.map((run) => new Run(run, data, (tile) => (places[tile.join()] ??= tiles.push(tile) - 1)));
const panes = runs.map((run, side) => {
  element("#stage").append(/** @type {HTMLTemplateElement} */ (element("#pane")).content.cloneNode(true));
  const [heading, caption, canvas] =
    ["h2", ".caption", "canvas"].map((part) => element(`#stage section:last-of-type ${part}`));
  const [state, output] = ["#state", "#output"].map((part) => {
    const text = Object.assign(create("pre"), { tabIndex: 0 });
    element(`${part} div`).append(create("section", mistake ? create("h2", words[side ? "wrong" : "right"]) : "", text));
    return text;
  });
  return { run, heading, caption, state, output, board: new Board(/** @type {HTMLCanvasElement} */ (canvas), data, tiles) };
});

/** The steps that the slider stops at. The longer run has them all. */
const steps = runs.map((run) => run.frames.map((frame) => frame.step))
  .reduce((one, other) => (other[other.length - 1] > one[one.length - 1] ? other : one));
const last = steps.length - 1;
let shown = 0;
let differing = NO_CELLS;
let zoomed = false;
/** The timer of the next step, or 0 when paused. */
let timer = 0;
/** That of the next change of the address, which browsers allow only so often. */
let addressTimer = 0;

/** @type {(step: number) => number} the first frame that has come so far */
const frameOf = (step) => (step > steps[last] ? last : steps.findIndex((other) => other >= step));

/** @type {(run: Run, frame: number) => string} */
function captionOf({ frames }, frame) {
  const together = frame ? frames[frame].step - frames[frame - 1].step : 0;
  return (together > 1 ? phrase("together", together) : "") + frames[frame].caption;
}

/** @param {number} frame */
function show(frame) {
  shown = Math.min(Math.max(frame, 0), last);
  runs.forEach((run) => run.seek(steps[shown]));
  if (mistake) showDifference(runs[0], runs[1]);
  panes.forEach(({ run, caption, state, board }, side) => {
    caption.textContent = run.isOver ? phrase("ended", run.last) : captionOf(run, run.shown);
    board.canvas.ariaLabel = caption.textContent;
    const [own, other] = [run.frame.state, runs[1 - side]?.frame.state];
    const command = `${side ? data.trace : data.trace.replace(/ --mistake \S+$/, "")} --steps ${run.frame.step}`;
    state.replaceChildren(create("span", ...(own ? markedState(own, other ?? own) : [phrase("noState", command)])));
  });
  element("#position").textContent = [steps[shown], steps[last]].map((step) => step.toLocaleString("en")).join(" / ");
  slider.value = `${shown}`;
  slider.ariaValueText = `${words.step} ${steps[shown]}`;
  if (zoomed) panes[0].board.follow(differing.length ? differing : runs[0].focus);
  scrollWith(panes[0].board);
}

/** @type {(right: Run, wrong: Run) => void} */
function showDifference(right, wrong) {
  differing = right.differing(wrong);
  const [one, other] = [right.frame, wrong.frame];
  const found = [
    ...(right.isOver || wrong.isOver ? [words.length] : []),
    ...(differing.length ? [words.marked] : []),
    ...(one.state && other.state ? differingParts(one.state, other.state) : []),
  ];
  if (!found.length && one.caption !== other.caption) found.push(words.caption);
  if (!found.length && steps[shown] === mistake?.parting) found.push(words.state);
  const names = found.map((name) => name.replace(/ \(.*/, ""));
  const same = one.state && other.state ? words.same : "\u00a0";
  element("#difference").textContent = found.length ? phrase("differences", names.join(", ")) : same;
  element("#difference").className = found.length ? "differs" : "";
}

/**
 * Draws each board at the place that `leader` is scrolled to.
 * @param {Board} leader
 */
function scrollWith({ viewport: { scrollLeft, scrollTop } }) {
  for (const { run, board } of panes) {
    Object.assign(board.viewport, { scrollLeft, scrollTop });
    board.draw(run.cells, run.touched, differing);
  }
}

/** @param {number} frame */
function go(frame) {
  show(frame);
  addressTimer ||= setTimeout(() => {
    addressTimer = 0;
    history.replaceState(null, "", `#step=${steps[shown]}`);
  }, 300);
}

function followAddress() {
  const step = /^#step=(\d+)$/.exec(location.hash)?.[1];
  setPlaying(false);
  show(frameOf(step ? Number(step) : mistake?.parting ?? 0));
}

/** @param {boolean} playing */
function setPlaying(playing) {
  clearTimeout(timer);
  // About half a minute in all, unless that is too slow or too fast to follow.
  const delay = Math.min(Math.max(30_000 / last, 30), 800) / Number(speed.value);
  timer = playing ? setTimeout(advance, delay, Math.ceil(16 / delay)) : 0;
  element("#play").textContent = words[playing ? "pause" : "play"];
  for (const { caption } of panes) caption.ariaLive = playing ? "off" : "polite";
}

/** @param {number} frames */
function advance(frames) {
  setPlaying(shown + frames < last);
  go(shown + frames);
}

function togglePlaying() {
  if (timer) return setPlaying(false);
  go(shown === last ? 0 : shown + 1);
  setPlaying(shown < last);
}

/** @param {number} frame */
function jump(frame) {
  setPlaying(false);
  go(frame);
}

function drawLegend() {
  const items = data.legend.map(([tile, meaning]) => {
    const { fill, text, mark, note } = lookOf(tile, theme());
    const swatch = create("b", mark, note && create("small", note));
    Object.assign(swatch.style, { background: fill, color: text });
    return create("li", swatch, meaning);
  });
  const outlines = (mistake ? ["changed", "differs"] : ["changed"])
    .map((className) => create("li", Object.assign(create("b"), { className }), words[className]));
  element("#legend").replaceChildren(...items, ...outlines);
}

/** Gives every caption the height of the longest, and so the headings, to keep the boards level. */
function fixCaptions() {
  const captions = runs.flatMap((run) => run.frames.map((_, frame) => captionOf(run, frame)));
  const { caption } = panes[0];
  caption.style.minHeight = "";
  const heights = captions.sort((one, other) => other.length - one.length).slice(0, 20).map((text) => {
    caption.textContent = text;
    return caption.offsetHeight;
  });
  for (const { heading } of panes) heading.style.minHeight = "";
  const tallest = Math.max(...panes.map(({ heading }) => heading.offsetHeight));
  for (const pane of panes) {
    pane.caption.style.minHeight = `${Math.max(...heights)}px`;
    pane.heading.style.minHeight = `${tallest}px`;
  }
}

/**
 * The boards get what the text and the controls leave of the first screen.
 * @param {boolean} stacked whether one is above the other
 */
function roomForBoard(stacked) {
  element("#stage").classList.toggle("stacked", stacked);
  fixCaptions();
  const [stage, panel, caption, board] =
    ["#stage", "#panel", ".caption", ".viewport"].map((part) => element(part).getBoundingClientRect());
  const below = panel.left >= stage.right ? 0 : panel.height;
  const room = (innerHeight - (stage.top + scrollY) - below - 12) / (stacked ? 2 : 1) - (board.top - stage.top);
  const [width, height] = [caption.width, Math.max(room, stacked ? 100 : 170)];
  return { width, height, cell: Math.min(width / data.cols, height / data.rows, LARGEST_CELL) };
}

function layOut() {
  drawLegend();
  const stacked = mistake !== null && roomForBoard(true).cell > 1.3 * roomForBoard(false).cell;
  const { width, height } = roomForBoard(stacked);
  element("#zoom").hidden = !panes.map(({ board }) => board.layOut(width, height, zoomed))[0];
  element("#zoom").textContent = words[zoomed ? "zoomOut" : "zoomIn"];
  show(shown);
}

function fillInText() {
  const [title, other] = data.titles;
  document.documentElement.lang = words.language;
  document.title = `${title} ${data.name}: ${words.replay}`;
  for (const part of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-text], [data-label]"))) {
    if (part.dataset.text) part.textContent = words[part.dataset.text];
    else part.title = part.ariaLabel = words[part.dataset.label ?? ""];
  }
  element("#title").textContent = title;
  element("h1 small").textContent = `${other === title ? "" : other} ${data.name}`;
  // Deeply indented or aligned lines are a diagram. Other line breaks count only before "2." or "Input:".
  element("#rules").append(...data.rules.split(/((?:^(?: {4}| {2}\S.* {2}).*\n)+)/m).map((text, i) =>
    (i % 2 ? create("pre", text) : create("p", text.trim().replace(/\n(?!\S+: |\d\. |- ) */g, " ")))));

  const answers = data.runs.map((run) => run.answer);
  const isShort = answers.every((answer) => /^.{0,24}$/.test(answer));
  panes.forEach(({ heading, output }, side) => {
    heading.hidden = !mistake;
    heading.textContent = words[side ? "wrong" : "right"] + (isShort ? `: ${answers[side]}` : "");
    output.append(create("span", ...markedText(answers[side], answers[1 - side] ?? answers[side])));
  });
  element("#answer").append(`${words.answer} `, create("strong", answers[0]));
  element("#answer").hidden = !isShort || mistake !== null;
  element("#output").hidden = isShort;
  if (!mistake) return;
  element("main").className = "pair";
  element("#mistake span").textContent = mistake.text;
  element("#mistake strong").textContent = mistake.verdict;
  element("#mistake").hidden = element("#difference").hidden = false;
  element("#parting").hidden = mistake.parting === null || !steps.includes(mistake.parting);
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
element("#parting").onclick = () => jump(frameOf(mistake?.parting ?? 0));
for (const { board } of panes) board.viewport.onscroll = () => scrollWith(board);
addEventListener("hashchange", followAddress);
addEventListener("resize", layOut);
matchMedia("(prefers-color-scheme: dark)").onchange = layOut;

slider.max = `${last}`;
// Or the slider would change its length while it is dragged.
element("#position").style.minWidth = `${2 * `${steps[last]}`.length + 3}ch`;
fillInText();
followAddress();
layOut();
