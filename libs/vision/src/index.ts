export type * from './types';
export { VisionError } from './vision-error';
