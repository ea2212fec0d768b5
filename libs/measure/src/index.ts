export * from './body';
export * from './face';
export * from './last-layer';
export * from './norm';
export * from './numbers';
export * from './point';
export * from './quality';
export type * from './scan';
export * from './svg-path';
