import { adviceGroups } from '@faceaura/measure';

/** The same for everyone: advice is never chosen from an inferred age. */
export const ADVICE = adviceGroups({
  photo: ['window', 'eyeLevel', 'filters'],
  styling: ['colour', 'frames', 'finish'],
  care: ['sun', 'moisture', 'rest'],
});
