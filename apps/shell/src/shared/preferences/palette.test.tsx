import { preferredOn, rememberChange } from './palette';
import { erasePreferences, readPreferences } from './preferences';

const NAMES = ['undertone', 'depth', 'makeup'];
const result = (traits, options = {}) => ({ options, report: { tool: 'hues', traits } });
const found = (traits) => [result(traits).report];

beforeEach(erasePreferences);

test('what one tool finds on a photo reaches the others that take it', () => {
  const onPhoto = found({ depth: 'deep', contrast: 'low', undertone: 'greenish', makeup: 'full' });
  expect(preferredOn(onPhoto, NAMES)).toEqual({ depth: 'deep' });
});

test('a palette is remembered only once its undertone is answered, and a photo’s own depth then still wins', () => {
  rememberChange({ whiteX: 0.1 }, result({ depth: 'deep', undertone: 'warm' }));
  expect(readPreferences().answers).toEqual({});

  rememberChange({ undertone: 'cool' }, result({ depth: 'deep', undertone: 'cool' }, { undertone: 'cool' }));
  expect(preferredOn([], NAMES)).toEqual({ undertone: 'cool', depth: 'deep' });
  expect(preferredOn(found({ depth: 'light' }), NAMES)).toEqual({ undertone: 'cool', depth: 'light' });
});
