import type { ReleaseStatus, ToolStatus } from '@faceaura/api-schema';

function row({
  version,
  role,
  revoked,
  percent,
  source,
  publishedAt,
  loads,
  failures,
  runs,
  faults,
}: ReleaseStatus): string[] {
  return [
    version,
    revoked ? 'revoked' : role,
    percent > 0 ? `${percent}%` : '-',
    source,
    publishedAt.slice(0, 16).replace('T', ' '),
    loads > 0 ? `${failures} of ${loads}` : '-',
    runs > 0 ? `${faults} of ${runs}` : '-',
  ];
}

/** A tool's releases as a table for the terminal. */
export function describeStatus({ id, enabled, releases }: ToolStatus): string {
  if (releases.length === 0) return `${id} has no releases yet.`;
  const rows = [
    ['VERSION', 'ROLE', 'SERVED TO', 'SOURCE', 'PUBLISHED (UTC)', 'FAILED LOADS', 'CRASHED'],
    ...releases.map(row),
  ];
  const widths = rows[0].map((_, column) => Math.max(...rows.map((cells) => cells[column].length)));
  const lines = rows.map((cells) => cells.map((cell, column) => cell.padEnd(widths[column])).join('  '));
  const isServed = releases.some(({ percent }) => percent > 0);
  const standing = !enabled ? 'disabled' : isServed ? 'enabled' : 'enabled, and has no release to serve';
  return [`${id} is ${standing}.`, ...lines.map((line) => line.trimEnd())].join('\n');
}
