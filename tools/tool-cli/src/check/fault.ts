export interface Fault {
  problem: string;
  /** What to do about it. */
  mend: string;
}
