import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { sampleCorrelation } from 'simple-statistics';
import { london } from './data-sets';
import { crossValidateFeature, type Feature } from './gauges';
import { scanLondonPairs, type LondonPair } from './norms';
import { analyzeRows, hasReport } from './reports';
import { agreementFigures, commonestPercent, percentWhere, type Agreement } from './statistics';
import type { Figure, SuiteContext, Table } from './suite';

const COMMONEST_VERDICT_PERCENT = 60;

export interface FeatureCheck<Metric extends string> {
  toolId: string;
  feature: Feature<Metric>;
  floors: Record<Metric, Pick<Agreement, 'correlation' | 'meanGap'>>;
}

/** Codes that ask for a different mouth. */
const EXPRESSION_CODES = ['broad-smile', 'mouth-open', 'lips-parted'];

/** How many resting faces a tool faults for their mouth: London's neutral portraits, and the selfies. */
export async function restingFigure({ lab, data }: SuiteContext, toolId: string): Promise<Figure> {
  const selfies = readdirSync(join(data, 'selfies')).map((name) => ({ file: join(data, 'selfies', name) }));
  const rows = await analyzeRows(lab, toolId, [...london(data).neutral, ...selfies], { force: true });
  return {
    id: 'resting-faulted',
    label: 'Resting faces, selfies included, told that they smile or part their lips',
    value: percentWhere(rows, ({ report }) => report?.warnings.some((code) => EXPRESSION_CODES.includes(code)) ?? true),
    unit: 'percent',
    count: rows.length,
    atMost: 0,
  };
}

/** How a feature's tool does on London's neutral portraits: as built, and cross-validated. */
export async function featureFigures<Metric extends string>(
  context: SuiteContext,
  { toolId, feature, floors }: FeatureCheck<Metric>,
): Promise<{ figures: Figure[]; tables: Table[] }> {
  const { lab, data } = context;
  const people = await scanLondonPairs(lab, data);
  const rows = await analyzeRows(lab, toolId, people);
  const reported = rows.filter(hasReport);
  const heldOut = crossValidateFeature(feature, people);
  const verdicts = reported.map(({ report }) => report.verdict);
  const count = people.length;

  const agreement = (Object.keys(heldOut[0]) as Metric[]).flatMap((metric): Figure[] => {
    const truthOf = ({ template }: LondonPair): number => feature.truth(template)[metric];
    const floor = floors[metric];
    const measured = reported.map(({ report }) => report.metrics[metric].value);
    const asBuilt = agreementFigures({ metric, measured, truth: reported.map(truthOf), ...floor });
    return [
      {
        id: `${metric}-cross-validated`,
        label: `\`${metric}\` against the templates, cross-validated`,
        value: sampleCorrelation(
          heldOut.map((values) => values[metric]),
          people.map(truthOf),
        ),
        unit: 'r',
        count,
        atLeast: floor.correlation,
      },
      ...asBuilt.map((figure) => ({ ...figure, isDriftCheck: true })),
    ];
  });

  return {
    figures: [
      ...agreement,
      {
        id: 'commonest-verdict',
        label: 'Neutral portraits given the commonest verdict',
        value: commonestPercent(verdicts),
        unit: 'percent',
        count: verdicts.length,
        atMost: COMMONEST_VERDICT_PERCENT,
      },
      {
        id: 'neutral-refused',
        label: 'Neutral portraits refused',
        value: percentWhere(rows, (row) => !hasReport(row)),
        unit: 'percent',
        count,
        atMost: 0,
      },
      await restingFigure(context, toolId),
    ],
    tables: [
      {
        title: 'Verdicts on the neutral portraits',
        columns: ['Verdict', 'People'],
        rows: [...new Set(verdicts)].sort().map((name) => [name, verdicts.filter((each) => each === name).length]),
      },
    ],
  };
}
