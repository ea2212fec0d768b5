import { readFileSync } from 'node:fs';
import semver from 'semver';

const read = (file: string) => readFileSync(new URL(`../../../${file}`, import.meta.url), 'utf8');

test('every package runs on the oldest Node that the README names', () => {
  const { packages } = JSON.parse(read('package-lock.json'));
  const oldest = semver.minVersion(packages[''].engines.node)!;
  expect(read('README.md')).toContain(`Node ${oldest.major}.${oldest.minor}`);
  // npm leaves out an optional package that does not fit, and says nothing.
  const unfit = Object.entries<{ optional?: boolean; engines?: { node?: string } }>(packages).filter(
    ([, { optional, engines }]) => !optional && !semver.satisfies(oldest, engines?.node ?? '*'),
  );
  expect(unfit.map(([path]) => path)).toEqual([]);
});
