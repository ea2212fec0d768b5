import type { AuditEntry, BuiltRelease, Crash, Place, ReleaseStatus } from '@faceaura/api-schema';
import type { Generated, JSONColumnType } from 'kysely';
import type { Rollout } from './rollout';

declare global {
  interface Tables {
    /**
     * Every change to a tool locks its row first, so that changes from any process take turns.
     * `secret` signs the tool's preview links.
     */
    tools: { id: string; rollout: JSONColumnType<Rollout>; secret: Generated<string> };
    /** Never removed, so that a version never gets other bytes. A pruned one has lost its files. */
    releases: {
      tool_id: string;
      hash: string;
      position: Generated<number>;
      built: JSONColumnType<BuiltRelease>;
      source: ReleaseStatus['source'];
      url: string | null;
      published_at: Generated<Date>;
      pruned: Generated<boolean>;
    };
    release_files: { tool_id: string; hash: string; path: string; bytes: Buffer };
    /** `maps` is the JSON of the release's source maps. No route sends it. */
    release_maps: { tool_id: string; hash: string; maps: string };
    /** `place` is the file and line of the top frame. `frames` are those of the first report. */
    release_crashes: Pick<Crash, 'stage' | 'type'> & {
      tool_id: string;
      hash: string;
      place: string;
      frames: JSONColumnType<Place[]>;
      addresses: Generated<number>;
      last_day: Generated<string>;
    };
    /** `total_ms` sums the loads that succeeded. */
    release_loads: {
      day: Generated<string>;
      tool_id: string;
      hash: string;
      loads: number;
      failures: number;
      total_ms: number;
      runs: number;
      faults: number;
    };
    /** Who has been counted in `release_loads`, by a code that thousands of addresses share. */
    release_reporters: { tool_id: string; hash: string; code: number; day: Generated<string> };
    tool_tokens: { digest: string; tool_id: string };
    audit_log: {
      id: Generated<number>;
      at: Generated<Date>;
      tool_id: string;
      action: AuditEntry['action'];
      actor: AuditEntry['actor'];
      token_name: string | null;
      account_id: string | null;
      details: JSONColumnType<Pick<AuditEntry, 'version' | 'percent' | 'evidence'>>;
    };
  }
}
