// The mesh draws a typical brow and not this person's, so the hairs are looked for in the pixels.
import {
  clamp,
  lookSpace,
  lumaAt,
  mean,
  median,
  sum,
  toPatch,
  type FaceFrame,
  type Patch,
  type Side,
} from '@faceaura/measure';

// Lengths are in millimetres, as in a look.
const REACH = 9;
const STEP = 0.75;
/** Hair is darker than the skin above and below it by at least the first share, and surely hair at the second. */
const CONTRAST = { least: 0.06, sure: 0.25 };
/** Added to a brightness, so that noise in the dark does not pass for hair. */
const DARK_NOISE = 10;
const THICKNESS = { least: 4, most: 9 };

/** One cut across a brow. */
export interface Section {
  /** From the middle of the face outwards. */
  out: number;
  y: number;
}

export interface FoundBrow {
  /** Five, from the inner end to the outer. */
  sections: Section[];
  thickness: number;
}

export function findBrow(patch: Patch, frame: FaceFrame, side: Side): FoundBrow {
  const { place, toPhoto } = lookSpace(frame);
  const [top, bottom] = (['BrowTop', 'BrowBottom'] as const).map((name) =>
    frame.contour(`${side}${name}`).map(place).reverse(),
  );
  const lid = place(frame.point(`${side}EyeTop`))[1];

  const cuts = top.map((above, index) => {
    const [x, y, z] = [0, 1, 2].map((axis) => mean([above[axis] ?? 0, bottom[index][axis] ?? 0]));
    const drawn = bottom[index][1] - above[1];
    const heights = Array.from({ length: (2 * REACH) / STEP + 1 }, (_, step) => y - REACH + step * STEP).filter(
      (height) => height < lid - 4,
    );
    const lumas = heights.map((height) => {
      const row = [-2, 0, 2].map((shift) => toPatch(patch, toPhoto([x + shift, height, z])));
      return mean(row.map((at) => lumaAt(patch, at.x, at.y))) + DARK_NOISE;
    });
    // A shadow or a fringe has bright skin on one side only.
    const darkness = lumas.map(
      (luma, at) => 1 - luma / Math.min(Math.max(...lumas.slice(0, at + 1)), Math.max(...lumas.slice(at))),
    );
    const darkest = Math.max(...darkness);
    if (!(darkest > CONTRAST.least)) return { x, y, drawn, trust: 0, shift: 0, thickness: drawn };
    const weights = darkness.map((each) => Math.max(0, each - darkest / 2));
    return {
      ...{ x, y, drawn },
      trust: clamp((darkest - CONTRAST.least) / (CONTRAST.sure - CONTRAST.least), 0, 1),
      shift: sum(heights.map((height, at) => (height - y) * weights[at])) / sum(weights),
      thickness: STEP * weights.filter((weight) => weight > 0).length,
    };
  });

  // Each cut is outvoted by its neighbours, and by the mesh where the hairs are faint.
  const voted = (index: number, change: (cut: (typeof cuts)[number]) => number): number => {
    const votes = cuts.map((cut, other) => cut.trust / (1 + 2 * (other - index) ** 2));
    return sum(cuts.map((cut, other) => votes[other] * change(cut))) / (sum(votes) + 0.15);
  };
  const thickness = median(
    cuts.slice(0, 3).map(({ drawn }, index) => drawn + voted(index, (cut) => cut.thickness - cut.drawn)),
  );
  return {
    sections: cuts.map(({ x, y }, index) => ({ out: Math.abs(x), y: y + voted(index, ({ shift }) => shift) })),
    thickness: clamp(thickness, THICKNESS.least, THICKNESS.most),
  };
}
