import type { BuiltRelease, Crash, CrashGroup, Frame, Place, SourceMaps } from '@faceaura/api-schema';
import { originalPositionFor, sourceContentFor, TraceMap } from '@jridgewell/trace-mapping';
import { sql } from 'kysely';
import type { Database } from '../database/database';

/** For each release. Places are made up as easily as they are reported, and nobody reads this many. */
const MOST_PLACES = 100;
const LONGEST_CODE = 160;

function placeOf(frame: Frame, maps: SourceMaps): Place {
  if (!Object.hasOwn(maps, frame.file)) return frame;
  const map = new TraceMap({ ...maps[frame.file], names: [] });
  // A source map counts columns from 0.
  const { source, line, column } = originalPositionFor(map, { line: frame.line, column: frame.column - 1 });
  if (!source) return frame;
  const code = sourceContentFor(map, source)?.split('\n')[line - 1]?.trim().slice(0, LONGEST_CODE).toWellFormed();
  return { file: source, line, column: column + 1, code };
}

/** Adds one address to the crash's group: the same stage and type, thrown on the same line of the source. */
export async function countCrash(db: Database, built: BuiltRelease, { stage, type, frames }: Crash): Promise<void> {
  const key = { tool_id: built.manifest.id, hash: built.hash };
  const stored = await db
    .selectFrom('release_maps')
    .select('maps')
    .where((where) => where.and(key))
    .executeTakeFirst();
  const maps = JSON.parse(stored?.maps ?? '{}');
  const places = frames.filter(({ file }) => Object.hasOwn(built.integrity, file)).map((frame) => placeOf(frame, maps));
  const [top] = places;
  // A built script is one long line, so there the column is the place.
  const place = top ? `${top.file}:${top.line}${Object.hasOwn(built.integrity, top.file) ? `:${top.column}` : ''}` : '';

  const known = await db
    .selectFrom('release_crashes')
    .select('place')
    .where((where) => where.and(key))
    .execute();
  if (known.length >= MOST_PLACES && !known.some((row) => row.place === place)) return;
  await db
    .insertInto('release_crashes')
    .values({ ...key, place, stage, type, frames: JSON.stringify(places) })
    .onConflict((conflict) =>
      conflict.columns(['tool_id', 'hash', 'place', 'stage', 'type']).doUpdateSet((row) => ({
        addresses: row('release_crashes.addresses', '+', 1),
        last_day: sql<string>`current_date`,
      })),
    )
    .execute();
}

export function readCrashes(db: Database, toolId: string): Promise<CrashGroup[]> {
  return db
    .selectFrom('release_crashes as crash')
    .innerJoin('releases', (join) =>
      join.onRef('releases.tool_id', '=', 'crash.tool_id').onRef('releases.hash', '=', 'crash.hash'),
    )
    .select(['crash.hash', 'stage', 'type', 'frames', 'addresses', 'last_day as lastDay'])
    .select(sql<string>`built -> 'manifest' ->> 'version'`.as('version'))
    .where('crash.tool_id', '=', toolId)
    .orderBy('position', 'desc')
    .orderBy('addresses', 'desc')
    .orderBy('place')
    .execute();
}
