// A visitor's colouring is found by one tool and used by others. Any report whose traits have these names tells it.
import type { ResultRecord } from '@faceaura/contract';
import type { Options, Report } from '@faceaura/tool-sdk';
import { preferredOptions, rememberAnswers } from './preferences';
import { CHOICES } from './questions';

export const PALETTE = ['undertone', 'depth', 'contrast'] as const;

function paletteIn({ traits = {} }: Report): Options {
  const told = PALETTE.filter((name) => CHOICES[name].some((choice) => choice === traits[name]));
  return Object.fromEntries(told.map((name) => [name, traits[name]]));
}

/** The tool that finds the palette takes an undertone too, as the visitor's answer, so that name does not count. */
export function takesPalette(names: readonly string[] = []): boolean {
  return PALETTE.some((name) => name !== 'undertone' && names.includes(name));
}

/** The preferences that a tool takes. What another tool found on the same photo comes before what is remembered. */
export function preferredOn(others: readonly Report[], names: readonly string[]): Options {
  const found: Options = Object.assign({}, ...others.map(paletteIn));
  const preferred = preferredOptions(names);
  const taken = PALETTE.filter((name) => names.includes(name) && others.length > 0);
  return { ...preferred, ...Object.fromEntries(taken.map((name) => [name, found[name] ?? preferred[name]])) };
}

/** What was read from a photo outlives the day only once the visitor has answered with their undertone. */
export function rememberChange(change: Options, { options, report }: ResultRecord['result']): void {
  const isOwn = Object.keys(change).length > 0 && options.undertone !== undefined;
  rememberAnswers({ ...(isOwn && paletteIn(report)), ...change });
}
