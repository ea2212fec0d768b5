export type { Allowance, Language } from '@faceaura/api-schema';
export type { Finding, Scan } from '@faceaura/measure';
export * from './host';
export type * from './report';
export * from './report-keys';
export * from './tool';
