import { DRAPES } from './drapes';
import { JACKETS } from './jackets';
import { KURTAS } from './kurtas';
import { DRESSES, TOPS } from './tops';
import { TROUSERS } from './trousers';

export const GARMENTS = { ...TOPS, ...TROUSERS, ...DRESSES, ...JACKETS, ...KURTAS, ...DRAPES };
export type GarmentId = keyof typeof GARMENTS;
