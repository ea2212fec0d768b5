import { analyzeRows, hasReport, london, type Figure, type SuiteContext } from '@faceaura/eval';
import { boundingBox, curvePath, mean, sum, type Box, type DepthPoint, type PhotoPoint } from '@faceaura/measure';
import { inView, paintLooks } from '@faceaura/mirror/paint';
import type { Look } from '@faceaura/tool-sdk';
import '../../../../tools/test-support/src/canvas';

/** The templates' points along each edge of the lips, from the person's right corner to the left. */
const LIPS = [
  { outer: [87, 88, 89, 90, 91, 92, 93], inner: [87, 94, 95, 96, 97, 98, 93] },
  { outer: [87, 104, 105, 106, 107, 108, 93], inner: [87, 99, 100, 101, 102, 103, 93] },
];
const MARGIN = 30;

/** For each pixel of the view, how much of what `draw` paints on white covers it, from 0 to 1. */
function coverOf(view: Box, draw: (surface: OffscreenCanvasRenderingContext2D) => void): number[] {
  const surface = new OffscreenCanvas(view.width, view.height).getContext('2d') as OffscreenCanvasRenderingContext2D;
  surface.fillStyle = '#fff';
  surface.fillRect(0, 0, view.width, view.height);
  draw(surface);
  const { data } = surface.getImageData(0, 0, view.width, view.height);
  const darkening = Array.from({ length: data.length / 4 }, (_, at) => 255 - data[4 * at + 1]);
  const full = darkening.reduce((most, each) => Math.max(most, each));
  return darkening.map((each) => each / full);
}

/** In percent: how much of the paint lies on the template's lips, and how much of those lips it covers. */
export function overlapOf(
  look: Look,
  mesh: readonly DepthPoint[],
  template: readonly PhotoPoint[],
): { inside: number; covered: number } {
  const box = boundingBox(LIPS.flatMap(({ outer }) => outer.map((index) => template[index])));
  const view = {
    x: box.x - MARGIN,
    y: box.y - MARGIN,
    width: Math.ceil(box.width) + 2 * MARGIN,
    height: Math.ceil(box.height) + 2 * MARGIN,
  };
  const paint = coverOf(view, (surface) => paintLooks(surface, inView(mesh, view, view.width), [{ look }], 1));
  const lips = coverOf(view, (surface) => {
    const edge = (indices: number[]): string => curvePath(indices.map((index) => template[index]));
    surface.translate(-view.x, -view.y);
    surface.fillStyle = '#000';
    for (const { outer, inner } of LIPS)
      surface.fill(new Path2D(edge(outer) + edge(inner.toReversed()).replace('M', 'L')));
  });
  const shared = sum(paint.map((cover, at) => Math.min(cover, lips[at])));
  return { inside: (100 * shared) / sum(paint), covered: (100 * shared) / sum(lips) };
}

/** The first shade's look, as the mirror paints it. */
export async function paintFigures({ lab, data }: SuiteContext, toolId: string): Promise<Figure[]> {
  const rows = (await analyzeRows(lab, toolId, london(data).neutral)).filter(hasReport);
  const overlaps = await Promise.all(
    rows.map(async ({ file, template, report }) => {
      const look = report.recommendations.find(({ id }) => id === 'shades')?.items[0].look;
      const scanned = await lab.scan(file, { needs: ['mesh'] });
      const mesh = 'scan' in scanned ? scanned.scan.face?.mesh : undefined;
      if (!look || !mesh) throw new Error(`There is no lip look for ${file}.`);
      return overlapOf(look, mesh, template);
    }),
  );
  const figure = (id: 'inside' | 'covered', label: string): Figure => ({
    id: `paint-${id}`,
    label,
    value: mean(overlaps.map((overlap) => overlap[id])),
    unit: 'percent',
    count: overlaps.length,
    atLeast: 85,
  });
  return [
    figure('inside', 'Lip paint that lies inside the templates’ lips'),
    figure('covered', 'The templates’ lips that the paint covers'),
  ];
}
