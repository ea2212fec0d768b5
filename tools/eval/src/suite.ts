import type { Lab } from '@faceaura/analyze';

/** `percent` runs from 0 to 100; `r` is a Pearson correlation. */
export type FigureUnit = 'percent' | 'r' | 'years' | 'cm' | 'mm' | 'degrees' | 'points' | 'count' | 'score';

/** The recorded floor, ceiling or both: the evaluation fails beyond them. No figure is without one. */
export type Gate = { atLeast: number; atMost?: number } | { atLeast?: number; atMost: number };

export type Figure = Measurement & Gate;

export interface Measurement {
  /** Unique within the suite. The `figures` in a tool's manifest name it. */
  id: string;
  label: string;
  value: number;
  unit: FigureUnit;
  /** How many photos, people or rows it rests on. */
  count: number;
  /** It only shows that the engine has not moved since a fit: it is printed and gated, and left out of the doc. */
  isDriftCheck?: boolean;
}

/** A breakdown that has no floors, such as results by group. */
export interface Table {
  title: string;
  columns: string[];
  rows: (string | number)[][];
}

export interface SuiteContext {
  lab: Lab;
  /** The data folder. */
  data: string;
  /** True when slow sets are cut down by `sample`; floors may then allow for the smaller count. */
  quick: boolean;
  /** All the rows; or, when `quick`, always the same `count` of them. */
  sample<Row>(rows: readonly Row[], count: number): Row[];
}

/** A project's `accuracy/suite.ts` default-exports one of these. It becomes a section of docs/accuracy.md. */
export interface Suite {
  id: string;
  title: string;
  /** Sections are sorted by this, lowest first. */
  position: number;
  /** Markdown on the data, the method and its limits. It holds no measured figure. */
  method: string;
  run(context: SuiteContext): Promise<{ figures: Figure[]; tables?: Table[] }>;
}
