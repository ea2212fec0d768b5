import { faceFrame, lookSpace, toPatch } from '@faceaura/measure';
import { sampleScan } from '@faceaura/tool-cli';
import { expect, test } from '@jest/globals';
import { findBrow } from './find-brow';

const { patch, mesh } = sampleScan(['mesh']).face!;
const frame = faceFrame(mesh!);

/** Plain skin, with a dark band 6 mm thick that runs through these places. */
function skinWith(places: { out: number; y: number }[], skin: number) {
  const pixels = new Uint8ClampedArray(patch.pixels.length).map((_, at) => (at % 4 === 3 ? 255 : skin));
  for (const { out, y } of places) {
    for (let across = -4; across <= 4; across += 0.3) {
      for (let down = -3; down <= 3; down += 0.3) {
        const at = toPatch(patch, lookSpace(frame).toPhoto([out + across, y + down, -8]));
        const start = 4 * (Math.floor(at.y) * patch.width + Math.floor(at.x));
        pixels.fill(skin / 2, start, start + 3);
      }
    }
  }
  return { ...patch, pixels };
}

test.each([210, 60])('on skin of brightness %d, hairs are found 4 mm above where the mesh has them', (skin) => {
  const typical = findBrow(skinWith([], skin), frame, 'left').sections;
  const raised = typical.map(({ out, y }) => ({ out, y: y - 4 }));
  const { sections } = findBrow(skinWith(raised, skin), frame, 'left');
  sections.forEach(({ y }, index) => expect(Math.abs(y - raised[index].y)).toBeLessThan(1.5));
});
