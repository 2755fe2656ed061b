// Draws the board. player.js follows this file in the same script.

/** @typedef {[paint: string, strength: number, mark: string, note: string]} Tile */
/** @typedef {{rgb: number[], fill: string, text: string, mark: string, note: string, isBlank: boolean}} Look */

/** A cell narrower than this, in CSS pixels, is only a dot of colour. */
const SMALLEST_TILE = 7;
/** A cell narrower than this gets no row and column numbers. */
const SMALLEST_NUMBERED = 13;
/** Text smaller than this is hard to read, so zooming is offered. */
const SMALLEST_TEXT = 9;
const ZOOMED_CELL = 28;
const ZOOMED_TEXT = 12;
/** The side of the ring that marks changes on a board of dots. */
const RING = 12;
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
  return { rgb, fill: css(rgb), text, mark, note, isBlank: paint === "blank" || paint === "page" };
}

/** @type {(look: Look) => number[]} the size of its mark and of its note, as shares of the cell */
const textSizes = ({ mark, note }) =>
  [Math.min(note ? 0.5 : 0.56, 1.15 / mark.length), Math.min(0.36, 1.15 / note.length)];

class Board {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {{rows: number, cols: number, boxes: ?number, ruler: number, tiles: Tile[]}} data
   */
  constructor(canvas, data) {
    this.data = data;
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
    const { rows, cols, ruler, tiles } = this.data;
    this.colour = theme();
    this.looks = tiles.map((tile) => lookOf(tile, this.colour));

    const fitted = Math.min((width - GUTTER) / cols, (height - GUTTER) / rows, LARGEST_CELL);
    const text = this.looks.reduce((least, look) => Math.min(least, textSizes(look)[look.note ? 1 : 0]), 0.56);
    const isSmall = fitted * text < SMALLEST_TEXT;
    this.cell = fitted < SMALLEST_NUMBERED ? Math.min(width / cols, height / rows) : fitted;
    if (isSmall && zoomed) this.cell = Math.max(ZOOMED_CELL, ZOOMED_TEXT / text);
    this.gutter = this.cell < SMALLEST_NUMBERED || !ruler ? 0 : GUTTER + (rows > 999 ? GUTTER : 0);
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
   * @param {Uint32Array} touched the cells to point out
   */
  draw(cells, touched) {
    this.pen.clearRect(0, 0, this.width, this.height);
    if (this.cell >= SMALLEST_TILE) return this.drawTiles(cells, new Set(touched));
    this.drawDots(cells);
    this.drawRings(touched);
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
   * Outlines the parts of the overview in which something changed: a dot alone would not show.
   * @param {Uint32Array} touched
   */
  drawRings(touched) {
    const { pen, width, height, data: { rows, cols } } = this;
    const across = Math.ceil(width / RING) + 1;
    const parts = new Set(touched.map((index) => {
      const [x, y] = [((index % cols) + 0.5) * width / cols, (Math.floor(index / cols) + 0.5) * height / rows];
      return Math.floor(y / RING) * across + Math.floor(x / RING);
    }));
    pen.beginPath();
    for (const part of parts) {
      const [x, y] = [(part % across) * RING, Math.floor(part / across) * RING];
      const edges = [[-across, 0, 0, 1, 0], [across, 0, 1, 1, 1], [-1, 0, 0, 0, 1], [1, 1, 0, 1, 1]];
      for (const [next, x0, y0, x1, y1] of edges) {
        if (parts.has(part + next)) continue;
        pen.moveTo(x + x0 * RING, y + y0 * RING);
        pen.lineTo(x + x1 * RING, y + y1 * RING);
      }
    }
    pen.lineCap = "square";
    Object.assign(pen, { lineWidth: 4, strokeStyle: css(this.colour("page")) }).stroke();
    Object.assign(pen, { lineWidth: 2, strokeStyle: css(this.colour("ink")) }).stroke();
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
   */
  drawTiles(cells, touched) {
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
    if (boxes) {
      pen.fillStyle = css(this.colour("ink"));
      for (const [r, y] of down) if (r > 0 && r % boxes === 0) pen.fillRect(gutter, y - 1, this.width, 2);
      for (const [c, x] of across) if (c > 0 && c % boxes === 0) pen.fillRect(x - 1, gutter, 2, this.height);
    }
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
    if (isTouched) {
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
   * Numbers the rows and columns from 1, as the problems do.
   * @param {number[][]} down
   * @param {number[][]} across
   */
  drawNumbers(down, across) {
    const { pen, gutter, data: { ruler } } = this;
    const cell = this.cell * ruler;
    pen.clearRect(0, 0, this.width, gutter);
    pen.clearRect(0, 0, gutter, this.height);
    pen.font = "10px system-ui, sans-serif";
    pen.fillStyle = css(this.colour("muted"));
    const every = Math.ceil((pen.measureText(`${this.data.cols}`).width + 2) / cell);
    for (const [r, y] of down) {
      if (y + cell / 2 > gutter && r % ruler === 0) pen.fillText(`${r / ruler + 1}`, gutter / 2, y + cell / 2);
    }
    for (const [c, x] of across) {
      if (x + cell / 2 > gutter && c % (every * ruler) === 0) {
        pen.fillText(`${c / ruler + 1}`, x + cell / 2, gutter - 8);
      }
    }
  }
}
