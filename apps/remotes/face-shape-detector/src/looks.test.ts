import { lookSchema } from '@faceaura/contract';
import { boundingBox, distance, faceFrame, hairlinePoint, lookSpace } from '@faceaura/measure';
import { reframe, turnHead } from '@faceaura/test-support';
import { sampleScan } from '@faceaura/tool-cli';
import { expect, test } from '@jest/globals';
import { BEARDS } from './advice/beard/beards';
import { LONG_CUTS, SHORT_CUTS } from './advice/hair/cuts';
import { hairOn } from './advice/hair/draw-cut';
import { FRONT } from './sketch/head';
import { analyze } from './analyze';
import { DESIGNS, FRAMES } from './eyewear/designs';
import { frameParts } from './eyewear/frame-parts';
import { frameSize } from './eyewear/frame-sizes';
import { beardLook } from './advice/beard/beard-look';
import { glassesLook } from './eyewear/glasses-look';
import { hairLook } from './advice/hair/hair-look';
import { fitTo } from './sketch/sitter';

const sample = sampleScan(['mesh']);
const sitterOf = (scan) => ({ frame: faceFrame(scan.face.mesh), hairline: 0.5 });
const adviceOn = (topic, options) =>
  analyze({ scan: sample, options }).recommendations.flatMap((group) => (group.topic === topic ? group.items : []));

test('every look is one that the mirror takes, and small; only the closest cuts have none', () => {
  const sitter = sitterOf(sample);
  const cuts = Object.entries({ ...SHORT_CUTS, ...LONG_CUTS }).map(([id, cut]) => [
    id,
    hairLook(hairOn(FRONT, cut, Object.keys(cut.minutes)[0], false), sitter),
  ]);
  expect(cuts.flatMap(([id, look]) => (look ? [] : id))).toEqual(['buzz', 'undercut', 'buzzFade', 'shaved']);
  const looks = [
    ...cuts.flatMap(([, look]) => look ?? []),
    ...Object.values(BEARDS).map((beard) => beardLook(beard, sitter)),
    ...FRAMES.map((frame) => glassesLook({ frame, colour: 'tortoise', size: frameSize(frame, 138), faceWidth: 138 })),
  ];
  expect(looks.flatMap((look) => lookSchema.safeParse(look).error?.issues ?? [])).toEqual([]);
  expect(Math.max(...looks.map((look) => JSON.stringify(look).length))).toBeLessThan(16_000);
});

test.each([
  ['level', sample],
  ['leaning', reframe(sample, 2, 0.5, 300)],
  ['turned', turnHead(sample, -12, 8)],
])('the drawn hairline lies on the hairline of a %s head', (_, scan) => {
  const sitter = sitterOf(scan);
  const { frame, hairline } = sitter;
  const drawn = lookSpace(frame).toPhoto([...fitTo(sitter, 30).place([50, 30.4]), 30]);
  expect(distance(drawn, frame.toPhoto(hairlinePoint(frame, hairline))) / frame.pixelsPerUnit).toBeLessThan(0.01);
});

test.each(FRAMES)('%s is drawn at the size that it states', (id) => {
  for (const faceWidth of [122, 138, 146]) {
    const size = frameSize(id, faceWidth);
    const { edge, hinge } = frameParts(DESIGNS[id], size);
    const box = boundingBox(edge.map(({ x, y }) => ({ x, y })));
    expect(Math.abs(size.width - faceWidth)).toBeLessThanOrEqual(2);
    expect(box.width).toBeCloseTo(size.lens, 6);
    expect(2 * box.x).toBeCloseTo(size.bridge, 6);
    expect(Math.abs(size.width / 2 - hinge.x)).toBeLessThan(3);
  }
});

test('a typed pupil distance is the scale of the glasses’ looks', () => {
  expect(adviceOn('glasses', { pupilDistance: 58.5 }).map(({ look }) => look.pupilDistance)).toEqual([
    58.5, 58.5, 58.5,
  ]);
});

test('the palette colours the frames, and a colour that the visitor picked stays', () => {
  const colour = (options) => adviceOn('glasses', options)[0].lines[0].text.split('.')[1];
  expect([
    colour({ frame: 'aviator' }),
    colour({ frame: 'aviator', undertone: 'cool', contrast: 'low' }),
    colour({ frame: 'rectangular', undertone: 'warm' }),
    colour({ frame: 'rectangular', depth: 'light', contrast: 'low' }),
    colour({ frame: 'rectangular', undertone: 'warm', frameColour: 'navy' }),
    colour({ frame: 'rectangular', undertone: 'constructor', depth: 3 }),
  ]).toEqual(['gold', 'silver', 'tortoise', 'crystal', 'navy', 'black']);
});

test('the largest report leaves room for its texts in the profile', () => {
  const options = { adviceFor: 'heart', texture: 'curly', frame: 'geometric' };
  expect(JSON.stringify(analyze({ scan: sample, options })).length).toBeLessThan(305_000);
});
