// A bundle takes only the modules that it uses. The manifest's needs all of zod, so browser code takes only its types.
export * from './contract-version';
export * from './languages';
export * from './look';
export * from './manifest';
export * from './needs';
export * from './new-id';
export type { Box, DepthPoint, PhotoPoint, Point } from './point';
export * from './records';
export * from './report';
export * from './scan';
