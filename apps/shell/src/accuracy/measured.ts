import { useTranslation } from 'react-i18next';
import figures from './figures.json' with { type: 'json' };
import type { Fact } from './fact-grid';

/** What `npm run eval` wrote. A suite that has not run has no entries. */
const FIGURES: Partial<Record<string, { value: number; count?: number }>> = figures;

/** The figures that the site shows: the id in the file, the key of its texts, and its unit. */
const SHOWN = [
  ['face-shape.accuracy', 'firstChoice', 'percent'],
  ['face-shape.top-two', 'topTwo', 'percent'],
  ['face-shape.repeatability', 'repeatability', 'percent'],
  ['age.london-error', 'ageError', 'years'],
] as const;

export function useMeasuredFacts(): Fact[] {
  const { t } = useTranslation('home');
  return SHOWN.flatMap(([id, name, unit]) => {
    const figure = FIGURES[id];
    if (!figure) return [];
    return {
      value: t(`measured.units.${unit}`, { value: unit === 'percent' ? figure.value / 100 : figure.value }),
      label: t(`measured.figures.${name}`),
      source: figure.count ? t('measured.sample', { size: figure.count }) : undefined,
    };
  });
}
