import type { PairedPointName, PointName } from '@faceaura/measure';

export const REGIONS = ['brows', 'eyes', 'nose', 'mouth', 'jaw'] as const;

export type Region = (typeof REGIONS)[number];

/** Two points that would meet if the face were folded. A point on the midline pairs with itself. */
export interface Pair {
  region: Region;
  right: PointName;
  left: PointName;
}

/** The pupils are left out, because they follow the gaze. */
const POINTS: Record<Region, { paired: PairedPointName[]; midline?: PointName[] }> = {
  brows: { paired: ['BrowTail', 'BrowOuter', 'BrowPeak', 'BrowInner', 'BrowHead'] },
  eyes: { paired: ['EyeOuter', 'EyeInner', 'EyeTop', 'EyeBottom'] },
  nose: { paired: ['NoseWing', 'NoseBase'], midline: ['noseTip', 'subnasale'] },
  mouth: { paired: ['MouthCorner', 'LipPeak'], midline: ['upperLipTop', 'lowerLipBottom'] },
  jaw: { paired: ['Cheekbone', 'Earlobe', 'Jaw', 'JawAngle', 'ChinSide'], midline: ['chin'] },
};

export const PAIRS: readonly Pair[] = REGIONS.flatMap((region) => {
  const { paired, midline = [] } = POINTS[region];
  return [
    ...paired.map((name): Pair => ({ region, right: `right${name}`, left: `left${name}` })),
    ...midline.map((name): Pair => ({ region, right: name, left: name })),
  ];
});
