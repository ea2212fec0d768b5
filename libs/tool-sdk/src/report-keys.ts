import type { Advice, Analysis } from '@faceaura/contract';

function adviceKeys({ title, reason, detail, say, lines = [], look, swatches = [] }: Advice): string[] {
  const ofLines = lines.flatMap((line) => ('text' in line ? [line.label, line.text] : [line.label]));
  const names = swatches.map(({ name }) => name);
  return [title, reason, detail, say, ...ofLines, ...names, ...(look?.steps ?? [])].filter((key) => key !== undefined);
}

/** Every text key that the results page needs in order to draw this analysis. */
export function reportKeys(analysis: Analysis): string[] {
  const { verdict, runnerUp, scores = {}, metrics, traits = {}, warnings, notes = [], drawing } = analysis;
  const keys = [
    `verdict.${verdict}.summary`,
    ...[verdict, runnerUp ?? verdict, ...Object.keys(scores)].map((id) => `verdict.${id}.name`),
    ...Object.keys(metrics).flatMap((id) => [`metric.${id}.name`, `metric.${id}.about`]),
    ...Object.entries(traits).flatMap(([id, value]) => [`trait.${id}.name`, `trait.${id}.value.${value}`]),
    ...warnings.map((code) => `warning.${code}`),
    ...notes.map((id) => `note.${id}`),
    ...(drawing?.overlays ?? []).flatMap(({ label }) => (label ? [`label.${label.id}`] : [])),
    ...(drawing?.guides ?? []).flatMap(({ option }) => [`guide.${option}.name`, `guide.${option}.hint`]),
    ...(analysis.questions ?? []).flatMap(({ option, choices }) => [
      `question.${option}.name`,
      ...choices.map((choice) => `question.${option}.choice.${choice}`),
    ]),
    ...(analysis.portrait ?? []),
    ...analysis.recommendations.flatMap(({ id, items }) => [`advice.${id}.name`, ...items.flatMap(adviceKeys)]),
  ];
  return [...new Set(keys)];
}
