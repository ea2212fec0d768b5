import { styleId } from '@faceaura/results';
import type { Advice, AdviceGroup, Look, Topic } from '@faceaura/tool-sdk';
import type { Worn } from './paint/paint-looks';

/** What lies on the skin is painted first, and glasses go over everything. */
const PAINTING_ORDER: readonly (Topic | undefined)[] = [
  'colour',
  'clothes',
  undefined,
  'eyes',
  'brows',
  'lips',
  'beard',
  'hair',
  'glasses',
];

/** Advice that can be tried on. */
export interface Piece {
  id: string;
  slot: string;
  group: AdviceGroup;
  advice: Advice;
  look: Look;
}

/** For each slot, the piece that is on, as the visitor has set it. */
export type Outfit = ReadonlyMap<string, { id: string } & Pick<Worn, 'strength' | 'gloss'>>;

export function piecesOf(groups: readonly AdviceGroup[]): Piece[] {
  return groups.flatMap((group) =>
    group.items.flatMap((advice) => {
      const { look } = advice;
      return look
        ? { id: styleId(group.id, advice), slot: look.slot ?? group.topic ?? group.id, group, advice, look }
        : [];
    }),
  );
}

/** Puts a piece on in place of its slot's last, or with none, leaves the slot bare. */
export function withPiece(outfit: Outfit, slot: string, piece?: Piece): Outfit {
  const next = new Map(outfit);
  if (!piece) next.delete(slot);
  else if (piece.id !== outfit.get(slot)?.id) next.set(slot, { id: piece.id });
  return next;
}

/** In painting order. A piece that is no longer advised is left off. */
export function wornIn(outfit: Outfit, pieces: readonly Piece[]): (Piece & Worn)[] {
  return pieces
    .flatMap((piece) => (outfit.get(piece.slot)?.id === piece.id ? { ...piece, ...outfit.get(piece.slot) } : []))
    .sort((a, b) => PAINTING_ORDER.indexOf(a.group.topic) - PAINTING_ORDER.indexOf(b.group.topic));
}
