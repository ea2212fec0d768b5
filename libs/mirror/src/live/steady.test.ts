import { distance, meshIndex, meshPoint } from '@faceaura/measure';
import { sampleScan } from '@faceaura/tool-cli';
import { expect, test } from '@jest/globals';
import { lookingAhead, steadied } from './steady';

const mesh = sampleScan(['mesh']).face!.mesh!;
const pupils = distance(meshPoint(mesh, 'rightPupil'), meshPoint(mesh, 'leftPupil'));
const moved = (name: Parameters<typeof meshIndex>[0], by: number) =>
  mesh.with(meshIndex(name), { ...meshPoint(mesh, name), x: meshPoint(mesh, name).x + by });
const followed = (next: typeof mesh) => meshPoint(steadied(mesh, next), 'chin').x - meshPoint(mesh, 'chin').x;

test('a tremble is damped, while the head’s travel and a real move are followed at once', () => {
  expect(followed(moved('chin', pupils / 200))).toBeLessThan(pupils / 500);
  expect(followed(moved('chin', pupils / 10))).toBeCloseTo(pupils / 10);
  expect(followed(mesh.map((point) => ({ ...point, x: point.x + 0.5 })))).toBeCloseTo(0.5);
});

test('a glance does not move the pupils that glasses hang from', () => {
  const pupil = meshPoint(lookingAhead(moved('leftPupil', pupils / 10), mesh), 'leftPupil');
  expect(distance(pupil, meshPoint(mesh, 'leftPupil'))).toBeLessThan(pupils / 200);
});
