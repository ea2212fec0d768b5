import { readFile, writeFile } from 'node:fs/promises';
import { format, resolveConfig } from 'prettier';

export interface DocSection {
  /** Its first line, such as `## Age\n`. All sections have headings of one level. */
  heading: string;
  /** With the heading. Without a text, the section stays as it is. */
  text?: string;
}

/** Writes a generated file as Prettier would leave it, so that it passes the format check. */
export async function writeFormatted(file: string, content: string): Promise<void> {
  await writeFile(file, await format(content, { ...(await resolveConfig(file)), filepath: file }));
}

/** Makes these the sections of a Markdown file, in this order. What comes before the first one stays. */
export async function writeSections(file: string, sections: readonly DocSection[]): Promise<void> {
  const [level] = sections[0].heading.split(' ');
  const [opening, ...old] = (await readFile(file, 'utf8')).split(new RegExp(`^(?=${level} )`, 'm'));
  const texts = sections.map(({ heading, text }) => text ?? old.find((one) => one.startsWith(heading)) ?? '');
  await writeFormatted(file, [opening, ...texts].join('\n\n'));
}
