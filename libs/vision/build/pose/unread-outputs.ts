import { tensorsOf } from './weight-tables';

/** The model also places six points with which MediaPipe follows a body from frame to frame. Each photo is read alone. */
const JOINTS = 33;
const SHOULDERS_AND_HIPS = [11, 12, 23, 24];

/** The two layers that give the joints, by their count of outputs, and which of these `findBody` reads. */
const IS_READ: Record<number, (output: number) => boolean> = {
  // In the photo, each point has x, y, depth, visibility and presence.
  195: (output) => output < 5 * JOINTS && [0, 1, 3].includes(output % 5),
  // In metres, each has x, y and depth. The torso gives the scale.
  117: (output) => output < 3 * JOINTS && (output % 3 === 2 || SHOULDERS_AND_HIPS.includes(Math.floor(output / 3))),
};

/** The landmark model with zeros for the weights of each output that nothing reads. They would be 360 kB to download. */
export function withoutUnreadOutputs(original: Buffer): Buffer {
  const model = Buffer.from(original);
  for (const { at, count, shape } of tensorsOf(model)) {
    const [outputs, side] = shape;
    if (side !== 2 || !(outputs in IS_READ)) continue;
    const bytes = (2 * count) / outputs;
    for (let output = 0; output < outputs; output++) {
      if (!IS_READ[outputs](output)) model.fill(0, at + output * bytes, at + (output + 1) * bytes);
    }
  }
  return model;
}
