export * from './age-gender-readings';
export * from './data-sets';
export * from './fit-layer';
export * from './fitting';
export * from './norms';
export * from './reports';
export * from './statistics';
export type * from './suite';
