// Browser code takes only types and the schema-free modules from here, so that zod stays out of its bundles.
export * from './allowance';
export * from './auth-rules';
export * from './contract-version';
export * from './languages';
export * from './manifest';
export * from './quota';
export * from './registry';
export * from './release';
export * from './release-files';
export type * from './rendering';
export * from './rollout';
export * from './review-rules';
export * from './reviews';
export * from './tips';
