import {
  BODY_LIMITS,
  CM_PER_INCH,
  KG_PER_POUND,
  readBodyValue,
  round,
  SCHEMES,
  type BodyField,
  type LengthUnit,
  type Scheme,
} from '@faceaura/measure';
import type { Choice, Field } from '@faceaura/tool-kit';
import { useHost, type Options } from '@faceaura/tool-sdk';
import { useRef, useState, type ComponentProps } from 'react';
import { isGiven } from '../report/read-options';

const UNITS = ['cm', 'in'] as const;
const NAMES_A_UNIT = /[\p{L}"”'’]/u;

type Typed = Partial<Record<BodyField, string>>;

/** The first three members are the props of controls from the tool kit. */
export interface BodyForm {
  scheme: ComponentProps<typeof Choice<Scheme>>;
  units: ComponentProps<typeof Choice<LengthUnit>>;
  field(name: BodyField): ComponentProps<typeof Field>;
  /** What has been chosen and can be read, in centimetres and kilograms. */
  options: Options;
  /** Shows every field's problem, and moves the focus to the first. True if there is none. */
  validate(): boolean;
}

function unitOf(field: BodyField, units: LengthUnit): { name: string; size: number } {
  if (field === 'weightKg') return units === 'in' ? { name: 'lb', size: KG_PER_POUND } : { name: 'kg', size: 1 };
  return { name: units, size: units === 'in' ? CM_PER_INCH : 1 };
}

/** Earlier values as text. Each names its unit, so that it keeps its meaning when the visitor switches units. */
function retype(options: Options, fields: readonly BodyField[], units: LengthUnit): Typed {
  const given = fields.filter((name) => isGiven(options[name]));
  return Object.fromEntries(
    given.map((name) => {
      const unit = unitOf(name, units);
      return [name, `${round(Number(options[name]) / unit.size, 1)} ${unit.name}`];
    }),
  );
}

/** The state of typed body values. What the visitor types is kept as typed, and read afresh on every render. */
export function useBodyForm(
  fieldsFor: (scheme?: Scheme) => readonly BodyField[],
  required: readonly BodyField[] = [],
  earlier: Options = {},
): BodyForm {
  const { t } = useHost();
  const [scheme, setScheme] = useState<Scheme>();
  const [units, setUnits] = useState<LengthUnit>(earlier.units === 'in' ? 'in' : 'cm');
  const [typed, setTyped] = useState(() => retype(earlier, fieldsFor(), units));
  const [showsProblems, setShowsProblems] = useState(false);
  const inputs = useRef<Partial<Record<BodyField, HTMLInputElement | null>>>({});

  const fields = fieldsFor(scheme);
  const values: Record<string, number> = {};
  const problems: Partial<Record<BodyField, string>> = {};
  for (const name of fields.filter((field) => required.includes(field) || isGiven(typed[field]))) {
    const reading = readBodyValue(name, typed[name] ?? '', units);
    if ('value' in reading) {
      values[name] = reading.value;
      continue;
    }
    const unit = unitOf(name, units);
    const { min, max } = BODY_LIMITS[name];
    const limits = { min: Math.ceil(min / unit.size), max: Math.floor(max / unit.size), unit: t(`unit.${unit.name}`) };
    const advice = reading.problem.startsWith('too-') ? ` ${t('form.limits', limits)}` : '';
    problems[name] = `${t(`field.${name}.name`)}: ${t(`problem.${reading.problem}`)}${advice}`;
  }

  return {
    scheme: {
      label: t('question.scheme.name'),
      options: SCHEMES.map((value) => ({ value, label: t(`question.scheme.choice.${value}`) })),
      value: scheme,
      onChange: setScheme,
    },
    units: {
      label: t('form.units'),
      options: UNITS.map((value) => ({ value, label: t(`form.${value}`) })),
      value: units,
      onChange: setUnits,
    },
    field: (name) => ({
      ref: (input) => void (inputs.current[name] = input),
      label: t(`field.${name}.name`),
      hint: t(`field.${name}.hint`),
      error: showsProblems ? problems[name] : undefined,
      // A unit that is typed overrides the chosen one, which must then not stand beside it.
      suffix: NAMES_A_UNIT.test(typed[name] ?? '') ? undefined : t(`unit.${unitOf(name, units).name}`),
      value: typed[name] ?? '',
      // No `inputMode`: a phone's number pad has no slash, apostrophe or letters.
      autoComplete: 'off',
      spellCheck: false,
      'aria-required': required.includes(name),
      onChange: ({ target }) => setTyped((old) => ({ ...old, [name]: target.value })),
    }),
    options: { ...values, units, ...(scheme && { scheme }) },
    validate() {
      const faulty = fields.find((name) => problems[name]);
      setShowsProblems(faulty !== undefined);
      if (faulty) inputs.current[faulty]?.focus();
      return faulty === undefined;
    },
  };
}
