import type { CurvedLayer, Place } from '@faceaura/contract';
import { round } from '../numbers';
import type { PhotoPoint } from '../point';
import { average, combine, dot, minus, unit, type Vector } from '../vector';
import type { FaceFrame, FacePoint } from './face-frame';
import { meshIndex, meshIndices, type ContourName, type PointName } from './landmarks';

/** In millimetres: the scale of a look that states none. */
export const USUAL_PUPIL_DISTANCE = 63;

/** The irises come last in the mesh. They move with the gaze, so nothing is pinned to them. */
const SKIN_POINTS = 468;

/** A look's millimetres on one face. A tool writes places with it, and the mirror reads them. */
export interface LookSpace {
  /** A place that moves with the head as a whole. */
  place(point: FacePoint): Place;
  /** The same place, tied to the nearest mesh point, or the nearest of a contour, so that it moves with the skin. */
  pin(place: Place, to?: ContourName): Place;
  toPhoto(place: Place): PhotoPoint;
}

export function lookSpace(frame: FaceFrame, pupilDistance = USUAL_PUPIL_DISTANCE): LookSpace {
  const pupils = [frame.point('rightPupil'), frame.point('leftPupil')];
  const origin = average(pupils);
  const span = { ...minus(pupils[1], pupils[0]), z: 0 };
  const across = unit(span);
  const down = { x: -across.y, y: across.x, z: 0 };
  const back = { x: 0, y: 0, z: 1 };
  const perMm = dot(span, across) / pupilDistance;

  const inFrame = ([x, y, z, anchor]: Place): Vector =>
    combine(
      [anchor === undefined ? origin : frame.points[anchor], 1],
      [across, x * perMm],
      [down, y * perMm],
      [back, z * perMm],
    );
  const inMm = (offset: Vector): [number, number, number] => [
    round(dot(offset, across) / perMm, 1),
    round(dot(offset, down) / perMm, 1),
    round(offset.z / perMm, 1),
  ];

  return {
    place: (point) => inMm(minus(point, origin)),
    pin(place, to) {
      const point = inFrame(place);
      const gap = (index: number): number =>
        (frame.points[index].x - point.x) ** 2 + (frame.points[index].y - point.y) ** 2;
      const candidates = to ? meshIndices(to) : Array.from({ length: SKIN_POINTS }, (_, index) => index);
      const anchor = candidates.reduce((best, index) => (gap(index) < gap(best) ? index : best));
      const [x, y] = inMm(minus(point, frame.points[anchor]));
      return [x, y, 0, anchor];
    },
    toPhoto: (place) => frame.toPhoto(inFrame(place)),
  };
}

/** A place this many millimetres to the person's left of a mesh point, and below it. */
export function placeAt(name: PointName, x = 0, y = 0): Place {
  return [x, y, 0, meshIndex(name)];
}

export function placesAlong(name: ContourName): Place[] {
  return meshIndices(name).map((index) => [0, 0, 0, index]);
}

/** An outline from two edges that share their ends, such as a pair of lids. The ends are corners. */
export function leafOf(top: readonly Place[], bottom: readonly Place[]): Place[] {
  return [...top, ...bottom.toReversed()];
}

/** Thin white lines with a dark edge, which show on any skin. With a step, they are that step's guide. */
export function markLayers(curves: Place[][], step?: number): CurvedLayer[] {
  const shown = step === undefined ? {} : { step, isGuide: true };
  return [
    { curves, colour: '#000000', opacity: 0.3, width: 0.65, ...shown },
    { curves, colour: '#ffffff', width: 0.3, ...shown },
  ];
}
