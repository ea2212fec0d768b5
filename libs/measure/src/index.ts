export * from './face';
export * from './numbers';
export * from './point';
export type * from './scan';
export * from './svg-path';
