import { portraitOf, sectionsOf } from './compose';
import { textOf } from '../../shared/results/owned';

function result(id: string, groups: [topic: string | undefined, ...ranks: number[]][], portrait: string[] = []): never {
  const recommendations = groups.map(([topic, ...ranks]) => ({
    id: 'group',
    topic,
    items: ranks.map((rank) => ({ title: `t${rank}`, reason: 'why', rank })),
  }));
  const texts = { en: { why: `${id}’s reason`, ...Object.fromEntries(portrait.map((key) => [key, key])) } };
  return { id, report: { recommendations, portrait }, texts } as never;
}

const eyes = result(
  'eyes',
  [
    ['brows', 0.9],
    ['glasses', 0.7],
    [undefined, 1],
  ],
  ['round eyes', 'full lips'],
);
const face = result(
  'face',
  [
    ['hair', 0.5, 0.9],
    ['hair', 0.6, 0.8],
    ['glasses', 0.8, 0.2],
    ['beard', 1],
  ],
  ['an oval face'],
);

test('each wanted topic has the best three of one tool, in the topics’ order and in that tool’s words', () => {
  const sections = sectionsOf([eyes, face], ['brows', 'glasses', 'hair', 'lips']);
  expect(sections.map(({ topic, source, items }) => [topic, source.id, items.map(({ rank }) => rank)])).toEqual([
    ['hair', 'face', [0.9, 0.8, 0.6]],
    ['glasses', 'face', [0.8, 0.2]],
    ['brows', 'eyes', [0.9]],
  ]);
  const text = textOf([eyes, face], 'en');
  expect(sections.map(({ items }) => text(items[0].reason))).toEqual([
    'face’s reason',
    'face’s reason',
    'eyes’s reason',
  ]);
});

test('the portrait joins the tools’ phrases, each once', () => {
  expect(portraitOf([face, eyes, eyes], 'en')).toEqual({ title: 'An oval face', rest: 'round eyes and full lips' });
});
