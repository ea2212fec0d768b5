// A flat layer is drawn once, as seen from the front. Each frame then only moves that picture.
import type { Box } from '@faceaura/measure';
import type { FlatLayer } from '@faceaura/tool-sdk';
import { discard, ink, merge, newSheet, tint, type Sheet } from './sheet';
import { silhouette } from './silhouette';

// Lengths here are in millimetres.
const REACH: Box = { x: -200, y: -250, width: 400, height: 650 };
const PROBE_STEP = 4;
const SHADOW = { blur: 1.3, drop: 2.4 };
const BEVELS = [
  { drop: -0.5, colour: '#00000070' },
  { drop: 0.55, colour: '#ffffff70' },
];
const BEVEL_BLUR = 0.3;
const FLECKS = { across: 3.4, down: 2.6, blur: 0.7 };
/** It bounds the memory that one layer can take. */
const MOST_PIXELS = 1_500_000;

export interface Sprite {
  sheet: Sheet;
  /** What the sheet covers. */
  box: Box;
}

const sprites = new WeakMap<FlatLayer, Sprite & { wanted: number }>();

function sheetOver({ x, y, width, height }: Box, scale: number): Sheet {
  const sheet = newSheet(Math.ceil(width * scale), Math.ceil(height * scale));
  sheet.setTransform(scale, 0, 0, scale, -x * scale, -y * scale);
  return sheet;
}

function trace(sheet: Sheet, { paths, isMirrored }: FlatLayer, width?: number): void {
  const shapes = paths.map((path) => new Path2D(path));
  for (const side of isMirrored ? [1, -1] : [1]) {
    sheet.save();
    sheet.scale(side, 1);
    for (const shape of shapes) ink(sheet, shape, width);
    sheet.restore();
  }
}

/** A canvas does not tell a path's extent, so it is read from a coarse drawing of the outline. */
function extentOf(layer: FlatLayer): Box {
  const probe = sheetOver(REACH, 1 / PROBE_STEP);
  trace(probe, layer);
  trace(probe, layer, PROBE_STEP + (layer.width ?? 0));
  const { data, width, height } = probe.getImageData(0, 0, probe.canvas.width, probe.canvas.height);
  discard(probe);
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let index = 0; index < width * height; index++) {
    if (data[4 * index + 3] === 0) continue;
    const [column, row] = [index % width, Math.floor(index / width)];
    [left, top, right, bottom] = [Math.min(left, column), Math.min(top, row), Math.max(right, column + 1), row + 1];
  }
  const margin = 1 + 4 * (layer.softness ?? 0) + (layer.shadow ? SHADOW.drop + 3 * SHADOW.blur : 0);
  return {
    x: REACH.x + left * PROBE_STEP - margin,
    y: REACH.y + top * PROBE_STEP - margin,
    width: Math.max(0, right - left) * PROBE_STEP + 2 * margin,
    height: Math.max(0, bottom - top) * PROBE_STEP + 2 * margin,
  };
}

/** From 0 to 1, and the same each time, so that flecks stay where they are. */
function noise(column: number, row: number, salt: number): number {
  return Math.abs(Math.sin(column * 12.9898 + row * 78.233 + salt * 37.719) * 43758.5453) % 1;
}

function flecksOver(box: Box, scale: number): Sheet {
  const sheet = sheetOver(box, scale);
  const { across, down, blur } = FLECKS;
  for (let row = Math.floor(box.y / down); row * down < box.y + box.height; row++) {
    for (let column = Math.floor(box.x / across); column * across < box.x + box.width; column++) {
      const [x, y, size, turn] = [0, 1, 2, 3].map((salt) => noise(column, row, salt));
      if (size < 0.3) continue;
      sheet.beginPath();
      sheet.ellipse((column + x) * across, (row + y) * down, size * across * 0.8, size * down * 0.7, turn - 0.5, 0, 7);
      sheet.fill();
    }
  }
  const soft = silhouette(sheet, blur * scale);
  discard(sheet);
  return soft;
}

function draw(layer: FlatLayer, wanted: number): Sprite {
  const extent = extentOf(layer);
  const scale = Math.min(wanted, Math.sqrt(MOST_PIXELS / (extent.width * extent.height)));
  const shape = sheetOver(extent, scale);
  const box = { ...extent, width: shape.canvas.width / scale, height: shape.canvas.height / scale };
  trace(shape, layer, layer.width);

  const sheet = layer.softness
    ? silhouette(shape, layer.softness * scale)
    : newSheet(shape.canvas.width, shape.canvas.height);
  if (!layer.softness) sheet.drawImage(shape.canvas, 0, 0);
  tint(sheet, layer, ([x, y]) => ({ x: (x - box.x) * scale, y: (y - box.y) * scale }));
  if (layer.flecks) merge(sheet, tint(flecksOver(extent, scale), { colour: layer.flecks }), 'source-atop');
  for (const { drop, colour } of layer.isBevelled ? BEVELS : []) {
    // The sliver that a shifted copy of the shape leaves bare.
    const sliver = silhouette(shape, BEVEL_BLUR * scale, drop * scale);
    sliver.globalCompositeOperation = 'source-out';
    sliver.drawImage(shape.canvas, 0, 0);
    merge(sheet, tint(sliver, { colour }), 'source-atop');
  }
  if (layer.shadow) {
    merge(sheet, silhouette(shape, SHADOW.blur * scale, SHADOW.drop * scale), 'destination-over', layer.shadow);
  }
  discard(shape);
  return { sheet, box };
}

/** The layer's picture, sharp at this many pixels to the millimetre. */
export function spriteOf(layer: FlatLayer, pixelsPerMm: number): Sprite {
  const known = sprites.get(layer);
  // Within this range, resampling neither blurs it nor drops thin lines.
  if (known && known.wanted >= pixelsPerMm && known.wanted <= 2 * pixelsPerMm) return known;
  const wanted = 1.5 * pixelsPerMm;
  const sprite = { ...draw(layer, wanted), wanted };
  sprites.set(layer, sprite);
  return sprite;
}
