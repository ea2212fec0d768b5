import { meshPoint } from '@faceaura/measure';
import { sampleScan } from '@faceaura/tool-cli';
import { reportKeys } from '@faceaura/tool-sdk';
import en from '../texts/en.json' with { type: 'json' };
import { analyze } from './analyze';
import { DEPTHS, PALETTES, undertoneOf, UNDERTONES } from './palettes';
import prepare from './prepare';

const scan = sampleScan(['mesh']);
const CORNER = { whiteX: 0, whiteY: 0 };

/** The sample under another light, with a wall of this colour beyond the head. */
function run(options, { gains = [1, 1, 1], wall = [190, 190, 190] } = {}) {
  const lit = (value, at) => value * (gains[at % 4] ?? 1);
  const { patch } = scan.face;
  const pixels = patch.pixels.map((value, at) =>
    at < 4 * patch.width * 100 && at % (4 * patch.width) < 200 ? 0 : lit(value, at),
  );
  const data = Uint8ClampedArray.from({ length: 4 * 96 * 96 }, (_, at) => lit(wall[at % 4] ?? 255, at));
  const prepared = prepare({ pixels: { width: 96, height: 96, data } });
  return analyze({ scan: { ...scan, face: { ...scan.face, patch: { ...patch, pixels } } }, options, prepared });
}

test('states no undertone and no season until it is answered or the light is known', () => {
  const plain = run({});
  expect([plain.traits.undertone, plain.metrics.skinHue, plain.verdict]).toEqual([
    undefined,
    undefined,
    plain.traits.depth,
  ]);
  expect(UNDERTONES).toContain(run(CORNER).traits.undertone);
  for (const undertone of UNDERTONES) expect(run({ ...CORNER, undertone }).traits.undertone).toBe(undertone);
  expect(run({ undertone: ' Warm ' }).traits.undertone).toBe('warm');
});

test('a tapped grey takes the colour of the light out of the hue', () => {
  const hue = (gains) => run(CORNER, { gains }).metrics.skinHue.value;
  expect(Math.abs(hue([1.05, 1, 0.8]) - hue([1, 1, 1]))).toBeLessThan(3);
});

test.each([
  ['spot-burnt-out', CORNER, [255, 255, 240]],
  ['spot-too-dark', CORNER, [30, 30, 30]],
  ['spot-not-white', CORNER, [200, 60, 60]],
  ['spot-not-white', CORNER, [60, 100, 200]],
  ['spot-outside', { whiteX: 0.1 }],
  ['spot-outside', { whiteX: 40, whiteY: 'top' }],
  ['unknown-answer', { undertone: 'olive' }],
])('refuses as %s: %j', (refusal, options, wall = undefined) => {
  expect(run(options, { wall }).refusal).toBe(refusal);
});

test('a tapped sample replaces the found one', () => {
  const { x, y } = meshPoint(scan.face.mesh, 'leftCheek');
  const onCheek = (spot) => ({ [`${spot}X`]: x / scan.width, [`${spot}Y`]: y / scan.height });
  expect(run({}).metrics.featureContrast.value).toBeGreaterThan(40);
  expect(run({ ...onCheek('hair'), ...onCheek('eyes') }).metrics.featureContrast.value).toBeLessThan(15);
  expect(run(onCheek('white')).refusal).toBe('spot-not-white');
});

test('a dim room does not make a face deep, and the visitor’s own depth ends the doubt', () => {
  const dim = { gains: [0.45, 0.45, 0.45] };
  expect(run({}, dim)).toMatchObject({ traits: { depth: run({}).traits.depth }, warnings: ['depth-unsure'] });
  expect(run({ ownDepth: 'deep' }, dim)).toMatchObject({ traits: { depth: 'deep' }, warnings: [] });
});

test('each depth and undertone has a season and 24 named colours of its own', () => {
  const reports = DEPTHS.flatMap((ownDepth) => UNDERTONES.map((undertone) => run({ ownDepth, undertone })));
  expect(new Set(reports.map(({ verdict }) => verdict)).size).toBe(9);
  const missing = reports
    .flatMap(reportKeys)
    .filter((key) => !key.split('.').reduce((texts, part) => texts?.[part], en));
  expect(missing).toEqual([]);
  for (const { colours, neutrals } of Object.values(PALETTES).flatMap(Object.values)) {
    expect(new Set([...colours.flat(), ...neutrals]).size).toBe(24);
  }
});

test.each([
  ['warm warm warm warm warm cool', 'warm'],
  ['warm warm warm warm cool cool', 'neutral'],
  ['cool cool cool neutral neutral neutral', 'cool'],
])('the picks %s are %s', (picks, undertone) => expect(undertoneOf(picks.split(' '))).toBe(undertone));
