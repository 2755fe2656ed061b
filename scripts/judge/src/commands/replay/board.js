// Draws the board. The other scripts follow this one in the same module.

/** @typedef {[paint: string, strength: number, mark: string, note: string]} Tile */
/** @typedef {{rgb: number[], fill: string, text: string, mark: string, note: string, isBlank: boolean, isWhite: boolean}} Look */
/**
 * The board's size and numbering, as `Replay` in judge-data describes them.
 * @typedef {{rows: number, cols: number, boxes: ?number, ruler: number, origin: number, numbers: ?(?number)[][]}} Shape
 */

/** A cell narrower than this, in CSS pixels, is only a dot of colour. */
const SMALLEST_TILE = 7;
/** A cell narrower than this gets no row and column numbers. */
const SMALLEST_NUMBERED = 13;
/** Text smaller than this is hard to read, so zooming is offered. */
const SMALLEST_TEXT = 9;
const ZOOMED_CELL = 28;
const ZOOMED_TEXT = 12;
/** The side of the box that marks a cell too small for a box of its own. */
const BOX = 10;
const SMALLEST_BOXED = 4;
const LARGEST_CELL = 64;
/** Room for the numbers of the rows and columns. */
const GUTTER = 20;

/**
 * The colours of the current light or dark theme.
 * @returns {(name: string) => number[]}
 */
function theme() {
  const style = getComputedStyle(document.documentElement);
  /** @type {Record<string, number[]>} */
  const known = {};
  return (name) => (known[name] ??= [1, 3, 5].map((at) =>
    parseInt(style.getPropertyValue(`--${name}`).trim().slice(at, at + 2), 16)));
}

/** @type {(from: number[], to: number[], share: number) => number[]} */
const mix = (from, to, share) => from.map((value, i) => Math.round(value + (to[i] - value) * share));

/** @type {(rgb: number[]) => string} */
const css = (rgb) => `rgb(${rgb.join()})`;

/**
 * @param {Tile} tile
 * @param {(name: string) => number[]} colour
 * @returns {Look}
 */
function lookOf([paint, strength, mark, note], colour) {
  const rgb = mix(colour("blank"), colour(paint), strength);
  // At this relative luminance (WCAG), black and white both have a contrast of 4.58:1.
  const [r, g, b] = rgb.map((value) => (value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4));
  const text = 0.2126 * r + 0.7152 * g + 0.0722 * b > 0.179 ? "#000" : "#fff";
  return { rgb, fill: css(rgb), text, mark, note, isBlank: paint === "blank" || paint === "page", isWhite: paint === "white" };
}

/** @type {(look: Look) => number[]} the size of its mark and of its note, as shares of the cell */
const textSizes = ({ mark, note }) =>
  [Math.min(note ? 0.5 : 0.56, 1.15 / mark.length), Math.min(0.36, 1.15 / note.length)];

class Board {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Shape} data
   * @param {Tile[]} tiles
   */
  constructor(canvas, data, tiles) {
    this.data = data;
    this.tiles = tiles;
    this.canvas = canvas;
    this.extent = /** @type {HTMLElement} */ (canvas.parentElement);
    this.viewport = /** @type {HTMLElement} */ (this.extent.parentElement);
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.colour = theme();
    /** @type {Look[]} */
    this.looks = [];
    this.cell = this.gutter = this.width = this.height = 0;
  }

  /**
   * Takes up the theme and the space on offer.
   * @param {number} width
   * @param {number} height
   * @param {boolean} zoomed
   * @returns {boolean} whether the whole board is too small to read
   */
  layOut(width, height, zoomed) {
    const { tiles, data: { rows, cols, ruler, numbers } } = this;
    this.colour = theme();
    this.looks = tiles.map((tile) => lookOf(tile, this.colour));

    const fitted = Math.min((width - GUTTER) / cols, (height - GUTTER) / rows, LARGEST_CELL);
    const text = this.looks.reduce((least, look) => Math.min(least, textSizes(look)[look.note ? 1 : 0]), 0.56);
    const isSmall = fitted * text < SMALLEST_TEXT;
    this.cell = fitted < SMALLEST_NUMBERED ? Math.min(width / cols, height / rows) : fitted;
    if (isSmall && zoomed) this.cell = Math.max(ZOOMED_CELL, ZOOMED_TEXT / text);
    const isNumbered = (ruler || numbers) && (fitted >= SMALLEST_NUMBERED || (isSmall && zoomed));
    this.gutter = isNumbered ? GUTTER + (rows > 999 ? GUTTER : 0) : 0;
    // A single long row must not vanish.
    const [fullWidth, fullHeight] = [cols, rows].map((count) =>
      Math.floor(Math.max(this.gutter + count * this.cell, ZOOMED_CELL)));
    this.width = Math.min(fullWidth, width);
    this.height = Math.min(fullHeight, height);

    Object.assign(this.extent.style, { width: `${fullWidth}px`, height: `${fullHeight}px` });
    Object.assign(this.canvas.style, { width: `${this.width}px`, height: `${this.height}px` });
    this.viewport.style.maxHeight = `${height}px`;
    this.canvas.width = Math.round(this.width * devicePixelRatio);
    this.canvas.height = Math.round(this.height * devicePixelRatio);
    this.pen.scale(devicePixelRatio, devicePixelRatio);
    return isSmall;
  }

  /**
   * @param {Uint32Array} cells the tile of each cell
   * @param {Uint32Array} touched the cells that have just changed
   * @param {Uint32Array} differing those that the other run has otherwise
   */
  draw(cells, touched, differing) {
    this.pen.clearRect(0, 0, this.width, this.height);
    if (this.cell >= SMALLEST_TILE) return this.drawTiles(cells, new Set(touched), new Set(differing));
    this.drawDots(cells);
    // Where most cells change, boxes would only hide the picture.
    if (differing.length) this.drawBoxes(differing, "differs");
    else if (touched.length < cells.length / 3) this.drawBoxes(touched, "ink");
  }

  /**
   * Scrolls to the nearest of the `touched` cells, unless one is well in view.
   * @param {Uint32Array} touched
   */
  follow(touched) {
    const { cell, gutter, viewport, width, height, data: { cols } } = this;
    const [midX, midY] = [viewport.scrollLeft + width / 2, viewport.scrollTop + height / 2];
    let [right, down, away] = [0, 0, Infinity];
    for (const index of touched) {
      const x = gutter + ((index % cols) + 0.5) * cell - midX;
      const y = gutter + (Math.floor(index / cols) + 0.5) * cell - midY;
      const share = Math.max(Math.abs(x) / width, Math.abs(y) / height);
      if (share < away) [right, down, away] = [x, y, share];
    }
    if (away > 0.35) viewport.scrollBy(right, down);
  }

  /**
   * Puts a box on each part of the overview that holds one of `cells`: a dot alone would not show.
   * @param {Uint32Array} cells
   * @param {string} ink
   */
  drawBoxes(cells, ink) {
    const { pen, cell, width, height, data: { rows, cols } } = this;
    const side = cell < SMALLEST_BOXED ? BOX : cell;
    const across = Math.ceil(width / side) + 1;
    const parts = new Set(cells.map((index) => {
      const [x, y] = [((index % cols) + 0.5) * width / cols, (Math.floor(index / cols) + 0.5) * height / rows];
      return Math.floor(y / side) * across + Math.floor(x / side);
    }));
    pen.beginPath();
    for (const part of parts) {
      pen.rect((part % across) * side + 0.5, Math.floor(part / across) * side + 0.5, side - 1, side - 1);
    }
    Object.assign(pen, { lineWidth: side / 5, strokeStyle: css(this.colour("page")) }).stroke();
    Object.assign(pen, { lineWidth: Math.max(1, side / 8), strokeStyle: css(this.colour(ink)) }).stroke();
  }

  /** @param {Uint32Array} cells */
  drawDots(cells) {
    const { rows, cols } = this.data;
    // Browsers cap the side of a canvas, so a very long board is sampled.
    const [width, height] = [cols, rows].map((count) => Math.min(count, 4096));
    const dots = new ImageData(width, height);
    const pixels = new Uint32Array(dots.data.buffer);
    const inks = new Uint32Array(Uint8Array.from(this.looks.flatMap((look) => [...look.rgb, 255])).buffer);
    for (let y = 0; y < height; y++) {
      const rowStart = Math.floor(y * rows / height) * cols;
      for (let x = 0; x < width; x++) {
        pixels[y * width + x] = inks[cells[rowStart + Math.floor(x * cols / width)]];
      }
    }

    const sheet = Object.assign(document.createElement("canvas"), { width, height });
    sheet.getContext("2d")?.putImageData(dots, 0, 0);
    this.pen.imageSmoothingEnabled = this.cell * devicePixelRatio < 2;
    this.pen.imageSmoothingQuality = "high";
    this.pen.drawImage(sheet, 0, 0, this.width, this.height);
  }

  /**
   * @param {Uint32Array} cells
   * @param {Set<number>} touched
   * @param {Set<number>} differing
   */
  drawTiles(cells, touched, differing) {
    const { pen, cell, gutter, viewport, data: { rows, cols, boxes } } = this;
    /** @type {(scrolled: number, room: number, count: number) => number[][]} index and offset */
    const inView = (scrolled, room, count) => {
      const first = Math.max(0, Math.floor(scrolled / cell));
      const length = Math.min(count - first, Math.ceil(room / cell) + 1);
      return Array.from({ length }, (_, i) => [first + i, gutter + (first + i) * cell - scrolled]);
    };
    const down = inView(viewport.scrollTop, this.height, rows);
    const across = inView(viewport.scrollLeft, this.width, cols);

    pen.textAlign = "center";
    pen.textBaseline = "middle";
    for (const [r, y] of down) {
      for (const [c, x] of across) {
        this.drawTile(this.looks[cells[r * cols + c]], x, y, touched.has(r * cols + c));
      }
    }
    pen.beginPath();
    for (const [r, y] of boxes ? down : []) {
      for (const [c, x] of across) {
        const at = r * cols + c;
        /** @type {(index: number, other: number) => boolean} whether a box starts here, beside another */
        const isRuled = (index, other) =>
          index > 0 && index % (boxes ?? 1) === 0 && [at, other].every((it) => this.tiles[cells[it]][0] !== "page");
        if (isRuled(r, at - cols)) pen.rect(x, y, cell, 0);
        if (isRuled(c, at - 1)) pen.rect(x, y, 0, cell);
      }
    }
    Object.assign(pen, { lineWidth: Math.max(2, cell / 6), strokeStyle: css(this.colour("page")) }).stroke();
    Object.assign(pen, { lineWidth: 2, strokeStyle: css(this.colour("muted")) }).stroke();
    pen.beginPath();
    for (const [r, y] of down) {
      for (const [c, x] of across) if (differing.has(r * cols + c)) pen.rect(x + 1, y + 1, cell - 2, cell - 2);
    }
    const lineWidth = Math.max(1.5, cell / 14);
    Object.assign(pen, { lineWidth: 1.8 * lineWidth, strokeStyle: css(this.colour("page")) }).stroke();
    Object.assign(pen, { lineWidth, strokeStyle: css(this.colour("differs")) }).stroke();
    if (gutter) this.drawNumbers(down, across);
  }

  /**
   * @param {Look} look
   * @param {number} x
   * @param {number} y
   * @param {boolean} isTouched
   */
  drawTile(look, x, y, isTouched) {
    const { pen, cell } = this;
    const gap = Math.max(0.5, cell / 20);
    const [left, top, right, bottom] = [x + gap, y + gap, x + cell - gap, y + cell - gap];
    // Older phones have no `roundRect`.
    pen.beginPath();
    pen.moveTo(x + cell / 2, top);
    pen.arcTo(right, top, right, bottom, cell / 7);
    pen.arcTo(right, bottom, left, bottom, cell / 7);
    pen.arcTo(left, bottom, left, top, cell / 7);
    pen.arcTo(left, top, right, top, cell / 7);
    pen.closePath();
    pen.fillStyle = look.fill;
    pen.fill();
    // White would not show on a light page, nor light ink on white.
    if (look.isWhite) {
      Object.assign(pen, { lineWidth: isTouched ? Math.max(2, 2 * gap) : 0.6, strokeStyle: isTouched ? "#666" : "#bbb" }).stroke();
    } else if (isTouched) {
      pen.lineWidth = look.isBlank ? 0.6 : Math.max(1, gap);
      pen.strokeStyle = css(this.colour(look.isBlank ? "muted" : "ink"));
      pen.stroke();
    }
    const [size, noteSize] = textSizes(look).map((share) => share * cell);
    pen.fillStyle = look.text;
    if (look.mark !== " " && size >= 4) {
      pen.font = `600 ${size}px system-ui, sans-serif`;
      pen.fillText(look.mark, x + cell / 2, y + cell * (look.note ? 0.36 : 0.5) + size / 16);
    }
    if (look.note && noteSize >= 4) {
      pen.font = `${noteSize}px system-ui, sans-serif`;
      pen.fillText(look.note, x + cell / 2, y + cell * 0.77);
    }
  }

  /**
   * Numbers the rows and columns as the input does.
   * @param {number[][]} down
   * @param {number[][]} across
   */
  drawNumbers(down, across) {
    const { pen, gutter, data: { cols, ruler, origin, numbers } } = this;
    const span = this.cell * (numbers ? 1 : ruler);
    /** @type {(side: number, at: number) => ?number} side 0 has the rows */
    const number = (side, at) => (numbers ? numbers[side][at] ?? null : at % ruler ? null : at / ruler + origin);
    pen.clearRect(0, 0, this.width, gutter);
    pen.clearRect(0, 0, gutter, this.height);
    pen.font = "10px system-ui, sans-serif";
    pen.fillStyle = css(this.colour("muted"));
    const room = pen.measureText(`${cols}`).width + 2;
    for (const [r, y] of down) {
      if (y + span / 2 > gutter && number(0, r) !== null) pen.fillText(`${number(0, r)}`, gutter / 2, y + span / 2);
    }
    let free = -Infinity;
    for (const [c, x] of across) {
      if (x + span / 2 <= gutter || x < free || number(1, c) === null) continue;
      pen.fillText(`${number(1, c)}`, x + span / 2, gutter - 8);
      free = x + room;
    }
  }
}
