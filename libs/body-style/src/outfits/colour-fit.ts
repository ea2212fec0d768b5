// How well an outfit's colours agree with the visitor's palette. The targets are stylists' rules of thumb.
import { clamp } from '@faceaura/measure';
import type { Options } from '@faceaura/tool-sdk';
import { convertRgbToLab65, parseHex } from 'culori/fn';

const WANTED: Record<'undertone' | 'depth' | 'contrast', Record<string, number>> = {
  /** From blue at -1 to golden at 1. */
  undertone: { cool: -1, neutral: 0, warm: 1 },
  /** In CIELAB chroma: deeper skin carries richer colour. */
  depth: { light: 15, medium: 28, deep: 45 },
  /** In L*, from the outfit's darkest piece to its lightest. */
  contrast: { low: 10, medium: 35, high: 60 },
};

function wanted(options: Options, name: keyof typeof WANTED): number | undefined {
  return new Map(Object.entries(WANTED[name])).get(String(options[name]));
}

export function hasPalette(options: Options): boolean {
  return (['undertone', 'depth', 'contrast'] as const).some((name) => wanted(options, name) !== undefined);
}

/** Lower is better, and 0 without a palette. The last colour is the one beside the face. */
export function clashOf(colours: readonly string[], options: Options): number {
  const labs = colours.flatMap((colour) => parseHex(colour) ?? []).map(convertRgbToLab65);
  const { a, b } = labs[labs.length - 1];
  const lights = labs.map(({ l }) => l);
  const miss = (name: keyof typeof WANTED, value: number): number => Math.abs((wanted(options, name) ?? value) - value);
  return (
    2 * miss('undertone', clamp((b - 5) / 20, -1, 1)) +
    miss('depth', Math.hypot(a, b)) / 30 +
    miss('contrast', Math.max(...lights) - Math.min(...lights)) / 60
  );
}
