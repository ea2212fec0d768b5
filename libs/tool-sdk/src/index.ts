export type { Allowance, Language } from '@faceaura/api-schema';
export type { Advice, AdviceGroup, AdviceLine, Analysis, Drawing, Finding, Guide, LineUnit } from '@faceaura/contract';
export type { Metric, Options, Overlay, Question, Report, Scan, Stroke, Topic, Unit } from '@faceaura/contract';
export type { CurvedLayer, FlatLayer, Look, LookLayer, Place } from '@faceaura/contract';
export type { Swatch } from '@faceaura/contract';
export * from './host';
export type * from './prepare';
export * from './report-keys';
export * from './tool';
