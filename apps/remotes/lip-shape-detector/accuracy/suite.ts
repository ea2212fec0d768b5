import { analyzeRows, featureFigures, london, percentWhere, type Suite } from '@faceaura/eval';
import { lips } from './lips';
import { paintFigures } from './paint';

const TOOL_ID = 'lip-shape-detector';

export default {
  id: 'lip-shape',
  title: 'Lip shape',
  position: 30,
  method: `The metrics are fitted, cross-validated and given their class boundaries as the eye-shape tool's are, on the same
portraits and with the same limits. The cupid's bow is a few pixels deep and is the least exact, so it must stand out
further than the others before it names the shape. The limits on smiling come from the neutral portraits. Closed lips are
never refused as a smile, and about a fifth of the people in the smiling portraits barely smile. Lip paint is the
mirror's own, with its soft edge weighed, and is averaged over people. Its outline is moved by corrections that were fitted
on these portraits, so those two figures are not cross-validated.`,
  async run(context) {
    const { figures, tables } = await featureFigures(context, {
      toolId: TOOL_ID,
      feature: lips,
      floors: {
        lipFullness: { correlation: 0.85, meanGap: { percent: 1 } },
        upperToLower: { correlation: 0.6, meanGap: { percent: 1 } },
        mouthToFace: { correlation: 0.75, meanGap: { percent: 1 } },
        bowDepth: { correlation: 0.5, meanGap: { percent: 2 } },
        cornerAngle: { correlation: 0.8, meanGap: { degrees: 0.2 } },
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
    return { figures: [...figures, ...(await paintFigures(context, TOOL_ID))], tables };
  },
} satisfies Suite;
