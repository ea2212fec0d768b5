/** One mark of a drawing. Fits tool-sdk's Stroke. */
export interface Ink {
  path: string;
  tone: 'line' | 'faint' | 'accent' | 'paper' | 'shade' | 'solid' | 'tint';
}
