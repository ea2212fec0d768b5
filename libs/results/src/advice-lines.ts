import type { AdviceLine, LineUnit } from '@faceaura/tool-sdk';
import type { Wording } from './wording';

export interface ShownLine {
  label: string;
  value: string;
}

const CM_PER_INCH = 2.54;
const QUARTERS = ['', '¼', '½', '¾'];
/** Intl has no word for a clipper guard, and spells Hindi's lengths differently in each browser. */
const UNITS: Record<Wording['language'], Record<Exclude<LineUnit, 'weeks'> | 'in', string>> = {
  en: { mm: '# mm', cm: '# cm', in: '# in', minutes: '# min', guard: 'No. #' },
  es: { mm: '# mm', cm: '# cm', in: '# pulg.', minutes: '# min', guard: 'n.º #' },
  hi: { mm: '# मिमी', cm: '# सेमी', in: '# इंच', minutes: '# मिनट', guard: '# नंबर' },
};

/** As a barber says them: in quarters, and from four inches up in halves. */
function inches(cm: number): string {
  const exact = cm / CM_PER_INCH;
  const quarters = exact < 4 ? Math.round(4 * exact) : 2 * Math.round(2 * exact);
  if (quarters === 0) return cm > 0 ? '⅛' : '0';
  return `${Math.floor(quarters / 4) || ''}${QUARTERS[quarters % 4]}`;
}

function valueOf({ low, high, unit }: Extract<AdviceLine, { unit: LineUnit }>, language: Wording['language']): string {
  const { format } = new Intl.NumberFormat(language, { maximumFractionDigits: 2 });
  const span = (write: (figure: number) => string): string => [...new Set([low, high].map(write))].join('–');
  if (unit === 'weeks') {
    const weeks = new Intl.NumberFormat(language, { style: 'unit', unit: 'week', unitDisplay: 'long' });
    return weeks.format(high).replace(format(high), span(format));
  }
  const value = UNITS[language][unit].replace('#', span(format));
  return unit === 'cm' ? `${value} (${UNITS[language].in.replace('#', span(inches))})` : value;
}

/** What a barber or a shop needs to know, in words. Centimetres come with inches. */
export function showLines(lines: readonly AdviceLine[] = [], { language, text }: Wording): ShownLine[] {
  return lines.map((line) => ({
    label: text(line.label) ?? '',
    value: 'text' in line ? (text(line.text) ?? '') : 'notation' in line ? line.notation : valueOf(line, language),
  }));
}
