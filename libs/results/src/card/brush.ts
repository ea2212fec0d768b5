import { wrapText } from './wrap-text';

/** The names of the theme's colours. */
export type Colour =
  'white' | 'ivory' | 'sand' | 'line' | 'muted' | 'mist' | 'charcoal' | 'ink' | 'gold' | 'gold-deep' | 'gold-pale';

/** Where something goes on the card. Its height follows from its content. */
export interface Place {
  x: number;
  y: number;
  width: number;
}

export interface Area extends Place {
  height: number;
}

export interface TextStyle {
  font: 'display' | 'sans';
  size: number;
  weight?: number;
  colour: Colour;
  /** In sizes. */
  leading?: number;
  /** Sets it in capitals, this far apart, in sizes. */
  tracking?: number;
  align?: 'left' | 'center' | 'right';
  mostLines?: number;
}

const DEVANAGARI = /\p{Script=Devanagari}/u;
/** As on the site: tracking would break Devanagari's joined headline, and its marks need taller lines. */
const DEVANAGARI_SET = { leading: 1.45, displayScale: 0.86, capsScale: 1.16 };

/** Draws on a canvas with the site's colours and type. */
export class Brush {
  private readonly theme = getComputedStyle(document.documentElement);

  constructor(readonly context: CanvasRenderingContext2D) {}

  /** A canvas does not wait for a font: it would draw with the system's. If one fails to load, that is what happens. */
  async loadFonts(sample: string): Promise<void> {
    const fonts = (['display', 'sans'] as const).map((font) => `1em ${this.family(font)}`);
    await Promise.allSettled(fonts.map((font) => document.fonts.load(font, sample)));
  }

  colour(name: Colour): string {
    return this.theme.getPropertyValue(`--color-${name}`);
  }

  fill({ x, y, width, height }: Area, colour: Colour): void {
    this.context.fillStyle = this.colour(colour);
    this.context.fillRect(x, y, width, height);
  }

  rule(place: Place, colour: Colour): void {
    this.fill({ ...place, height: 1 }, colour);
  }

  border({ x, y, width, height }: Area, colour: Colour): void {
    Object.assign(this.context, { strokeStyle: this.colour(colour), lineWidth: 1 });
    this.context.strokeRect(x, y, width, height);
  }

  /** Runs `paint`, and then undoes any clip, transform or style that it set. */
  apart<T>(paint: () => T): T {
    this.context.save();
    const outcome = paint();
    this.context.restore();
    return outcome;
  }

  clip({ x, y, width, height }: Area): void {
    this.context.beginPath();
    this.context.rect(x, y, width, height);
    this.context.clip();
  }

  /** Runs `paint` without leaving a mark, to learn how tall it is. */
  rehearse(paint: () => number): number {
    return this.apart(() => {
      this.clip({ x: 0, y: 0, width: 0, height: 0 });
      return paint();
    });
  }

  widthOf(text: string, style: TextStyle): number {
    return this.context.measureText(this.setType(text, style).text).width;
  }

  /** Wraps the text to the place's width, and gives the height at which it ends. */
  write(content: string, { x, y, width }: Place, style: TextStyle): number {
    const { context } = this;
    const { align = 'left', mostLines = 3 } = style;
    const { text, size, lineHeight } = this.setType(content, style);
    Object.assign(context, { fillStyle: this.colour(style.colour), textAlign: align, textBaseline: 'alphabetic' });
    const lines = wrapText(text, (line) => context.measureText(line).width <= width, mostLines);
    const anchor = x + width * { left: 0, center: 0.5, right: 1 }[align];
    // Capitals, about 0.68 of the size tall, stand in the middle of their line.
    const baseline = y + lineHeight / 2 + 0.34 * size;
    for (const [index, line] of lines.entries()) context.fillText(line, anchor, baseline + index * lineHeight);
    return y + lines.length * lineHeight;
  }

  private family(font: TextStyle['font']): string {
    return this.theme.getPropertyValue(`--font-${font}`);
  }

  private setType(text: string, style: TextStyle): { text: string; size: number; lineHeight: number } {
    const { font, weight = 400 } = style;
    let { size, leading = 1.35, tracking = 0 } = style;
    if (DEVANAGARI.test(text)) {
      size *= font === 'display' ? DEVANAGARI_SET.displayScale : tracking ? DEVANAGARI_SET.capsScale : 1;
      leading = Math.max(leading, DEVANAGARI_SET.leading);
      tracking = 0;
    }
    this.context.font = `${weight} ${size}px ${this.family(font)}`;
    this.context.letterSpacing = `${tracking * size}px`;
    return { text: tracking ? text.toUpperCase() : text, size, lineHeight: size * leading };
  }
}
