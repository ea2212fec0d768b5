// Up to five photos of one person, read together. One is the main photo: it is paid for, drawn on, and read for colour.
import type { Need, Scan } from '@faceaura/contract';
import { meanMesh } from '@faceaura/measure';
import type { Refusal } from '@faceaura/tool-sdk';
import type { Vision, Watch } from '@faceaura/vision';
import { findingsOf } from './findings';
import { haveSameBytes, pictureOf } from './same-picture';
import type { FlowTool, Seen, View } from './types';

export const MOST_VIEWS = 5;

interface Reader {
  vision: Vision;
  watch: Watch;
  needs: readonly Need[];
  check: FlowTool['check'];
  force?: boolean;
}

/** The main photo's Scan, with the mean of all the meshes in place of its own. */
export function blend([{ scan }, ...others]: readonly View[]): Scan {
  const meshes = others.flatMap((view) => (view.scan.face?.mesh ? [view.scan.face.mesh] : []));
  if (!scan.face?.mesh || meshes.length === 0) return scan;
  return { ...scan, face: { ...scan.face, mesh: meanMesh(scan.face.mesh, meshes) } };
}

/** Without its main photo, the next one takes that place, as part of the picture that was paid for. */
export function withoutView(seen: Seen, dropped: View): Seen {
  const views = (seen.views ?? []).filter((view) => view !== dropped);
  if (dropped !== seen.views?.[0]) return { ...seen, views };
  const [{ photo, scan }] = views;
  return { photo: { ...photo, id: `${pictureOf(seen.photo.id)}#${photo.id}` }, scan, views };
}

async function readView(file: Blob, { vision, watch, needs, check, force }: Reader): Promise<View | Refusal> {
  const read = await vision.read(file, needs, watch);
  if ('refusal' in read) return read;
  const outcome = await vision.scan(read.photo, { needs, face: 'largest', force }, watch);
  if (!('scan' in outcome)) return { refusal: 'refusal' in outcome ? outcome.refusal : 'no-face' };
  const reason = force ? undefined : findingsOf(check, outcome.scan).find(({ severity }) => severity === 'refuse');
  return reason ? { refusal: reason.code } : { ...read, ...outcome };
}

/**
 * Adds these files to a measured photo; or, with none, makes the one with the fewest warnings the main photo.
 * A file that is refused is left out, and one that is there already is passed over.
 */
export async function gather(
  main: Seen | undefined,
  files: readonly Blob[],
  reader: Reader,
): Promise<{ views: View[]; leftOut: Refusal[] }> {
  const views = [...(main?.views ?? (main?.scan ? [{ photo: main.photo, scan: main.scan }] : []))];
  const leftOut: Refusal[] = [];
  for (const file of files) {
    if (views.length === MOST_VIEWS) {
      leftOut.push({ refusal: 'too-many-photos' });
      break;
    }
    const view = await readView(file, reader);
    if ('refusal' in view) leftOut.push(view);
    else if (
      !(await Promise.all(views.map(({ photo }) => haveSameBytes(photo.blob, view.photo.blob)))).includes(true)
    ) {
      views.push(view);
    }
  }
  const warnings = ({ scan }: View): number => findingsOf(reader.check, scan).length;
  return { views: main ? views : views.toSorted((a, b) => warnings(a) - warnings(b)), leftOut };
}
