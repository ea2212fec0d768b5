import { toDegrees, type Colour } from '@faceaura/measure';
import { convertLrgbToRgb, convertRgbToLab65, convertRgbToLrgb, parseHex, serializeHex, type Rgb } from 'culori/fn';

function toRgb([r, g, b]: Colour): Rgb {
  return { mode: 'rgb', r: r / 255, g: g / 255, b: b / 255 };
}

function encode(light: number): number {
  return 255 * convertLrgbToRgb({ r: light, g: light, b: light }).r;
}

export function hexOf(colour: Colour): string {
  return serializeHex(toRgb(colour));
}

/** L*, from 0 to 100. */
export function lightnessOf(colour: Colour): number {
  return convertRgbToLab65(toRgb(colour)).l;
}

/** The hue is in degrees, from red at 0 to yellow at 90. */
export function tintOf(colour: Colour): { hue: number; chroma: number } {
  const { a, b } = convertRgbToLab65(toRgb(colour));
  return { hue: toDegrees(Math.atan2(b, a)), chroma: Math.hypot(a, b) };
}

/**
 * The colour under a light that would make `white` a pure grey of the same lightness. A camera's tone curve is unknown,
 * and in dark tones it matters, so this is the mean of two answers: by sRGB's curve, and by a plain power.
 */
export function balanced(colour: Colour, white: Colour): Colour {
  const [seen, light] = [colour, white].map((each) => convertRgbToLrgb(toRgb(each)));
  const grey = 0.2126 * light.r + 0.7152 * light.g + 0.0722 * light.b;
  const [red, green, blue] = (['r', 'g', 'b'] as const).map((channel, at) => {
    const bySrgb = encode((seen[channel] * grey) / light[channel]);
    return (bySrgb + (colour[at] * encode(grey)) / white[at]) / 2;
  });
  return [red, green, blue];
}

/** The distance in CIELAB to a `#rrggbb` colour. */
export function differenceFrom(colour: Colour, hex: string): number {
  const [one, other] = [toRgb(colour), parseHex(hex) as Rgb].map(convertRgbToLab65);
  return Math.hypot(one.l - other.l, one.a - other.a, one.b - other.b);
}
