// One run, and its board at any of its frames.

/** @typedef {[name: string, text: string][]} State */
/** @typedef {{step: number, caption: string, state: ?State, changes: string}} Frame */
/** @typedef {{answer: string, last: number, tiles: Tile[], start: string, frames: Frame[]}} RunData */
/** @typedef {{cells: Uint32Array, tiles: Uint32Array}} Change */

const NO_CELLS = new Uint32Array();

/**
 * The reverse of `encode` in page.rs.
 * @param {string} text
 * @param {string} digits
 * @param {number[]} places where each of the run's tiles is in the page's list
 * @returns {Change}
 */
function decode(text, digits, places) {
  let at = 0;
  const next = () => {
    for (let number = 0, weight = 1; ; weight *= 32) {
      const digit = digits.indexOf(text[at++]);
      number += (digit % 32) * weight;
      if (digit < 32) return number;
    }
  };
  const [cells, tiles] = /** @type {number[][]} */ ([[], []]);
  while (at < text.length) {
    const tile = places[next()];
    for (let count = next(), cell = 0; count > 0; count--) {
      cells.push((cell += next()));
      tiles.push(tile);
    }
  }
  return { cells: Uint32Array.from(cells), tiles: Uint32Array.from(tiles) };
}

class Run {
  /**
   * @param {RunData} run
   * @param {Shape & {digits: string}} data
   * @param {(tile: Tile) => number} place the same for a tile in either run
   */
  constructor({ last, tiles, start, frames }, { rows, cols, digits }, place) {
    const places = tiles.map(place);
    this.last = last;
    this.frames = frames;
    this.changes = frames.map((frame) => decode(frame.changes, digits, places));
    this.cells = new Uint32Array(rows * cols);
    this.shown = 0;
    /** Whether it has ended before the step that the page is at. */
    this.isOver = false;
    this.swap(decode(start, digits, places));
  }

  get frame() {
    return this.frames[this.shown];
  }

  /** The cells that the step has changed. */
  get touched() {
    return this.isOver ? NO_CELLS : this.changes[this.shown].cells;
  }

  /** Those to keep in view: the latest to change, or at the start the first that will. */
  get focus() {
    const changes = this.changes.map((change) => change.cells);
    const latest = changes.slice(0, this.shown + 1).reverse();
    return [...latest, ...changes].find((cells) => cells.length) ?? NO_CELLS;
  }

  /** @param {number} step */
  seek(step) {
    const { frames, changes } = this;
    while (frames[this.shown + 1]?.step <= step) this.swap(changes[++this.shown]);
    while (this.shown > 0 && frames[this.shown].step > step) this.swap(changes[this.shown--]);
    this.isOver = step > this.last;
  }

  /**
   * Swaps a frame's tiles with the board's, so that doing it again undoes it.
   * @param {Change} change
   */
  swap({ cells, tiles }) {
    cells.forEach((cell, i) => {
      const old = this.cells[cell];
      this.cells[cell] = tiles[i];
      tiles[i] = old;
    });
  }

  /**
   * The cells that `other` has otherwise.
   * @param {Run} other
   */
  differing(other) {
    const found = [];
    for (let cell = 0; cell < this.cells.length; cell++) {
      if (this.cells[cell] !== other.cells[cell]) found.push(cell);
    }
    return Uint32Array.from(found);
  }
}
