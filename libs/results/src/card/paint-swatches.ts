// The card to take shopping. Its swatches are large, to be held against cloth.
import { SHEEN } from '../swatches';
import type { Area, Brush, TextStyle } from './brush';
import type { CardContent, CardStyle } from './card-content';
import { COLUMN, paintBand, paintFoot, SECTION_GAP, TYPE } from './paint-card';

const GRID = { columns: 4, gap: 14, height: 118 };
const NAME: TextStyle = { font: 'sans', size: 22, colour: 'ink', align: 'center', leading: 1.2, mostLines: 2 };

function paintSwatch({ context }: Brush, { colour, isMetal }: CardStyle['swatches'][number], area: Area): void {
  const { x, y, width, height } = area;
  const sheen = context.createLinearGradient(x, y, x + width, y + height);
  for (const [index, stop] of SHEEN.entries()) sheen.addColorStop(index / (SHEEN.length - 1), stop);
  for (const fill of isMetal ? [colour, sheen] : [colour]) {
    context.fillStyle = fill;
    context.fillRect(x, y, width, height);
  }
}

/** Paints the card over its background, and gives its height. */
export function paintSwatches(brush: Brush, content: CardContent): number {
  const { columns, gap, height } = GRID;
  const width = (COLUMN.width - gap * (columns - 1)) / columns;
  let y = paintBand(brush, content.date);
  y = brush.write(content.heading, { ...COLUMN, y: y + SECTION_GAP }, { ...TYPE.eyebrow, size: 21 });
  for (const { title, swatches } of content.styles.items) {
    y = brush.write(title, { ...COLUMN, y: y + gap }, { ...TYPE.verdict, size: 52 }) + gap;
    for (let first = 0; first < swatches.length; first += columns) {
      const ends = swatches.slice(first, first + columns).map((swatch, column) => {
        const area = { x: COLUMN.x + column * (width + gap), y, width, height };
        paintSwatch(brush, swatch, area);
        brush.border(area, 'line');
        return brush.write(swatch.name, { ...area, y: y + height + 8 }, NAME);
      });
      y = Math.max(...ends) + gap;
    }
  }
  return paintFoot(brush, content, y);
}
