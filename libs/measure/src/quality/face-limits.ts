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

/** They suit tools that measure geometry. "London" is the studio set, and "selfies" are casual phone photos. */
export const DEFAULT_FACE_LIMITS: FaceLimits = {
  /** The mesh model sees a face 100 px wide, and loses detail below that. At 64 px an eye is 4 px high. */
  leastWidth: { warn: 100, refuse: 64 },
  /** Points beyond the edge are guesses. The mesh errs by about 0.02 of its own. */
  mostCutOff: { warn: 0.02, refuse: 0.06 },
  /** London's darkest skin reads 111, dim selfies 116, and the darkest of 390 FairFace faces 68. */
  leastLight: { warn: 60, refuse: 38 },
  /** Those FairFace faces reach 0.03. */
  mostGlare: { warn: 0.3, refuse: 0.6 },
  /** London and the selfies read over 0.38, FairFace's enlarged crops 0.2 to 0.4, and a face out of focus 0.16. */
  leastSharpness: { warn: 0.25, refuse: 0.2 },
  /** London's front views read up to 9°, and its three-quarter views from 28°. */
  mostTurn: { warn: 12, refuse: 22 },
  /** London's level heads read up to 12° with a mesh, and 15° without. */
  mostTilt: { warn: 18, refuse: 28 },
};
