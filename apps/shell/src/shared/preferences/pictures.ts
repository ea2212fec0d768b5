// On the 100 × 100 grid of an illustration.
import type { Stroke } from '@faceaura/tool-sdk';
import type { CHOICES, Preference, Want } from './questions';

const line = (path: string): Stroke => ({ path });
const solid = (path: string): Stroke => ({ path, tone: 'solid' });
const filled = (path: string, tone: Stroke['tone'] = 'paper'): Stroke[] => [
  { path, tone: 'paper' },
  { path, tone },
  line(path),
];
const ring = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
const strands = (curve: string): Stroke[] =>
  [28, 50, 72].map((x) => ({ path: `M${x} 14${curve}`, tone: x === 50 ? 'accent' : 'line' }));
const dial = (wedge: string): Stroke[] => [
  ...filled(ring(50, 54, 32)),
  { path: `M50 54V22${wedge}Z`, tone: 'tint' },
  line(`M50 54V22${wedge}ZM42 13h16M50 13v9`),
];

const stripes = (...colours: string[]): Stroke[] =>
  colours.map((colour, at) => ({ path: `M${17 + 22 * at} 20h22v60h-22Z`, tone: 'solid', colour }));

const NECK = line('M42 70v9c-3 6-14 6-22 13M58 70v9c3 6 14 6 22 13');
const FACE = [
  ...filled('M50 18c13 0 21 9 21 24 0 18-10 32-21 32S29 60 29 42c0-15 8-24 21-24Z'),
  line('M37 46q4 3 8 0M55 46q4 3 8 0M46 62q4 2 8 0'),
];
const HEAD = [NECK, ...FACE];
const CROP = solid('M28 46C23 24 33 11 50 11s27 13 22 35c-2-6-3-11-6-16-9 2-20 1-28-3-6 4-8 11-10 19Z');
const PARTED = solid('M28 48C25 26 34 13 50 13s25 13 22 35c-3-12-12-17-22-25-10 8-19 13-22 25Z');
const LIPS = 'M42 62q4-5 8-2.5 4-2.5 8 2.5-8 9-16 0Z';
const bearded = (chin: string): Stroke[] => [
  ...HEAD,
  CROP,
  solid(`M29 46${chin}c-3 7-6 11-10 11-7-4-15-4-22 0-4 0-7-4-10-11ZM43 61q7 8 14 0-7-2-14 0Z`),
];
const SHIRT = [
  ...filled('M39 17 22 24 10 62l11 4 9-24v44h40V42l9 24 11-4-12-38-17-7Z'),
  ...filled('M39 17l11 12-8 7-7-15ZM61 17 50 29l8 7 7-15Z', 'tint'),
  line('M50 29v57'),
];

export const WANT_PICTURES: Record<Want, Stroke[]> = {
  cut: [
    ...filled('M56 66 46 52C38 38 33 24 31 10c11 14 20 32 29 53Z'),
    ...filled('M44 66l10-14c8-14 13-28 15-42-11 14-20 32-29 53Z', 'tint'),
    line(ring(35, 75, 12) + ring(65, 75, 12) + ring(35, 75, 8) + ring(65, 75, 8)),
    solid(ring(50, 48, 1.6)),
  ],
  glasses: [
    ...filled('M12 41c8-5 24-5 32 0 2 14-5 23-16 23S11 55 12 41ZM88 41c-8-5-24-5-32 0-2 14 5 23 16 23s17-9 16-23Z'),
    solid('M5 38c12-5 29-6 40 0q5-2 10 0c11-6 28-5 40 0v5l-7 2c-7-6-24-6-32 0q-6-5-12 0c-8-6-25-6-32 0l-7-2Z'),
    { path: 'M21 54l7-7M65 54l7-7', tone: 'accent' },
  ],
  beard: bearded('c0 18 8 34 21 34s21-16 21-34'),
  makeup: [
    ...filled('M28 42V26c0-4 10-12 14-12 2 0 2 2 2 4v24Z', 'tint'),
    ...filled('M25 42h22v16H25Z'),
    solid('M22 58h28v30H22Z'),
    ...filled('M64 44c-7-10-9-20-6-26q11-7 22 0c3 6 1 16-6 26Z', 'shade'),
    ...filled('M64 44h10v10H64Z', 'tint'),
    solid('M64 54h10l-3 34h-4Z'),
  ],
  clothes: SHIRT,
};

export const CHOICE_PICTURES: { [Name in Preference]: Record<(typeof CHOICES)[Name][number], Stroke[]> } = {
  texture: {
    straight: strands('q2 36 0 72'),
    wavy: strands('q11 12 0 24t0 24t0 24'),
    curly: strands('c14 4 12 21 0 21-8 0-8-7 0-4'.repeat(4)),
    coily: strands('c9 1 8 11 0 11-6 0-6-4 0-3'.repeat(9)),
  },
  length: {
    short: [...HEAD, CROP],
    long: [
      solid(
        'M50 12c20 0 27 16 27 36 0 14 5 24 3 36-8 5-16 1-22-5V60H42v19c-6 6-14 10-22 5-2-12 3-22 3-36 0-20 7-36 27-36Z',
      ),
      ...HEAD,
      PARTED,
    ],
  },
  upkeep: {
    low: dial('A32 32 0 0 1 61 24'),
    medium: dial('A32 32 0 0 1 78 38'),
    high: dial('A32 32 0 0 1 66 82'),
  },
  temples: {
    full: [...HEAD, CROP],
    receding: [
      ...HEAD,
      solid('M28 46C24 26 33 14 50 14s26 12 22 32c-3-8-3-17-8-23-5-2-8 5-14 5s-9-7-14-5c-5 6-5 15-8 23Z'),
    ],
  },
  covering: {
    none: [...HEAD, PARTED],
    scarf: [
      ...filled(
        'M50 10c19 0 28 14 28 33 0 12-3 21-6 28 6 6 10 12 11 20H17c1-8 5-14 11-20-3-7-6-16-6-28 0-19 9-33 28-33Z',
        'tint',
      ),
      ...FACE,
      line('M28 71q20 18 44 0M31 33q19-13 38 0'),
    ],
    turban: [
      ...HEAD,
      ...filled('M27 46C18 26 30 7 50 7s32 19 23 39c-6-9-14-15-23-19-9 4-17 10-23 19Z', 'tint'),
      line('M50 27q8-9 17-13M25 34Q38 17 57 8M57 21q11 4 18 13'),
    ],
  },
  beard: {
    none: [...HEAD, CROP],
    short: bearded('c1 16 9 30 21 30s20-14 21-30'),
    long: bearded('c-2 22 8 44 21 47 13-3 23-25 21-47'),
  },
  makeup: {
    none: [...HEAD, PARTED],
    light: [...HEAD, PARTED, { path: LIPS, tone: 'tint' }],
    full: [
      ...HEAD,
      PARTED,
      { path: `${ring(37, 55, 4)}${ring(63, 55, 4)}M36 46q5-8 10 0-5 3-10 0ZM54 46q5-8 10 0-5 3-10 0Z`, tone: 'tint' },
      solid('M33 43q6 6 12 3-7 6-12-3ZM67 43q-6 6-12 3 7 6 12-3Z'),
      { path: LIPS, tone: 'solid', colour: '#a3271f' },
    ],
  },
  scheme: {
    women: [
      ...filled(
        'M40 12l-6 2c1 12 3 20 6 28-8 13-15 28-18 44q28 7 56 0c-3-16-10-31-18-44 3-8 5-16 6-28l-6-2q-10 18-20 0Z',
      ),
      ...filled('M40 40h20v5H40Z', 'tint'),
      { path: 'M45 50l-7 36M55 50l7 36', tone: 'faint' },
    ],
    men: SHIRT,
  },
  undertone: {
    warm: stripes('#c8582c', '#d9a227', '#6f7a33'),
    neutral: stripes('#c4666b', '#a89a8a', '#2b8480'),
    cool: stripes('#b72d6b', '#8d86c9', '#2553a8'),
  },
  depth: {
    light: stripes('#f6dfcf', '#edcbb0', '#e3b899'),
    medium: stripes('#d6a57e', '#bf8a60', '#a8734c'),
    deep: stripes('#875738', '#654029', '#432a1d'),
  },
  contrast: {
    low: stripes('#8e877e', '#a59e94', '#8e877e'),
    medium: stripes('#68625b', '#c2bbb0', '#68625b'),
    high: stripes('#22201e', '#ebe5da', '#22201e'),
  },
};
