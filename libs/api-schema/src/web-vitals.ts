export const VITAL_NAMES = ['LCP', 'INP', 'CLS', 'FCP', 'TTFB'] as const;

export type VitalName = (typeof VITAL_NAMES)[number];

export interface VitalScale {
  /** A value up to this is good. */
  good: number;
  /** A value above this is poor. */
  poor: number;
  /** The width of a histogram's bins. Both limits are multiples of it, so no bin straddles one. */
  step: number;
}

/** In milliseconds, but for CLS. The limits are those of the web-vitals package. */
export const VITAL_SCALES: Record<VitalName, VitalScale> = {
  LCP: { good: 2500, poor: 4000, step: 100 },
  INP: { good: 200, poor: 500, step: 20 },
  CLS: { good: 0.1, poor: 0.25, step: 0.01 },
  FCP: { good: 1800, poor: 3000, step: 100 },
  TTFB: { good: 800, poor: 1800, step: 50 },
};
