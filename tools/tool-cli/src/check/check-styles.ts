import postcss, { type Container, type Document, type Rule } from 'postcss';
import type { Fault } from './fault';

/** A class with a Tailwind prefix, `.fs\:flex`, alone or inside the `:where()` or `:is()` of a variant. */
const PREFIXED = /^(?::(?:where|is)\()*\.([a-z]+)\\:/;

/** Tailwind's variants, which look like a prefix but which the shell uses too. */
const VARIANTS = new Set(['sm', 'md', 'lg', 'xl', 'hover', 'focus', 'active', 'disabled', 'print', 'before', 'after']);

function hasOwnPrefix(selector: string): boolean {
  const prefix = PREFIXED.exec(selector)?.[1];
  return prefix !== undefined && !VARIANTS.has(prefix);
}

/** Keyframes select no element, and Tailwind's `properties` layer only gives its own variables their defaults. */
function stylesNoElement(rule: Rule): boolean {
  for (let node: Container | Document | undefined = rule.parent; node; node = node.parent) {
    if (node instanceof postcss.AtRule && (node.name === 'keyframes' || node.params === 'properties')) return true;
  }
  return false;
}

/** A tool's stylesheet stays in the page, so none of its rules may match the shell's or the kit's elements. */
export function checkStyles(css: string): Fault[] {
  const leaks: string[] = [];
  postcss.parse(css).walkRules((rule) => {
    if (stylesNoElement(rule) || rule.parent?.type === 'rule') return;
    leaks.push(...rule.selectors.filter((selector) => !hasOwnPrefix(selector)));
  });
  if (leaks.length === 0) return [];
  return [
    {
      problem: `These selectors can restyle the shell: ${leaks.slice(0, 5).join(', ')}`,
      mend: 'Import Tailwind with a prefix() of the tool’s own and without preflight, and use only prefixed classes.',
    },
  ];
}
