import { z } from 'zod';

export const allowanceSchema = z.object({
  canScan: z.boolean(),
  /** -1 when unlimited. */
  scansLeft: z.number().int(),
  /** Scans a day; -1 when unlimited. */
  dailyLimit: z.number().int(),
  isUnlimited: z.boolean(),
  /** The next local midnight, in ISO 8601. */
  resetTime: z.string(),
  userType: z.enum(['guest', 'free', 'premium']),
});

export type Allowance = z.infer<typeof allowanceSchema>;
