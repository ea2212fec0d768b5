import { analyzeRows, featureFigures, london, percentWhere, type Suite } from '@faceaura/eval';
import { lips } from './lips';

const TOOL_ID = 'lip-shape-detector';

export default {
  id: 'lip-shape',
  title: 'Lip shape',
  position: 30,
  method: `The metrics are fitted, cross-validated and given their class boundaries as the eye-shape tool's are, on the same
portraits and with the same limits. The cupid's bow is a few pixels deep and is the least exact, so it must stand out
further than the others before it names the shape. The limits on smiling come from the neutral portraits; about a fifth
of the people in the smiling ones barely smile.`,
  async run(context) {
    const { figures, tables } = await featureFigures(context, {
      toolId: TOOL_ID,
      feature: lips,
      floors: {
        lipFullness: { correlation: 0.85, meanGap: { percent: 5 } },
        upperToLower: { correlation: 0.6, meanGap: { percent: 5 } },
        mouthToFace: { correlation: 0.75, meanGap: { percent: 5 } },
      },
    });
    const smiling = await analyzeRows(context.lab, TOOL_ID, london(context.data).smiling);
    figures.push({
      id: 'smiles-caught',
      label: 'Smiling portraits refused, or offered a retake',
      value: percentWhere(smiling, ({ report }) => report?.offersRetake ?? true),
      unit: 'percent',
      count: smiling.length,
      atLeast: 55,
    });
    return { figures, tables };
  },
} satisfies Suite;
