/** A usual height of the hairline above the eyes, in face widths. */
export const TYPICAL_HAIRLINE = 0.53;
