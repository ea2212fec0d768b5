/** One way to wear a colour, from which both its picture and its look are made. */
export interface Technique {
  /** `#rrggbb`. Without it the lips are bare. */
  colour?: string;
  /** The colour is strongest in the middle, and fades towards the edge. */
  stain?: boolean;
  /** Where the pencil goes, and how far outside the natural edge, in the picture's units. */
  pencil?: { on: 'edge' | 'upper' | 'lower' | 'centre' | 'corners' | 'bow'; outside?: number };
  shine?: 'lower' | 'both' | 'bow';
}

/** The stretches of the two edges that a pencil follows. Each edge has eleven points, from corner to corner. */
export function pencilled<P>(top: P[], bottom: P[], on: NonNullable<Technique['pencil']>['on']): P[][] {
  return {
    edge: [top, bottom],
    upper: [top],
    lower: [bottom],
    centre: [top.slice(2, -2), bottom.slice(2, -2)],
    corners: [top.slice(0, 3), top.slice(-3), bottom.slice(0, 3), bottom.slice(-3)],
    bow: [top.slice(2, -2)],
  }[on];
}
