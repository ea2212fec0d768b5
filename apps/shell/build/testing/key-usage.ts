import ts from 'typescript';

/** What some code could build a key from. */
export interface Vocabulary {
  /** Strings, numbers and property names. */
  words: Set<string>;
  /** Template literals, each hole a capturing group. */
  templates: RegExp[];
}

const NAMESPACE_PREFIX = /^[a-z]+:(?=\w)/;
const PLURAL_SUFFIX = /_(zero|one|two|few|many|other)$/;

function templatePattern({ head, templateSpans }: ts.TemplateExpression): RegExp | undefined {
  const parts = [head.text.replace(NAMESPACE_PREFIX, ''), ...templateSpans.map(({ literal }) => literal.text)];
  // Only what looks like a key or an id.
  if (!/^[\w.-]+$/.test(parts.join(''))) return undefined;
  return new RegExp(`^${parts.map((part) => part.replaceAll('.', '\\.')).join('(.+?)')}$`);
}

/** `sources` is file name to content. Comments count for nothing. */
export function readVocabulary(sources: Record<string, string>): Vocabulary {
  const words = new Set<string>();
  const templates: RegExp[] = [];
  const visit = (node: ts.Node): void => {
    if (ts.isStringLiteralLike(node) || ts.isNumericLiteral(node)) words.add(node.text.replace(NAMESPACE_PREFIX, ''));
    if (ts.isObjectLiteralElement(node) && node.name && ts.isIdentifier(node.name)) words.add(node.name.text);
    const pattern = ts.isTemplateExpression(node) && templatePattern(node);
    if (pattern) templates.push(pattern);
    ts.forEachChild(node, visit);
  };
  for (const [name, content] of Object.entries(sources))
    visit(ts.createSourceFile(name, content, ts.ScriptTarget.Latest));
  return { words, templates };
}

/**
 * Whether code names this key: whole, or through a template whose holes are filled by ids that it also names.
 * So `verdict.${id}.name` covers `verdict.oval.name` only while 'oval' is in the code.
 */
export function isUsed(key: string, vocabulary: Vocabulary): boolean {
  const stem = key.replace(PLURAL_SUFFIX, '');
  return (
    vocabulary.words.has(stem) ||
    vocabulary.templates.some((template) =>
      template
        .exec(stem)
        ?.slice(1)
        .every((hole) => isUsed(hole, vocabulary)),
    )
  );
}
