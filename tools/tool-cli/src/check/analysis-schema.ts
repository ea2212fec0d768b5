import type { Analysis } from '@faceaura/tool-sdk';
import { z } from 'zod';

const SCORE_SUM_TOLERANCE = 0.01;

/** An id becomes part of a text key, where a dot would nest and a colon would name a namespace. */
const id = z.string().regex(/^[^\s.:]+$/, 'must be an id without spaces, dots or colons');
const point = z.object({ x: z.number(), y: z.number() });
const stroke = z.object({
  path: z.string().regex(/^[Mm][MmLlHhVvCcSsQqTtAaZze\d\s,.+-]*$/, 'must be SVG path data, with no NaN'),
  tone: z.enum(['line', 'faint', 'accent', 'paper', 'shade', 'solid', 'tint']).optional(),
});

const metric = z
  .object({
    value: z.number(),
    unit: z.enum(['ratio', 'percent', 'points', 'degrees', 'years', 'mm', 'cm', 'in']),
    low: z.number().optional(),
    high: z.number().optional(),
    typical: z.object({ low: z.number(), high: z.number() }).optional(),
    reference: z.number().optional(),
  })
  .refine(({ value, low = value, high = value }) => low <= value && value <= high, 'must lie between low and high');

const guide = z
  .object({
    option: id,
    value: z.number(),
    min: z.number(),
    max: z.number(),
    step: z.number().positive(),
    track: z.tuple([point, point]),
    span: z.number().optional(),
  })
  .refine(({ value, min, max }) => min < max && min <= value && value <= max, 'must lie between min and max');

export const analysisSchema: z.ZodType<Analysis> = z
  .object({
    verdict: id,
    runnerUp: id.optional(),
    scores: z
      .record(id, z.number().min(0).max(1))
      .refine(
        (scores) => Math.abs(Object.values(scores).reduce((sum, score) => sum + score, 0) - 1) <= SCORE_SUM_TOLERANCE,
        'must sum to 1',
      )
      .optional(),
    metrics: z.record(id, metric),
    headline: id.optional(),
    traits: z.record(id, id).optional(),
    warnings: z.array(id),
    notes: z.array(id).optional(),
    offersRetake: z.boolean().optional(),
    drawing: z
      .object({
        frame: point.extend({ width: z.number().positive(), height: z.number().positive() }),
        outline: z.array(stroke),
        overlays: z.array(
          stroke.extend({ metrics: z.array(id).optional(), label: z.object({ id, at: point }).optional() }),
        ),
        guides: z.array(guide).optional(),
      })
      .optional(),
    questions: z.array(z.object({ option: id, choices: z.array(id).min(2), answer: id.optional() })).optional(),
    recommendations: z.array(
      z.object({
        id,
        items: z.array(z.object({ title: z.string(), reason: z.string(), illustration: z.array(stroke).optional() })),
      }),
    ),
  })
  .refine(({ headline, metrics }) => !headline || headline in metrics, {
    path: ['headline'],
    error: 'must name one of the metrics',
  });
