/** Past `warn` a result carries a warning; past `refuse` there is none. */
export interface Limit {
  warn: number;
  refuse: number;
}

/** One limit for each measure of FaceQuality. To switch a check off, give it a limit that nothing passes. */
export interface FaceLimits {
  leastWidth: Limit;
  mostCutOff: Limit;
  leastLight: Limit;
  mostGlare: Limit;
  leastSharpness: Limit;
  mostTurn: Limit;
  mostTilt: Limit;
}

/** They suit tools that measure geometry. */
export const DEFAULT_FACE_LIMITS: FaceLimits = {
  leastWidth: { warn: 100, refuse: 64 },
  mostCutOff: { warn: 0.02, refuse: 0.06 },
  leastLight: { warn: 60, refuse: 38 },
  mostGlare: { warn: 0.35, refuse: 0.7 },
  leastSharpness: { warn: 0.25, refuse: 0.2 },
  mostTurn: { warn: 12, refuse: 20 },
  mostTilt: { warn: 18, refuse: 28 },
};
