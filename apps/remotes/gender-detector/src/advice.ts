import { adviceGroups } from '@faceaura/measure';

/** Everyone sees both directions: advice is never chosen from an inferred gender. */
export const ADVICE = adviceGroups({
  softer: ['archedBrows', 'framingHair', 'frontLight'],
  angular: ['straightBrows', 'jawline', 'sideLight'],
  steady: ['distance', 'several'],
});
