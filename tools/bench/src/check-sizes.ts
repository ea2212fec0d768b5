// The last step of the build: it fails when a download is over its budget.
import { sizeRows } from './measures/sizes';

for (const { label, value, unit, atMost = Infinity } of sizeRows()) {
  if (value <= atMost) continue;
  console.error(
    `${label}: ${value} ${unit} is over the budget of ${atMost} ${unit}. Load less of it at first, with import().`,
  );
  process.exitCode = 1;
}
