export * from './data-sets';
export * from './fitting';
export * from './reports';
export * from './statistics';
export type * from './suite';
