import type { VisionFault } from './types';

export class VisionError extends Error {
  override readonly name = 'VisionError';

  constructor(
    readonly fault: VisionFault,
    message: string = fault,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}
