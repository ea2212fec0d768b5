import { crashListSchema, type CrashGroup } from '@faceaura/api-schema';
import { connect } from './platform-client';

function describe({ version, stage, type, frames, addresses, lastDay }: CrashGroup): string {
  const places = frames.flatMap(({ file, line, column, code }, at) => [
    `  at ${file}:${line}:${column}`,
    ...(at === 0 && code ? [`     ${code}`] : []),
  ]);
  const seen = `${addresses} ${addresses === 1 ? 'address' : 'addresses'}, last on ${lastDay}`;
  return [`${version}: ${type} in ${stage} (${seen})`, ...places].join('\n');
}

export async function crashes(toolId: string, version?: string): Promise<void> {
  const all = (await connect(toolId).call('/crashes', crashListSchema)).crashes;
  const shown = all.filter((crash) => !version || crash.version === version);
  console.log(
    shown.map(describe).join('\n\n') || `No crash of ${toolId}${version ? ` ${version}` : ''} has been reported.`,
  );
}
