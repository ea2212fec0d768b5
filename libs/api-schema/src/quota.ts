import { z } from 'zod';
import { toolIdSchema } from '@faceaura/contract';

function isTimeZone(timeZone: string): boolean {
  try {
    new Intl.DateTimeFormat('en', { timeZone });
    return true;
  } catch {
    return false;
  }
}

const timeZoneSchema = z.string().max(64).refine(isTimeZone, 'must be a time zone such as "Asia/Kolkata"');

export const quotaQuerySchema = z.object({ timeZone: timeZoneSchema.default('UTC') });

/** The body of `POST /api/quota/scans`. The same `scanId` counts once, so a call may be repeated. */
export const spentScanSchema = quotaQuerySchema.extend({ scanId: z.guid(), tool: toolIdSchema });
