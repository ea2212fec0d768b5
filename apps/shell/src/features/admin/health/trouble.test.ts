import type { AuditEntry, ReleaseStatus } from '@faceaura/api-schema';
import { failingReleases, standingWithdrawal } from './trouble';

function isNamed(release: Partial<ReleaseStatus>, unreachable: string[] = []) {
  const releases = [
    { hash: 'a', percent: 100, loads: 0, failures: 0, runs: 0, faults: 0, ...release } as ReleaseStatus,
  ];
  return failingReleases({ id: 'nose-shape', enabled: true, releases, unreachable }).length === 1;
}

test.each([
  [0, 0, false],
  [1, 1, true],
  [1, 2, false],
  [4, 20, false],
  [5, 50, true],
  [40, 5000, false],
])('a served release with %i failures in %i loads or runs is named: %s', (failures, loads, expected) => {
  expect(isNamed({ failures, loads })).toBe(expected);
  expect(isNamed({ loads: 100, faults: failures, runs: loads })).toBe(expected);
});

test('an unreachable release is named before any browser has tried it, unless nobody is given it', () => {
  expect([isNamed({}, ['a']), isNamed({ percent: 0, loads: 9, failures: 9 }, ['a'])]).toEqual([true, false]);
});

test('a withdrawal stands for a week, or until the tool’s rollout changes', () => {
  const entry = (action: AuditEntry['action'], tool = 'nose-shape') =>
    ({ action, tool, at: '2030-01-01T00:00Z' }) as AuditEntry;
  const stands = (later: AuditEntry[], now = '2030-01-07') =>
    Boolean(standingWithdrawal('nose-shape', [...later, entry('withdraw')], Date.parse(now)));
  expect(stands([entry('publish'), entry('promote', 'ear-shape')])).toBe(true);
  expect(stands([entry('promote')])).toBe(false);
  expect(stands([], '2030-01-09')).toBe(false);
});
