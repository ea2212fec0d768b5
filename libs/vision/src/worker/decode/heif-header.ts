import type { ByteReader, Layout } from './byte-reader';

interface IsoBox {
  type: string;
  /** Where its content starts. */
  start: number;
  end: number;
}

/** A "full" box starts with a version and flags. */
const VERSION_AND_FLAGS = 4;

function* boxesIn(file: ByteReader, from: number, to: number): Generator<IsoBox> {
  for (let at = from; at + 8 <= to;) {
    const stated = file.u32(at);
    // A length of 1 says that a 64-bit length follows; 0 says "to the end".
    const start = at + (stated === 1 ? 16 : 8);
    const end = stated === 0 ? to : at + (stated === 1 ? file.u32(at + 8) * 2 ** 32 + file.u32(at + 12) : stated);
    if (end < start) return;
    yield { type: file.text(at + 4, 4), start, end };
    at = end;
  }
}

function* childrenOf(file: ByteReader, parent: IsoBox, [type, ...deeper]: string[]): Generator<IsoBox> {
  const start = parent.start + (parent.type === 'meta' ? VERSION_AND_FLAGS : 0);
  for (const box of boxesIn(file, start, parent.end)) {
    if (box.type !== type) continue;
    if (deeper.length === 0) yield box;
    else yield* childrenOf(file, box, deeper);
  }
}

/** HEIC and AVIF share this container. It lists sizes for tiles and thumbnails too; the largest is the picture. */
export function readHeif(file: ByteReader, layout: Layout): void {
  const whole = new Set<string>();
  for (const box of boxesIn(file, 0, file.length)) {
    if (box.type === 'meta') {
      for (const { start } of childrenOf(file, box, ['iprp', 'ipco', 'ispe'])) {
        const width = file.u32(start + VERSION_AND_FLAGS);
        const height = file.u32(start + VERSION_AND_FLAGS + 4);
        if (width * height > layout.width * layout.height) Object.assign(layout, { width, height });
      }
    }
    if (box.end <= file.length) whole.add(box.type);
    // Phones append their own data after the picture's, and it need not be a box.
    else if (box.type === 'mdat') return;
  }
  layout.isWhole = whole.has('meta') && whole.has('mdat');
}
