/** A no-break space stays, as between a number and its unit. */
const BREAKS = /[ \t\r\n]+/;

/** A Devanagari syllable, or an emoji, is several characters that must stay together. */
function graphemes(text: string): string[] {
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

function withEllipsis(line: string, fits: (line: string) => boolean): string {
  const kept = graphemes(line);
  while (kept.length > 0 && !fits(`${kept.join('')}…`)) kept.pop();
  return `${kept.join('').trimEnd()}…`;
}

/** Breaks between words, and inside one only if it is longer than a line. What is left after `mostLines` becomes "…". */
export function wrapText(text: string, fits: (line: string) => boolean, mostLines: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(BREAKS).filter(Boolean)) {
    for (const [index, piece] of (fits(word) ? [word] : graphemes(word)).entries()) {
      const last = lines.length - 1;
      const longer = `${lines[last]}${index === 0 ? ' ' : ''}${piece}`;
      if (last >= 0 && fits(longer)) lines[last] = longer;
      else if (lines.length < mostLines) lines.push(piece);
      else return lines.with(last, withEllipsis(lines[last], fits));
    }
  }
  return lines;
}
