import { analyzeRows, groupedBy, london, percentWhere, type Figure, type Suite } from '@faceaura/eval';
import type { Options, Report } from '@faceaura/tool-sdk';
import { convertLrgbToRgb, convertRgbToLrgb } from 'culori/fn';
import sharp from 'sharp';

const TOOL_ID = 'color-analysis';
/** The grey backdrop, beside the top of the head. */
const BACKDROP = { whiteX: 0.06, whiteY: 0.06 };
/** Gains on red, green and blue: a lamp's on linear light, the others on the file's values, as an editor applies them. */
const LIGHTS = { lamp: [1.18, 1, 0.65], warm: [1.08, 1, 0.82], cool: [0.9, 1, 1.12], dim: [0.5, 0.5, 0.5] };
/** One person in a quick sample is a fifth of it. */
const QUICK_SLACK = 20;

type Person = { ethnicity: string } & Record<'plain' | 'tapped' | 'smile' | keyof typeof LIGHTS, Report | undefined>;

async function relit(file: string, light: keyof typeof LIGHTS): Promise<Buffer> {
  const [r, g, b] = LIGHTS[light];
  const levels = Array.from({ length: 256 }, (_, level) => {
    const grey = { r: level / 255, g: level / 255, b: level / 255 };
    const value = (light === 'lamp' ? convertRgbToLrgb(grey) : grey).r;
    const lit = { r: value * r, g: value * g, b: value * b };
    const coded = light === 'lamp' ? convertLrgbToRgb(lit) : lit;
    return Uint8ClampedArray.of(255 * coded.r, 255 * coded.g, 255 * coded.b);
  });
  const { data, info } = await sharp(file).raw().toBuffer({ resolveWithObject: true });
  for (let at = 0; at < data.length; at++) data[at] = levels[data[at]][at % 3];
  return sharp(data, { raw: info }).jpeg({ quality: 92 }).toBuffer();
}

const hueOf = (report?: Report): number => report?.metrics.skinHue?.value ?? NaN;

async function withGlare(file: string): Promise<Buffer> {
  const input = { create: { width: 200, height: 200, channels: 3, background: '#fffff0' } } as const;
  return sharp(file)
    .composite([{ input, left: 0, top: 0 }])
    .jpeg()
    .toBuffer();
}

export default {
  id: 'colour',
  title: 'Colour analysis',
  position: 35,
  method: `Nobody's depth or season is on record, so this measures steadiness and not truth. Each London portrait is set beside
the same person's smiling one, and beside copies with its red, green and blue scaled: by 1.18, 1 and 0.65 in linear light for
a lamp, and in the file's values for a warm cast (1.08, 1, 0.82), a cool one (0.9, 1, 1.12) and dim light (0.5). The class
boundaries were chosen on these portraits, which come from one studio and hold few people of deep skin. Real light is less even.`,
  async run({ lab, data, quick, sample }) {
    const { neutral, smiling } = london(data);
    const smiles = Object.fromEntries(smiling.map(({ person, file }) => [person, file]));
    const read = async (file: string | Buffer, options: Options = {}): Promise<{ report?: Report; refusal?: string }> =>
      (await analyzeRows(lab, TOOL_ID, [{ file, options }]))[0];
    async function readPerson({ file, person, ethnicity }: (typeof neutral)[number]): Promise<Person> {
      const [plain, tapped, smile, lamp, warm, cool, dim] = await Promise.all([
        read(file),
        read(file, BACKDROP),
        read(smiles[person]),
        relit(file, 'lamp').then((copy) => read(copy, BACKDROP)),
        relit(file, 'warm').then((copy) => read(copy, BACKDROP)),
        relit(file, 'cool').then((copy) => read(copy, BACKDROP)),
        relit(file, 'dim').then((copy) => read(copy)),
      ]).then((all) => all.map(({ report }) => report));
      return { ethnicity, plain, tapped, smile, lamp, warm, cool, dim };
    }
    // One at a time, since relighting them all at once would hold up the process that serves the tool's files.
    const people: Person[] = [];
    for (const row of sample(neutral, 5)) people.push(await readPerson(row));
    const glared = await Promise.all(
      sample(neutral.slice(0, 10), 1).map(async ({ file }) => read(await withGlare(file), BACKDROP)),
    );

    const share = (id: string, label: string, atLeast: number, holds: (person: Person) => boolean): Figure => ({
      ...{ id, label, unit: 'percent', count: people.length },
      atLeast: quick && atLeast < 100 ? atLeast - QUICK_SLACK : atLeast,
      value: percentWhere(people, holds),
    });
    const keeps = (trait: string, other: 'smile' | 'lamp' | 'warm' | 'cool' | 'dim') => (person: Person) =>
      person.plain !== undefined && person.plain.traits?.[trait] === person[other]?.traits?.[trait];
    const moves = people.flatMap(({ tapped, lamp, warm, cool }) =>
      [lamp, warm, cool].map((cast) => Math.abs(hueOf(cast) - hueOf(tapped))),
    );

    const figures: Figure[] = [
      share('depth-smiling', 'Same depth, neutral and smiling', 85, keeps('depth', 'smile')),
      share('depth-lamp', 'Same depth under a lamp', 80, keeps('depth', 'lamp')),
      share('depth-warm', 'Same depth under a warm cast', 80, keeps('depth', 'warm')),
      share('depth-cool', 'Same depth under a cool cast', 80, keeps('depth', 'cool')),
      share(
        'depth-dim',
        'In dim light, the same depth or the visitor is asked',
        80,
        (person) => keeps('depth', 'dim')(person) || person.dim?.warnings.includes('depth-unsure') === true,
      ),
      share('depth-dim-unasked', 'Same depth in dim light, before any answer', 50, keeps('depth', 'dim')),
      share('contrast-smiling', 'Same contrast, neutral and smiling', 65, keeps('contrast', 'smile')),
      share(
        'no-undertone',
        'No undertone without an answer or a tap',
        100,
        ({ plain }) => plain?.traits !== undefined && !('undertone' in plain.traits),
      ),
      {
        id: 'hue-moved',
        label: '`skinHue` with the backdrop tapped: the most that a cast moves it',
        value: Math.max(...moves),
        unit: 'degrees',
        count: moves.length,
        atMost: 3,
      },
      {
        id: 'glare-refused',
        label: 'Burnt-out spots refused',
        value: percentWhere(glared, ({ refusal }) => refusal === 'spot-burnt-out'),
        unit: 'percent',
        count: glared.length,
        atLeast: 100,
      },
    ];
    const depths = ['light', 'medium', 'deep'];
    const rows = groupedBy(people, ({ ethnicity }) => ethnicity.replaceAll('_', ' ')).map(([group, members]) => [
      group,
      ...depths.map((depth) => members.filter(({ plain }) => plain?.traits?.depth === depth).length),
    ]);
    return { figures, tables: [{ title: 'Depth by self-reported group', columns: ['Group', ...depths], rows }] };
  },
} satisfies Suite;
