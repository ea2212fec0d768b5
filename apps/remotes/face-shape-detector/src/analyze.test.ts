import { meshPoint, sum, toPatch } from '@faceaura/measure';
import { missingTexts, reframe, reshape, reshapeFace, turnHead } from '@faceaura/test-support';
import { sampleScan } from '@faceaura/tool-cli';
import type { Analysis, Options, Scan } from '@faceaura/tool-sdk';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { analyze } from './analyze';
import { check } from './check';
import { SHAPES } from './shapes';
import { FRAMES } from './eyewear/designs';

const sample = sampleScan(['mesh']);
const analysisOf = (scan: Scan, options: Options = {}) => analyze({ scan, options }) as Analysis;
const plain = analysisOf(sample);
const withJaw = (gain: number) => reshapeFace(sample, ({ x, y }) => ({ x: x * (1 + gain * Math.max(0, y - 0.2)) }));

test('the seven scores sum to 1, and the verdict has the highest', () => {
  const scores = plain.scores!;
  expect(Object.keys(scores)).toEqual(SHAPES);
  expect(sum(Object.values(scores))).toBeCloseTo(1, 9);
  expect(scores[plain.verdict]).toBe(Math.max(...Object.values(scores)));
});

test('each measurement lies inside its uncertainty, and has a typical range', () => {
  for (const { value, low, high, typical } of Object.values(plain.metrics)) {
    expect(low).toBeLessThan(value);
    expect(high).toBeGreaterThan(value);
    expect(typical!.low).toBeLessThan(typical!.high);
  }
});

test('the size, place and lean of a face in the photo change no score or measurement', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 6 }),
      fc.integer({ min: -60, max: 60 }),
      fc.integer({ min: -900, max: 900 }),
      (scale, degrees, shift) => {
        const { scores, metrics } = analysisOf(reframe(sample, scale, (degrees * Math.PI) / 180, shift));
        expect(metrics).toEqual(plain.metrics);
        for (const shape of SHAPES) expect(scores![shape]).toBeCloseTo(plain.scores![shape], 6);
      },
    ),
    { seed: 11, numRuns: 10 },
  );
});

test('a turned head measures the same', () => {
  const options = { hairline: 56 };
  const [turned, level] = [turnHead(sample, 10, -8), sample].map((scan) => analysisOf(scan, options).metrics);
  // The irises have no depth to turn by, so what is scaled from them only comes close.
  const { pupilDistance, frameWidth } = level;
  expect({ ...turned, pupilDistance, frameWidth }).toEqual(level);
  expect(Math.abs(turned.frameWidth.value / frameWidth.value - 1)).toBeLessThan(0.03);
});

test('a wider jaw reads as squarer, and a narrower one as more of a heart', () => {
  const [narrow, wide] = [withJaw(-0.2), withJaw(0.25)].map((scan) => analysisOf(scan));
  expect(wide.metrics.jawToCheek.value).toBeGreaterThan(narrow.metrics.jawToCheek.value + 0.05);
  expect(wide.scores!.square + wide.scores!.triangle).toBeGreaterThan(narrow.scores!.square + narrow.scores!.triangle);
  expect(narrow.scores!.heart + narrow.scores!.diamond).toBeGreaterThan(wide.scores!.heart + wide.scores!.diamond);
});

test('diamond and triangle have no score until the visitor sets a narrow forehead', () => {
  const pinched = reshapeFace(sample, ({ x, y }) => ({ x: y < -0.1 ? x * 0.8 : x }));
  for (const { scores } of [plain, analysisOf(pinched), analysisOf(sample, { forehead: 90 })]) {
    expect(scores).toMatchObject({ diamond: 0, triangle: 0 });
  }
  const { heart, square } = plain.scores!;
  expect(analysisOf(sample, { forehead: 80 }).scores).toEqual({
    ...plain.scores,
    heart: 0,
    square: 0,
    diamond: heart,
    triangle: square,
  });
  expect(analysisOf(withJaw(0.25), { forehead: 80 }).verdict).toBe('triangle');
});

test('the forehead is shown only as the visitor set it, and a width off the guide is refused', () => {
  const { metrics, drawing } = analysisOf(sample, { forehead: 81.5 });
  expect(plain.metrics.foreheadToCheek.isUnlisted).toBe(true);
  expect(metrics.foreheadToCheek).toMatchObject({ value: 0.815, low: 0.815, high: 0.815 });
  expect(metrics.foreheadToCheek.isUnlisted).toBeUndefined();
  expect(drawing!.guides![1]).toMatchObject({ option: 'forehead', value: 81.5 });
  for (const forehead of [0.85, 140, 'wide', '']) {
    expect(analyze({ scan: sample, options: { forehead } })).toEqual({
      refusal: 'invalid-forehead',
      option: 'forehead',
    });
  }
});

test('raising the hairline lengthens the face until it is oblong, and leaves the widths alone', () => {
  const [low, high] = [45, 75].map((hairline) => analysisOf(sample, { hairline }));
  expect(high.metrics.lengthToWidth.value - low.metrics.lengthToWidth.value).toBeCloseTo(0.3, 2);
  expect(high.metrics.jawToCheek).toEqual(low.metrics.jawToCheek);
  expect(high.verdict).toBe('oblong');
  expect(low.verdict).not.toBe('oblong');
  expect(high.drawing!.guides![0].value).toBe(75);
});

test('a hairline that cannot be seen invites the visitor to place it, and offers no retake', () => {
  const { patch } = sample.face!;
  const blank = { ...sample, face: { ...sample.face!, patch: { ...patch, pixels: patch.pixels.map(() => 200) } } };
  expect(analysisOf(blank)).toMatchObject({ warnings: ['hairline-estimated'], offersRetake: false });
  expect(analysisOf(blank).drawing!.guides![0].settles).toBe('hairline-estimated');
  expect(analysisOf(blank, { hairline: 55 }).warnings).toEqual([]);
});

test('a hairline off the forehead, or no photo, is refused', () => {
  expect(analyze({ scan: sample, options: { hairline: 400 } })).toEqual({
    refusal: 'invalid-hairline',
    option: 'hairline',
  });
  expect(analyze({ options: {} })).toEqual({ refusal: 'no-face' });
});

test('every shape has its own illustrated advice, with texts in all three languages', () => {
  const analyses = SHAPES.map((adviceFor) => analysisOf(sample, { adviceFor }));
  expect(new Set(analyses.map(({ recommendations }) => JSON.stringify(recommendations))).size).toBe(SHAPES.length);
  analyses.forEach(({ verdict, recommendations }) => {
    expect(verdict).toBe(plain.verdict);
    expect(recommendations.map(({ id }) => id)).toEqual([
      'shortHair',
      'longHair',
      'glasses',
      'beard',
      'makeup',
      'accessories',
      'covering',
    ]);
    for (const { illustration } of recommendations.flatMap(({ items }) => items)) {
      expect(illustration!.map(({ path }) => path).join('')).toMatch(/^[-\d. MLCQSZ]+$/i);
    }
  });
  const asVerdicts = SHAPES.map((verdict) => ({
    ...plain,
    verdict,
    notes: ['between'],
    warnings: ['hairline-estimated'],
  }));
  expect(missingTexts([...analyses, ...asVerdicts], new URL('../texts/', import.meta.url))).toEqual([]);
});

test('the report with the most detailed drawings is small enough to keep in the profile', () => {
  expect(JSON.stringify(analysisOf(sample, { texture: 'curly', length: 'long' })).length).toBeLessThan(550_000);
});

test('a typed pupil distance rescales the frame width and narrows its range, and changes no score', () => {
  const { metrics, scores } = analysisOf(sample, { pupilDistance: 68 });
  const { pupilDistance, frameWidth } = plain.metrics;
  expect(metrics.pupilDistance).toMatchObject({ value: 68, low: 68, high: 68, unit: 'mm' });
  expect(metrics.frameWidth.value / frameWidth.value).toBeCloseTo(68 / pupilDistance.value, 2);
  expect(metrics.frameWidth.high! - metrics.frameWidth.low!).toBeLessThan(frameWidth.high! - frameWidth.low!);
  expect(scores).toEqual(plain.scores);
  for (const typed of [31, 630, NaN, 'wide', true]) {
    expect(analyze({ scan: sample, options: { pupilDistance: typed } })).toEqual({
      refusal: 'invalid-pupil-distance',
      option: 'pupilDistance',
    });
  }
});

test('misread irises give no millimetres until a pupil distance is typed', () => {
  const scan = reshape(sample, ['leftIris', 'rightIris'], () => ({ x: 0, y: 0 }));
  expect(Object.keys(analysisOf(scan, { frame: 'panto' }).metrics)).not.toContain('frameWidth');
  expect(analysisOf(scan, { pupilDistance: 63 }).metrics.frameWidth.value).toBeGreaterThan(120);
});

test('a typed pupil distance and a chosen colour reach the report exactly', () => {
  const report = analysisOf(sample, { pupilDistance: 63.25, frame: 'aviator', frameColour: 'navy' });
  expect(report.metrics.pupilDistance).toMatchObject({ value: 63.25, isTyped: true });
  expect(report.recommendations[0].items[0]).toMatchObject({ detail: 'frameColour.navy', isChosen: true });
});

const glassesOf = (options: Options) =>
  analysisOf(sample, { adviceFor: 'oval', ...options }).recommendations.find(({ id }) => id === 'glasses')!.items;

/** The first pair's slip, by the name of each line. */
const slipOf = (options: Options) =>
  Object.fromEntries(
    glassesOf(options)[0].lines!.map((line) => [
      line.label.split('.')[1],
      line.text ?? line.notation ?? [...new Set([line.low, line.high])].join('–'),
    ]),
  );

test('a chosen frame leads the glasses advice once, with its slip', () => {
  const [chosen, ...others] = glassesOf({ frame: 'rectangular' });
  expect(chosen).toMatchObject({ title: 'style.rectangular', reason: 'because.chosen', rank: 1 });
  expect(others.map(({ title }) => title)).not.toContain('style.rectangular');
  expect(slipOf({ frame: 'aviator', pupilDistance: 63 })).toEqual({
    colour: 'frameColour.gold',
    usualMarking: '56□16 140',
    width: expect.stringMatching(/^13\d–14\d$/),
    lensHeight: '46',
    size: 'line.size.photo',
  });
  expect(slipOf({ frame: 'aviator', pupilDistance: 63, frameFit: 'wider' }).usualMarking).toMatch(/^58□16 /);
  expect(glassesOf({ frame: 'toString' })).toEqual(glassesOf({}));

  const everyFrame = FRAMES.map((frame) => analysisOf(sample, { frame }));
  const otherScales = [{ ownFrame: '52-18-140' }, { glassesOn: true }].map((options) => analysisOf(sample, options));
  expect(missingTexts([...everyFrame, ...otherScales], new URL('../texts/', import.meta.url))).toEqual([]);
});

test('the numbers in a pair that fits outrank the photo, even one that gives no scale', () => {
  const typed = { marking: '49□21 145', size: 'line.size.own' };
  for (const photo of [{}, { pupilDistance: 72 }, { glassesOn: true }]) {
    expect(slipOf({ ...photo, ownFrame: '49□21 145' })).toMatchObject(typed);
    expect(analysisOf(sample, { ...photo, ownFrame: '49□21 145' }).metrics.frameWidth.value).toBe(135);
  }
  expect(slipOf({ glassesOn: true })).toEqual({ colour: expect.any(String), size: 'line.size.unknown' });
  expect(analyze({ scan: sample, options: { ownFrame: '52' } })).toEqual({
    refusal: 'invalid-own-frame',
    option: 'ownFrame',
  });
});

test('the portrait names the verdict and a close second, whichever they are', () => {
  expect(plain.portrait).toEqual([`portrait.${plain.verdict}.${plain.runnerUp ?? 'alone'}`]);
  const portrait = [
    ['square', 'heart'],
    ['diamond', 'triangle'],
  ].flatMap((last) => {
    const shapes = ['oval', 'round', 'oblong', ...last];
    return shapes.flatMap((first) =>
      shapes.map((second) => `portrait.${first}.${second === first ? 'alone' : second}`),
    );
  });
  expect(missingTexts([{ ...plain, portrait }], new URL('../texts/', import.meta.url))).toEqual([]);
});

test('a visitor who says that they wore glasses is offered another photo, and no size from the irises', () => {
  expect(plain.offersRetake).toBe(false);
  const worn = analysisOf(sample, { glassesOn: true });
  expect(worn.offersRetake).toBe(true);
  expect(worn.metrics.frameWidth).toBeUndefined();
  expect(worn.warnings).toContain('glasses-on');
});

test('a beard’s outline is called one, leads the advice, and can be denied', () => {
  const { patch, mesh } = sample.face!;
  const [nose, upperLip, lowerLip] = (['subnasale', 'upperLipTop', 'lowerLipBottom'] as const).map(
    (name) => toPatch(patch, meshPoint(mesh!, name)).y,
  );
  const pixels = patch.pixels.map((value, at) => {
    const y = at / 4 / patch.width;
    return at % 4 < 3 && y > nose - 4 && (y < upperLip || y > lowerLip) ? value * 0.4 : value;
  });
  const bearded = { ...sample, face: { ...sample.face!, patch: { ...patch, pixels } } };
  const outlineOf = ({ questions }: Analysis) => questions!.find(({ option }) => option === 'outline')?.answer;

  const seen = analysisOf(bearded);
  expect(seen.warnings).toContain('beard-outline');
  expect([seen.recommendations[0].id, outlineOf(seen)]).toEqual(['beard', 'beard']);
  expect(check(bearded)).toEqual([]);
  expect(missingTexts([{ ...seen, warnings: [] }], new URL('../texts/', import.meta.url))).toEqual([]);
  expect(analysisOf(bearded, { outline: 'jaw' }).warnings).not.toContain('beard-outline');

  expect([plain.warnings.includes('beard-outline'), outlineOf(plain)]).toEqual([false, undefined]);
  expect(outlineOf(analysisOf(sample, { beard: 'long' }))).toBe('jaw');
  expect(analysisOf(sample, { outline: 'beard' }).warnings).toContain('beard-outline');
});
