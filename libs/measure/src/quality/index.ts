export * from './check-face';
export * from './face-limits';
export * from './face-quality';
