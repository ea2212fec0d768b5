import fc from 'fast-check';
import { wrapText } from './wrap-text';

const within = (most: number) => (line: string) => line.length <= most;

test('lines break between words, but not at a no-break space', () => {
  expect(wrapText(' Even stubble,\n3 to 5\u00a0mm ', within(8), 9)).toEqual(['Even', 'stubble,', '3 to', '5\u00a0mm']);
  expect(wrapText('', within(8), 9)).toEqual([]);
});

test('a word longer than a line breaks between syllables, never before a vowel sign or inside a conjunct', () => {
  expect(wrapText('चश्मेवाली', within(4), 9)).toEqual(['च', 'श्मे', 'वाली']);
});

test('what does not fit ends in an ellipsis that does', () => {
  expect(wrapText('one two three four five', within(7), 2)).toEqual(['one two', 'three…']);
  expect(wrapText('x'.repeat(999), within(4), 1)).toEqual(['xxx…']);
});

test('no line is too long, and no letter is lost', () => {
  const text = fc.string({ unit: fc.constantFrom(' ', 'a', 'ñ', 'कि', 'श्मे', '।'), maxLength: 60 });
  const property = fc.property(text, fc.integer({ min: 4, max: 30 }), (words, most) => {
    const lines = wrapText(words, within(most), Infinity);
    expect(lines.every(within(most))).toBe(true);
    expect(lines.join('').replaceAll(' ', '')).toBe(words.replaceAll(' ', ''));
  });
  fc.assert(property, { seed: 85 });
});
