import { sampleScan } from '@faceaura/tool-cli';
import { expect, test } from '@jest/globals';
import { faceDrawing, meshDrawing } from './face-drawing';

const face = sampleScan(['mesh']).face!;

test.each([
  ['the mesh', face],
  ['68 points', { points68: face.points68 }],
])('a portrait from %s is whole, and its frame holds the face', (_, source) => {
  const { frame, outline } = faceDrawing(source);
  expect(outline.length).toBeGreaterThan(30);
  for (const { path } of outline) expect(path).toMatch(/^M[-\d. MLZacs]+$/);
  for (const { x, y } of face.points68) {
    expect(Math.abs(x - frame.x - frame.width / 2)).toBeLessThan(frame.width * 0.4);
    expect(Math.abs(y - frame.y - frame.height / 2)).toBeLessThan(frame.height * 0.4);
  }
});

test('moving the hairline redraws the head and holds the frame still', () => {
  const [low, high] = [0.3, 0.8].map((height) => meshDrawing(face.mesh!, height));
  expect(high.frame).toEqual(low.frame);
  expect(high.outline).not.toEqual(low.outline);
  expect(JSON.stringify([low, high])).not.toContain('NaN');
});
