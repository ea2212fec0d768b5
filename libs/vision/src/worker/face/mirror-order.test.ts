import { contour68, meshIndex, meshIndices } from '@faceaura/measure';
import { MIRRORED_68, MIRRORED_MESH } from './mirror-order';

test.each([
  [68, MIRRORED_68],
  [478, MIRRORED_MESH],
])('mirroring %i points twice gives each one back', (count, order) => {
  expect(order.map((index) => order[index])).toEqual([...Array(count).keys()]);
});

test('named features change sides in the mirror', () => {
  for (const name of ['ForeheadEdge', 'CheekEdge', 'Jawline', 'BrowTop', 'Eye', 'Iris', 'Nostril']) {
    expect(meshIndices(`right${name}`).map((index) => MIRRORED_MESH[index])).toEqual(meshIndices(`left${name}`));
  }
  expect(MIRRORED_MESH[meshIndex('chin')]).toBe(meshIndex('chin'));
  for (const name of ['Eye', 'BrowTop']) {
    expect(contour68(MIRRORED_68, `right${name}`)).toEqual(contour68([...Array(68).keys()], `left${name}`));
  }
});
