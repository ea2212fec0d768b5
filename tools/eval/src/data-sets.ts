import { casesFromPaths } from '@faceaura/analyze';
import type { PhotoPoint } from '@faceaura/measure';
import { parse } from 'csv-parse/sync';
import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

/** Every photo in or below a folder, with the name of the folder that it lies in, which can serve as its label. */
export function photosIn(data: string): { file: string; folder: string }[] {
  return casesFromPaths([data], data).map(({ path: file = '' }) => ({ file, folder: basename(dirname(file)) }));
}

/** The rows of a set's `labels.csv`, with any `file` column made a full path. */
export function readLabels<Column extends string>(data: string, set: string): Record<Column, string>[] {
  const labels = join(data, set, 'labels.csv');
  if (!existsSync(labels)) throw new Error(`${labels} is missing. docs/accuracy.md describes the data folder.`);
  const rows = parse<Record<string, string>>(readFileSync(labels), {
    columns: true,
    bom: true,
    trim: true,
    skip_empty_lines: true,
  });
  return rows.map((row) => (row.file ? { ...row, file: join(data, set, row.file) } : row) as Record<Column, string>);
}

export interface LondonPhoto {
  file: string;
  person: string;
  /** Missing for the few who gave none. */
  age?: number;
  gender: string;
  ethnicity: string;
}

export interface LondonPortrait extends LondonPhoto {
  /** The set's own 189 points, in the pixels of the original file. */
  template: PhotoPoint[];
}

/** The Face Research Lab London Set. `turned` holds the three-quarter and profile views. */
export function london(data: string): { neutral: LondonPortrait[]; smiling: LondonPhoto[]; turned: LondonPhoto[] } {
  const rows = readLabels<keyof LondonPhoto | 'expression' | 'view'>(data, 'london').map((row) => ({
    ...row,
    age: Number(row.age) || undefined,
  }));
  const templates = new Map(
    Object.entries<[number, number][]>(JSON.parse(readFileSync(join(data, 'london/templates.json'), 'utf8'))).map(
      ([file, points]) => [join(data, 'london', file), points.map(([x, y]) => ({ x, y }))],
    ),
  );
  const fronts = rows.filter(({ view }) => view === 'front');
  return {
    neutral: fronts.flatMap((row) => {
      const template = templates.get(row.file);
      return template ? { ...row, template } : [];
    }),
    smiling: fronts.filter(({ expression }) => expression === 'smiling'),
    turned: rows.filter(({ view }) => view !== 'front'),
  };
}

export interface FairFacePhoto {
  file: string;
  /** Each photo is taken to show someone else. */
  person: string;
  /** Such as `20-29` or `70+`. */
  band: string;
  gender: string;
  group: string;
}

export function fairFace(data: string): FairFacePhoto[] {
  return readLabels<'file' | 'age_band' | 'gender' | 'race'>(data, 'fairface').map(
    ({ file, age_band: band, gender, race }) => ({
      file,
      person: file,
      band,
      gender,
      group: race.replace('_', ' or '),
    }),
  );
}

/** The rows under each value of a label, in the labels' order. */
export function groupedBy<Row>(rows: readonly Row[], labelOf: (row: Row) => string): [string, Row[]][] {
  const labels = [...new Set(rows.map(labelOf))].sort();
  return labels.map((label) => [label, rows.filter((row) => labelOf(row) === label)]);
}
