import ts from 'typescript';
import { versionFault } from './compare';
import { describeExports } from './describe-exports';

const BEFORE = `
  interface Metric { value: number; unit: 'cm' | 'mm' }
  export interface Report { verdict: string; metrics: Record<string, Metric>; note?: string }
  export function draw(report: Report): void {}
`;

const options = { strict: true, types: [], lib: ['lib.es5.d.ts'] };
const realHost = ts.createCompilerHost(options);

function factsOf(source) {
  const getSourceFile = (name, version) =>
    name === '/sdk.ts' ? ts.createSourceFile(name, source, version) : realHost.getSourceFile(name, version);
  return describeExports(ts.createProgram(['/sdk.ts'], options, { ...realHost, getSourceFile }), '/sdk.ts');
}

const recorded = { version: '1.0.0', facts: factsOf(BEFORE) };
const faultOf = (from, to, version) => versionFault(recorded, { version, facts: factsOf(BEFORE.replace(from, to)) });

test.each([
  ['a removed export', 'export function', 'function'],
  ['a removed field', '; note?: string', ''],
  ['a changed type, deep in one that is not exported', 'value: number', 'value: string'],
  ['a removed choice', "'cm' | 'mm'", "'cm' | 'in'"],
  ['a field that became required', 'note?', 'note'],
  ['a new required field', 'verdict: string', 'verdict: string; id: string'],
  ['a new required argument', 'report: Report', 'report: Report, scale: number'],
])('%s needs a major version', (_change, from, to) => {
  expect(faultOf(from, to, '1.1.0')).toContain('major');
  expect(faultOf(from, to, '2.0.0')).toBeUndefined();
});

test.each([
  ['a new optional field', 'verdict: string', 'verdict: string; extra?: { id: string }'],
  ['a new choice', "'cm' | 'mm'", "'cm' | 'mm' | 'in'"],
  ['a new export', 'export function', 'export const limit = 1; export function'],
])('%s needs a minor version', (_change, from, to) => {
  expect(faultOf(from, to, '1.0.1')).toContain('minor');
  expect(faultOf(from, to, '1.1.0')).toBeUndefined();
});

test('a renamed argument is no change', () => {
  expect(faultOf('report: Report', 'result: Report', '1.0.0')).toBeUndefined();
});
