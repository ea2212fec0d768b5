// The uploader's line art, on a 64 × 64 grid. `accent` is drawn in gold.
export interface SketchPaths {
  line: string;
  accent: string;
}

const HEAD = 'M32 13c-7 0-11 5-11 13 0 9 5 16 11 16s11-7 11-16c0-8-4-13-11-13Z';
const FEATURES = 'M25 27q2 1.5 4 0M35 27q2 1.5 4 0M32 28v4.5h-1M29 36.2q3 1.3 6 0';
const SHOULDERS = 'M27.5 40.5V45c-2 3-11 3-13 10M36.5 40.5V45c2 3 11 3 13 10';
const PORTRAIT = HEAD + FEATURES + SHOULDERS;
const FIGURE =
  'M32 7c-2 0-3 1.5-3 3.5s1.3 4 3 4 3-2 3-4-1-3.5-3-3.5Z' +
  'M30.5 14.2v2c-2 1-4.5.8-5.3 3L19 34M33.5 14.2v2c2 1 4.5.8 5.3 3L45 34' +
  'M27.3 21.5c.2 3 1.2 4.5 1.2 6.5s-2 4-2 8c0 7 1.5 13 1.5 21h-2' +
  'M36.7 21.5c-.2 3-1.2 4.5-1.2 6.5s2 4 2 8c0 7-1.5 13-1.5 21h2M30 57l2-19 2 19';
const CORNERS = 'M8 12V3h9M47 3h9v9M56 52v9h-9M17 61H8v-9';

export const SKETCHES = {
  face: {
    framing: { line: PORTRAIT, accent: CORNERS },
    straight: { line: PORTRAIT, accent: 'M32 4v6M32 46v12M8 27h9M47 27h9' },
    light: {
      line: PORTRAIT,
      accent:
        'M10 8a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7ZM10 3v2M10 18v2M1.5 11.5h2M16.5 11.5h2M4 5.5l1.4 1.4M14.6 16.1l1.4 1.4M4 17.5l1.4-1.4M14.6 6.9 16 5.5',
    },
    uncovered: {
      line: PORTRAIT,
      accent: 'M21 26c-4-12 2-18 11-18s15 6 11 18M27 9c0-7 10-7 10 0M25 16q1-4 4-6M39 16q-1-4-4-6',
    },
    distance: {
      line: 'M17 17c-5 0-8 4-8 10s4 12 8 12 8-6 8-12-3-10-8-10ZM14 38v3c-2 3-8 2-10 8M20 38v3c2 3 8 2 10 8M52 19h7v16h-7Z',
      accent: 'M29 27h19M32 24l-3 3 3 3M45 24l3 3-3 3',
    },
  },
  body: {
    framing: { line: FIGURE, accent: CORNERS },
    arms: { line: FIGURE, accent: 'M18 41q-5-2-7-7M10.5 38l.5-4 3.8 1.5M46 41q5-2 7-7M53.5 38l-.5-4-3.8 1.5' },
    clothes: { line: FIGURE, accent: 'M24 19.5h16M25.5 28h13M23.5 36h17' },
    level: { line: FIGURE, accent: 'M53 25h6v12h-6ZM56 37v20M52 57h8M48 31h2' },
  },
} satisfies Record<string, Record<string, SketchPaths>>;

export const TOOL_TIP_SKETCH: SketchPaths = {
  line: 'M32 14a18 18 0 1 0 0 36 18 18 0 0 0 0-36Z',
  accent: 'M24 32.5l5.5 5.5L41 26',
};
