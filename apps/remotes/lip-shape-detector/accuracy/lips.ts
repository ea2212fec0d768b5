import { templateFaceWidth, type Feature } from '@faceaura/eval';
import { proportions, readLips, type LipMetric, type LipPoint } from '../src/readings';

const TEMPLATE_POINTS: Record<LipPoint, number> = {
  rightMouthCorner: 87,
  rightLipPeak: 89,
  upperLipTop: 90,
  leftLipPeak: 91,
  leftMouthCorner: 93,
  upperLipBottom: 96,
  lowerLipTop: 101,
  lowerLipBottom: 106,
};

export const lips: Feature<LipMetric> = {
  templatePoints: TEMPLATE_POINTS,
  // Finer spacing does not reach across the cupid's bow.
  step: 0.008,
  read: readLips,
  truth: (template) => proportions((name) => template[TEMPLATE_POINTS[name]], templateFaceWidth(template)),
};
