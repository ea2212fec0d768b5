import {
  faceFrame,
  leafOf,
  lookSpace,
  meshPoint,
  placeAt,
  placesAlong,
  type DepthPoint,
  type PhotoPoint,
} from '@faceaura/measure';
import { sampleScan } from '@faceaura/tool-cli';
import type { Look, LookLayer } from '@faceaura/tool-sdk';
import { expect, test } from '@jest/globals';
import '../../../../tools/test-support/src/canvas';
import { paintLooks, type Worn } from './paint-looks';
import { newSheet } from './sheet';
import { inView, viewOf } from './view';

const SIDE = 600;
const SKIN = [180, 140, 120];
const scanned = sampleScan(['mesh']).face!.mesh!;
const face = inView(scanned, viewOf(scanned, 'face'), SIDE);

/** Paints over skin with a darker row every fourth pixel, and gives the colour at any point. */
function painted(worn: Worn, mesh: readonly DepthPoint[] = face, light = 1) {
  const sheet = newSheet(SIDE, SIDE);
  sheet.fillStyle = `rgb(${SKIN})`;
  sheet.fillRect(0, 0, SIDE, SIDE);
  sheet.fillStyle = `rgb(${SKIN.map((value) => value * 0.8)})`;
  for (let y = 2; y < SIDE; y += 4) sheet.fillRect(0, y, SIDE, 1);
  paintLooks(sheet, mesh, [worn], light);
  return ({ x, y }: PhotoPoint, row = 0) =>
    [...sheet.getImageData(Math.round(x), 4 * Math.round(y / 4) + row, 1, 1).data].slice(0, 3);
}

const lipstick: Look = {
  layers: [
    {
      curves: [placesAlong('lips')],
      holes: [leafOf(placesAlong('upperLipInner'), placesAlong('lowerLipInner'))],
      colour: '#a02030',
      blend: 'dye',
      softness: 0.4,
    },
  ],
};
const lowerLip = lookSpace(faceFrame(face)).toPhoto(placeAt('lowerLipBottom', 0, -4));

test('a dye takes its colour, keeps the texture, and follows the strength and the light', () => {
  const at = painted({ look: lipstick });
  const [red, green] = at(lowerLip);
  expect(red / green).toBeCloseTo(160 / 32, 0);
  expect(at(lowerLip, 2)[0] / red).toBeCloseTo(0.83, 1);
  expect(at(meshPoint(face, 'chin'))).toEqual(SKIN);
  expect(painted({ look: lipstick, strength: 0.5 })(lowerLip)[1]).toBeCloseTo((green + SKIN[1]) / 2, -1);
  expect(painted({ look: lipstick }, face, 0.5)(lowerLip)[0]).toBeCloseTo(red / 2, -1);
});

test('paint follows a mouth that opens, and leaves the teeth', () => {
  const lower = new Set(
    [...placesAlong('lowerLipInner').slice(1, -1), ...placesAlong('lowerLipOuter').slice(1, -1)].map(
      (place) => place[3],
    ),
  );
  const open = face.map((point, index) => (lower.has(index) ? { ...point, y: point.y + 40 } : point));
  const at = painted({ look: lipstick }, open);
  expect(at(lowerLip)).toEqual(SKIN);
  expect(at({ ...lowerLip, y: lowerLip.y + 40 })[1]).toBeLessThan(50);
});

test.each([55, 70])('millimetres are true for a pupil distance of %d', (pupilDistance) => {
  const dot = { paths: [`M${pupilDistance / 2 - 1.5} -1.5h3v3h-3z`], isMirrored: true, colour: '#0000ff' };
  const at = painted({ look: { pupilDistance, layers: [dot] } });
  expect([at(meshPoint(face, 'leftPupil')), at(meshPoint(face, 'rightPupil'))]).toEqual(Array(2).fill([0, 0, 255]));
});

test.each([1, -1])(
  'on a head turned by %d × 25°, the far arm passes behind the face and the near one over it',
  (way) => {
    const [cos, sin] = [Math.cos(0.44), way * Math.sin(0.44)];
    const turned = face.map(({ x, y, z }) => ({
      x: SIDE / 2 + (x - SIDE / 2) * cos - z * sin,
      y,
      z: (x - SIDE / 2) * sin + z * cos,
    }));
    const arm = (x: number): LookLayer => ({
      curves: [
        [
          [x, 0, 0],
          [x, 0, 80],
        ],
      ],
      width: 4,
      colour: '#0000ff',
      behind: 'far-side',
    });
    const at = painted({ look: { layers: [arm(60 * way), arm(-60 * way)] } }, turned);
    const { toPhoto } = lookSpace(faceFrame(turned));
    expect([at(toPhoto([60 * way, 0, 70])), at(toPhoto([-60 * way, 0, 10]))]).toEqual([SKIN, [0, 0, 255]]);
  },
);

test('steps add their layers in turn, and a guide shows in its own step alone', () => {
  const spot = (x: number, more: object): LookLayer => ({
    paths: [`M${x - 3} -3h6v6h-6z`],
    colour: '#0000ff',
    ...more,
  });
  const look = { layers: [spot(-20, { step: 0 }), spot(0, { step: 0, isGuide: true }), spot(20, { step: 1 })] };
  const shown = (step?: number) => {
    const at = painted({ look, step });
    return [-20, 0, 20].map((x) => at(lookSpace(faceFrame(face)).toPhoto([x, 0, 0]))[2] === 255);
  };
  expect([shown(0), shown(1), shown()]).toEqual([
    [true, true, false],
    [true, false, true],
    [true, false, true],
  ]);
});

test('path data that draws nothing, and shapes outside the picture, do no harm', () => {
  const layers: LookLayer[] = [
    { paths: [''], colour: '#0000ff' },
    {
      curves: [
        [
          [500, 500, 0],
          [500, 500, 0],
        ],
      ],
      colour: '#0000ff',
    },
  ];
  expect(painted({ look: { layers } })(meshPoint(face, 'noseTip'))).toEqual(SKIN);
});

test('powder that is within the face ends at its edge', () => {
  const [inside, outside] = [placeAt('leftCheekbone', -6), placeAt('leftCheekbone', 6)];
  const at = painted({
    look: { layers: [{ curves: [[inside, outside]], width: 8, colour: '#0000ff', isWithinFace: true }] },
  });
  expect([inside, outside].map((place) => at(lookSpace(faceFrame(face)).toPhoto(place)))).toEqual([[0, 0, 255], SKIN]);
});
