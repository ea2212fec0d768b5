export { createVision } from './create-vision';
export type * from './types';
export { VisionError } from './vision-error';
