import { between, curve, mirror, points, whole, type Curve, type Point } from './curves';
import { brushed, inked, type Layer } from './layers';

/** A bare head, 23 cm from crown to chin. The side view looks left. */
export interface Head {
  /** The middle of the skull. */
  centre: Point;
  /** Over the top, from one end of the hairline to the other. */
  skull: Curve;
  /** Back again, round the face and ears. */
  hairline: (isReceding: boolean, hasSideburns: boolean) => Curve;
  body: Layer[];
  face: Layer[];
  /** The jaw or the profile, which `face` includes. */
  outline: Layer;
  ears: Layer[];
}

export const UNITS_PER_CM = 2.35;

export const both = (...lines: Curve[]): Curve[] => lines.flatMap((line) => [line, mirror(line)]);

const SKULL = curve('50 20 59 22 65.5 28 68.4 37 68.6 45 67.9 53');
const JAW = curve('68.3 44 67.6 53 66 61 62.3 68 56 73.2 50 74.8');
const SHOULDER = curve('60 68 60.4 76 63 82 72 86.5 84 91 91 102 93 122');
const EAR = curve('67.8 48 69.6 45.4 71.4 47 71 52.5 69 57.6 66.6 58.6');

const JAW_LINE = inked([whole(JAW.toReversed())], 0.5);

export const FRONT_LIPS: Layer[] = [
  ['shade', [whole(curve('50 62.6 52 62 56 64 53 66.4 50 67', 3))]],
  brushed([whole(curve('50 64.3 52 63.9 56.2 64', 3))], 0.65),
];

export const FRONT: Head = {
  centre: [50, 43],
  outline: JAW_LINE,
  skull: whole(SKULL),
  hairline: (isReceding, hasSideburns) =>
    whole([
      ...curve(
        isReceding ? '50 28.6 54 28 59 25.8 62.6 27.6 64 33 63.8 39' : '50 30.4 56 30.2 61.6 31.2 63.4 35 63.6 39',
        3,
      ),
      ...points(hasSideburns ? '65.4 43 66 48 66.6 53' : '65.6 43 67.2 48 67.8 52'),
    ]).reverse(),
  body: [
    ['paper', [whole([[50, 68], ...SHOULDER])]],
    [
      'shade',
      [
        [...curve('40 69 50 72 60 69'), ...curve('60 76 54 80 46 78 40 72')],
        [...whole(curve('50 95 59 92.6 65 84.6')), ...SHOULDER.slice(10), ...mirror(SHOULDER.slice(10)).reverse()],
      ],
    ],
    inked([...both(SHOULDER), whole(curve('50 95 59 92.6 65 84.6'))]),
  ],
  face: [
    ['paper', [[...whole(SKULL.slice(0, 17)), ...whole(JAW.toReversed()).reverse()]]],
    [
      'shade',
      [
        curve('52 46 52.2 51 54 56.6 51 58.6 47.4 58 51.4 56 52 46', 2),
        ...both(curve('53.6 46.6 57 44.4 62.6 46.4 58 46 53.6 46.6', 2)),
      ],
    ],
    JAW_LINE,
    brushed(both(curve('53 42.8 57 41.6 61 41.3 64 43', 3)), 1.15),
    brushed(both(curve('53.8 47.8 56.4 46.2 59.6 46.1 62.6 47.6', 3)), 0.85),
    inked(both(points('58 47.3 58 47.4')), 2.6),
    inked([...both(curve('54.6 48.2 58 49 61.8 48', 3)), whole(curve('50 58.2 52 57.4 53.6 57.4 53.7 55.4', 2))], 0.28),
    ...FRONT_LIPS,
  ],
  ears: [['paper', both(EAR)], inked(both(EAR, curve('68.6 49 69.9 47.6 69.9 51.4 68.2 55', 3)), 0.36)],
};

const PROFILE = curve(
  '33.4 28.6 30.4 36 29.4 42.4 30.2 46.2 27.8 51.2 25.4 55.2 26.4 57.3 29.3 58.5 28.9 60.6 28.3 62.3 29.7 63.9 28.9 65.6 30.5 68 30 71.6 32.6 74.8 39 74.8 44 75.6',
  3,
);
const PROFILE_LINE = inked([PROFILE], 0.5);
const THROAT = curve('42 75 45.4 77.4 47 83 46 90 40 101 35 122');
const BACK = curve('68.6 59 66 67 66.6 77 72 87 79 100 81 122');
const SIDE_SKULL = curve('33 29.2 40 22.8 52 20 64 22.4 72.6 30 75.4 41 73.2 52 68.4 60 66 67');
const SIDE_EAR = curve('51.6 49 53.4 45.6 56.8 45.4 58.4 49.4 56.8 55 53.6 58.8 51.4 57');

export const SIDE_LIPS: Layer[] = [
  ['shade', [points('28.6 61.8 30.6 62.4 34 64.2 31.4 66 29.2 66.2 29.7 63.9')]],
  brushed([curve('29.2 63.8 31.6 63.8 34.4 64.3', 3)], 0.6),
];

export const SIDE: Head = {
  centre: [52, 43],
  outline: PROFILE_LINE,
  skull: SIDE_SKULL,
  hairline: (isReceding, hasSideburns) =>
    [
      ...curve(
        isReceding ? '34.6 27.6 39 26.6 45 27.4 45.6 32 42.6 39.6' : '33 29.2 37 30.4 41 31.6 41.6 35.6 40.8 39.6',
        3,
      ),
      ...points(hasSideburns ? '44.6 43.6 46.8 48.6 47.6 53.4 50.4 53.4' : '44.6 43 47.6 47 49.8 52'),
      ...curve('50.8 48 53 44.4 57.4 44.2 59.8 49 59.8 56 60.6 62 62.6 66.6', 3),
    ].reverse(),
  body: [
    ['paper', [[[50, 55], ...THROAT, ...BACK.toReversed()]]],
    [
      'shade',
      [
        [...curve('52.6 59 50.6 67.4 44 72.4 37 74.8'), ...curve('45 77 50 75 53.6 68 52.6 59')],
        [...curve('45.6 91 56 88.6 69.4 82.4'), ...BACK.slice(11), ...THROAT.slice(13).reverse()],
      ],
    ],
    inked([THROAT, BACK, curve('45 91 56 88.6 70 82.2')]),
  ],
  face: [
    ['paper', [[...SIDE_SKULL, ...curve('52.6 59 50.6 67.4 44 72.4 37 74.8'), ...PROFILE.slice(0, -4).reverse()]]],
    ['shade', [curve('32.4 45 35.4 44.4 39 47 35 46.2 32.4 45', 2)]],
    PROFILE_LINE,
    brushed([curve('30.6 42.2 35 41.4 39.8 43', 3)], 1.15),
    brushed([curve('32.4 46.2 35 46.3 38.4 47.9', 3), curve('34 46.2 33.7 47.6 34.2 49', 2)], 0.9),
    inked(
      [
        curve('33.8 49 36 48.8 38 47.9', 2),
        curve('28.4 57 31 57.4 32.2 56 31.4 54.4', 3),
        curve('52.2 60 50.4 67.4 44 72.4 38 74.4'),
      ],
      0.28,
    ),
    ...SIDE_LIPS,
  ],
  ears: [
    ['paper', [SIDE_EAR]],
    inked(
      [SIDE_EAR, curve('53 50 54.4 47.4 56.6 48 56 52.6 53.8 55.4', 3), curve('52 50.6 53.4 52.4 52.2 54.4', 3)],
      0.36,
    ),
  ],
};

function plainHead(head: Head): Layer[] {
  const crown = head.skull.map((point) => between(head.centre, point, 1 + Math.max(0, 50 - point[1]) / 300));
  const hairline = head.hairline(false, true);
  if (head === SIDE) crown[0] = head.skull[0];
  return [
    ...head.body,
    ...head.face,
    ['shade', [[...crown, ...hairline]]],
    inked([crown]),
    inked([hairline], 0.15),
    ...head.ears,
  ];
}

/** Heads whose hair is only hinted at, to show something else on. */
export const PLAIN = { front: plainHead(FRONT), side: plainHead(SIDE) };
