import { normedMetric } from '@faceaura/measure';
import type { Metric } from '@faceaura/tool-sdk';
import fitted from '../../accuracy/fitted.json' with { type: 'json' };
import type { FaceSize } from './face-size';

/** With the scale known, one size either way still fits. A size adds 2 mm to each lens. */
const ONE_SIZE_MM = 4;

export function eyewearMetrics(size: FaceSize, isTyped: boolean): Record<keyof FaceSize, Metric> {
  const { pupilDistance, frameWidth } = fitted.eyewear;
  return {
    pupilDistance: normedMetric(size.pupilDistance, 'mm', isTyped ? { ...pupilDistance, margin: 0 } : pupilDistance),
    frameWidth: normedMetric(size.frameWidth, 'mm', isTyped ? { ...frameWidth, margin: ONE_SIZE_MM } : frameWidth),
  };
}
