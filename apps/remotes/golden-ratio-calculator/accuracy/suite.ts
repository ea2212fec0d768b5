import { agreementFigures, analyzeRows, commonestPercent, hasReport, london, type Suite } from '@faceaura/eval';
import type { Proportion } from '../src/proportions';
import { templateProportions } from './templates';

/** Each proportion's least correlation with the templates, and the largest gap between their means in per cent. */
const FLOORS: Record<Proportion, [correlation: number, meanGap: number]> = {
  lengthToWidth: [0.78, 3],
  faceToEyes: [0.7, 5],
  eyesToMouth: [0.6, 5],
  eyesToNoseHeight: [0.7, 5],
  noseToLipsHeight: [0.7, 5],
  midfaceToChin: [0.7, 5],
  upperThird: [0.6, 5],
  middleThird: [0.6, 8],
  lowerThird: [0.7, 5],
  centreFifth: [0.6, 5],
  eyeFifth: [0.6, 5],
  outerFifth: [0.7, 5],
};

const METHOD = `
Each proportion is measured on the pose-corrected mesh of the London Set's neutral portraits, and again on the set's own
points. The margin shown beside a value holds 80% of the gaps between the two. The typical ranges, and the hairline's
constants, come from these same portraits. The mouth's width over the nose's is left out: the mesh follows the width of a
nose too poorly.
`;

export default {
  id: 'golden-ratio',
  title: 'Golden ratio',
  position: 50,
  method: METHOD,
  async run({ lab, data }) {
    const { neutral } = london(data);
    const rows = (await analyzeRows(lab, 'golden-ratio-calculator', neutral)).filter(hasReport);
    const verdicts = rows.map(({ report }) => report.verdict);
    const agreements = Object.entries(FLOORS).flatMap(([metric, [correlation, percent]]) =>
      agreementFigures({
        metric,
        measured: rows.map(({ report }) => report.metrics[metric].value),
        truth: rows.map(({ template }) => templateProportions(template)[metric as Proportion]),
        correlation,
        meanGap: { percent },
      }),
    );
    return {
      figures: [
        {
          id: 'measured',
          label: 'Neutral portraits measured',
          value: (100 * rows.length) / neutral.length,
          unit: 'percent',
          count: neutral.length,
          atLeast: 95,
        },
        {
          id: 'commonest',
          label: 'Given the commonest verdict',
          value: commonestPercent(verdicts),
          unit: 'percent',
          count: rows.length,
          atMost: 60,
        },
        ...agreements,
      ],
    };
  },
} satisfies Suite;
