export type Shape = 'almond' | 'round' | 'narrow' | 'upturned' | 'downturned';

export const SPACINGS = ['closeSet', 'evenSet', 'wideSet'] as const;
export const SIZES = ['petite', 'medium', 'large'] as const;
/** The mesh draws the same fold on every lid, so the visitor is asked. */
export const LIDS = ['creased', 'hooded', 'monolid'] as const;

export type Lid = (typeof LIDS)[number];

export interface Traits {
  spacing: (typeof SPACINGS)[number];
  size: (typeof SIZES)[number];
  lid?: Lid;
}
