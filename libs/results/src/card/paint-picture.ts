import type { Stroke } from '@faceaura/tool-sdk';
import type { Surface } from '../strokes';
import type { Area, Brush, Colour, TextStyle } from './brush';
import type { CardPicture } from './card-content';

/** With a width, the path is stroked; without one, filled. */
interface Ink {
  colour: Colour;
  width?: number;
  opacity?: number;
}

/** The canvas's counterpart of the classes in `strokes.tsx`. */
const INKS: Record<Surface, Record<NonNullable<Stroke['tone']>, Ink>> = {
  paper: {
    line: { colour: 'charcoal', width: 1.4 },
    faint: { colour: 'mist', width: 1.1 },
    accent: { colour: 'gold-deep', width: 1.7 },
    paper: { colour: 'white' },
    shade: { colour: 'line' },
    solid: { colour: 'charcoal' },
    tint: { colour: 'gold', opacity: 0.55 },
  },
  photo: {
    line: { colour: 'white', width: 1.4 },
    faint: { colour: 'white', width: 1.1, opacity: 0.55 },
    accent: { colour: 'gold-pale', width: 2 },
    paper: { colour: 'white' },
    shade: { colour: 'white', opacity: 0.2 },
    solid: { colour: 'white' },
    tint: { colour: 'gold', opacity: 0.35 },
  },
};

const ILLUSTRATION_GRID = { x: 0, y: 0, width: 100, height: 100 };
const LABEL = { height: 22, padding: 6 };

/** Makes `frame` fill the middle of `area`, hides what lies outside the frame, and gives the scale. */
function enter(brush: Brush, frame: Area, area: Area): number {
  const scale = Math.min(area.width / frame.width, area.height / frame.height);
  brush.context.translate(area.x + area.width / 2, area.y + area.height / 2);
  brush.context.scale(scale, scale);
  brush.context.translate(-frame.x - frame.width / 2, -frame.y - frame.height / 2);
  brush.clip(frame);
  return scale;
}

function paintStrokes(brush: Brush, strokes: readonly Stroke[], surface: Surface, scale: number): void {
  const { context } = brush;
  Object.assign(context, { lineCap: 'round', lineJoin: 'round' });
  for (const { path, tone = 'line', colour: own, width: weight } of strokes) {
    const { colour, width, opacity = 1 } = INKS[surface][tone];
    context.globalAlpha = own ? 1 : opacity;
    context.fillStyle = context.strokeStyle = own ?? brush.colour(colour);
    context.lineWidth = weight ?? (width ?? 1) / scale;
    context[(weight ?? width) ? 'stroke' : 'fill'](new Path2D(path));
  }
}

/** A large drawing gets heavier lines, so that it keeps its look when the card is seen small. */
export function paintIllustration(brush: Brush, strokes: readonly Stroke[], area: Area): void {
  brush.apart(() => paintStrokes(brush, strokes, 'paper', Math.min(2, enter(brush, ILLUSTRATION_GRID, area))));
}

function paintLabels(brush: Brush, { frame, labels, photo }: CardPicture, area: Area, scale: number): void {
  const style: TextStyle = { font: 'sans', size: 14, colour: photo ? 'white' : 'ink', align: 'center', mostLines: 1 };
  const within = (start: number, size: number, from: number, room: number): number =>
    Math.max(from + 2, Math.min(start, from + room - size - 2));

  for (const label of labels.filter(({ text }) => text)) {
    const width = Math.min(area.width, brush.widthOf(label.text, style) + 2 * LABEL.padding);
    const across = area.x + area.width / 2 + (label.x - frame.x - frame.width / 2) * scale;
    const down = area.y + area.height / 2 + (label.y - frame.y - frame.height / 2) * scale;
    const x = within(across - width / 2, width, area.x, area.width);
    const y = within(down - LABEL.height / 2, LABEL.height, area.y, area.height);
    brush.fill({ x, y, width, height: LABEL.height }, photo ? 'charcoal' : 'sand');
    brush.write(label.text, { x, y: y + 1.5, width }, style);
  }
}

/** The photo, if `image` holds it, or else the line drawing; and over either, the measuring lines. */
export function paintPicture(brush: Brush, picture: CardPicture, area: Area, image?: CanvasImageSource): void {
  const { context } = brush;
  const { frame, outline, overlays, photo } = picture;
  brush.fill(area, photo ? 'ink' : 'white');
  const scale = brush.apart(() => {
    const entered = enter(brush, frame, area);
    if (photo && image) {
      context.imageSmoothingQuality = 'high';
      context.drawImage(image, 0, 0, photo.width, photo.height);
      // Lifts pale lines off pale skin.
      Object.assign(context, { shadowColor: brush.colour('ink'), shadowBlur: 2 });
      paintStrokes(brush, overlays, 'photo', entered);
    } else {
      paintStrokes(brush, [...outline, ...overlays], 'paper', entered);
    }
    return entered;
  });
  paintLabels(brush, picture, area, scale);
}
