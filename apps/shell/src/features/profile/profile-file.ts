import { hasPreferences, soundPreferences, type Preferences } from '../../shared/preferences/preferences';
import { faultyField, isOversized, MOST_RESULTS, newestFirst, type KeptResult } from './kept-result';
import { ProfileError } from './profile-error';

const FORMAT = 'faceaura-profile';
const VERSION = 1;
export const LARGEST_FILE_MB = 35;
const MB = 1_000_000;
const LONGEST_FIELD_SHOWN = 80;

/** JSON with one result on each line. It holds no date of its own, so the same profile gives the same bytes. */
export function writeProfile(results: readonly KeptResult[], preferences?: Preferences): string {
  const answers = preferences && hasPreferences(preferences) ? `"preferences":${JSON.stringify(preferences)},` : '';
  const lines = newestFirst(results).map((each) => JSON.stringify(each));
  return `{"format":"${FORMAT}","version":${VERSION},${answers}"results":[\n${lines.join(',\n')}\n]}\n`;
}

function decode(bytes: ArrayBuffer): string {
  try {
    // As a stream, so that a file which ends in the middle of a letter is found to be cut short.
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: true });
  } catch {
    // A profile that was saved again in another encoding still spells its name, perhaps with zeros between the letters.
    throw new ProfileError(
      new TextDecoder().decode(bytes).replaceAll('\0', '').includes(FORMAT) ? 'encoding' : 'foreign',
    );
  }
}

function parse(text: string): Record<string, unknown> {
  if (text.trim() === '') throw new ProfileError('empty');
  try {
    return Object(JSON.parse(text));
  } catch {
    throw new ProfileError(text.includes(FORMAT) ? 'cut-short' : 'foreign');
  }
}

function isNewer(version: unknown): boolean {
  return typeof version === 'number' && version > VERSION;
}

function checkResult(value: unknown, index: number): KeptResult {
  const { version, result } = Object(value);
  if ([version, result?.version, result?.report?.schemaVersion].some(isNewer)) throw new ProfileError('newer');
  const damagedAt = (field: string): ProfileError =>
    new ProfileError('damaged', { field: `results[${index}]${field && '.'}${field}`.slice(0, LONGEST_FIELD_SHOWN) });

  let json: string;
  try {
    json = JSON.stringify(value);
  } catch {
    // It is nested too deeply to be written again.
    throw damagedAt('');
  }
  if (isOversized(value)) throw new ProfileError('result-too-large');
  // The schema skips a key of this name, and the page would not.
  const field = /[{,]"__proto__":/.test(json) ? '__proto__' : faultyField(value);
  if (field !== undefined) throw damagedAt(field);
  return value as KeptResult;
}

/** Every result and answer in an exported file, or else a `ProfileError`. A file that is too large is not read at all. */
export async function readProfile(file: Blob): Promise<{ results: KeptResult[]; preferences: Preferences }> {
  if (file.size > LARGEST_FILE_MB * MB) {
    throw new ProfileError('file-too-large', { size: Math.ceil(file.size / MB), limit: LARGEST_FILE_MB });
  }
  const bytes = await file.arrayBuffer().catch((cause: unknown) => {
    throw new ProfileError('unreadable', {}, { cause });
  });
  const { format, version, results, preferences, schemaVersion, verdict } = parse(decode(bytes));

  if (format !== FORMAT) throw new ProfileError(schemaVersion && verdict ? 'single-report' : 'foreign');
  if (isNewer(version)) throw new ProfileError('newer');
  if (version !== VERSION) throw new ProfileError('damaged', { field: 'version' });
  if (!Array.isArray(results)) throw new ProfileError('damaged', { field: 'results' });
  if (results.length > MOST_RESULTS) throw new ProfileError('full', { total: results.length, limit: MOST_RESULTS });
  return { results: results.map(checkResult), preferences: soundPreferences(preferences) };
}
