import { zipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { shrinkWeights } from '../shrink-weights';
import { addImageMetadata } from './tflite-metadata';
import { withoutUnreadOutputs } from './unread-outputs';
import { weightTables } from './weight-tables';

const require = createRequire(import.meta.url);

/** Zip stores local time, so a local date gives the same bytes, and the same file name, in every time zone. */
const FIXED_DATE = new Date(2000, 0, 1);
/** Rounding the detector's early layers moves its frame, and with it the outline, by more than saving a JPEG again does. */
const LEAST_WEIGHTS = { detector: 30_000, landmarks: 4000 };

function packaged(name: string): Buffer {
  return readFileSync(require.resolve(`@mediapipe/pose/${name}`));
}

/**
 * The `.task` file of MediaPipe's PoseLandmarker. Google does not publish it on npm, but its older package holds
 * the same two networks. MediaPipe maps them straight from the archive, so they are stored and not deflated.
 * Nor does it read the archive's checksums, which are those of the weights before they were shrunk.
 */
export function poseBundle(): Buffer {
  const detector = packaged('pose_solution_packed_assets.data');
  const landmarks = withoutUnreadOutputs(packaged('pose_landmark_full.tflite'));
  const zip = zipSync(
    {
      'pose_detector.tflite': addImageMetadata(detector, { mean: 127.5, deviation: 127.5 }),
      'pose_landmarks_detector.tflite': addImageMetadata(landmarks, { mean: 0, deviation: 255 }),
    },
    { level: 0, mtime: FIXED_DATE },
  );
  const bundle = Buffer.from(zip);
  return shrinkWeights(bundle, [
    ...weightTables(detector, bundle.indexOf(detector), LEAST_WEIGHTS.detector),
    ...weightTables(landmarks, bundle.indexOf(landmarks), LEAST_WEIGHTS.landmarks),
  ]);
}
