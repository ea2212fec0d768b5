import type { Stroke } from '@faceaura/tool-sdk';
import type { ReactElement } from 'react';

export type Surface = 'paper' | 'photo';

/** A tone with a width is stroked, and the rest are filled. */
const TONES: Record<Surface, Record<NonNullable<Stroke['tone']>, [colour: string, pixels?: number]>> = {
  paper: {
    line: ['text-charcoal', 1.25],
    faint: ['text-mist', 1],
    accent: ['text-gold-deep', 1.5],
    paper: ['text-white'],
    shade: ['text-line'],
    solid: ['text-charcoal'],
    tint: ['text-gold/55'],
  },
  photo: {
    line: ['text-white', 1.25],
    faint: ['text-white/55', 1],
    accent: ['text-[#f0cd82]', 2],
    paper: ['text-white'],
    shade: ['text-white/20'],
    solid: ['text-white'],
    tint: ['text-gold/35'],
  },
};

/** Draws inside an `svg`. A tone's lines keep their width at any scale, since a drawing may be in any units. */
export function Strokes({ strokes, surface }: { strokes: readonly Stroke[]; surface: Surface }): ReactElement {
  return (
    <g fill="none" className="forced-color-adjust-none" strokeLinecap="round" strokeLinejoin="round">
      {strokes.map(({ path, tone = 'line', colour = 'currentColor', width }, index) => {
        const [className, pixels] = TONES[surface][tone];
        const paint = (width ?? pixels) ? { stroke: colour, strokeWidth: width ?? pixels } : { fill: colour };
        return (
          <path
            key={index}
            d={path}
            className={className}
            vectorEffect={width ? undefined : 'non-scaling-stroke'}
            {...paint}
          />
        );
      })}
    </g>
  );
}
