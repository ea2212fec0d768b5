import { adviceGroups, type Expression } from '@faceaura/measure';
import type { AdviceGroup } from '@faceaura/tool-sdk';

/** What to do with each expression in the next photo. */
const NEXT_PHOTO: Record<Expression, string[]> = {
  neutral: ['documents', 'halfSmile', 'lowerLids'],
  happy: ['profile', 'fading', 'lowerLids'],
  sad: ['cameraHeight', 'halfSmile', 'breathe'],
  angry: ['shade', 'breathe', 'cameraHeight'],
  fearful: ['countdown', 'lowerLids', 'breathe'],
  disgusted: ['shade', 'breathe', 'halfSmile'],
  surprised: ['countdown', 'lowerLids', 'fading'],
};

export function adviceFor(expression: Expression): AdviceGroup[] {
  return adviceGroups({ next: NEXT_PHOTO[expression], always: ['burst', 'person', 'catchlight'] });
}
