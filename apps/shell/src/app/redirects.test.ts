import { localizePath, splitLanguage } from '../i18n/paths';
import { redirectFor } from './redirects';

test.each([
  ['/', 'en', '/'],
  ['/es', 'es', '/'],
  ['/hi/', 'hi', '/'],
  ['/es/about/', 'es', '/about'],
  ['/history', 'en', '/history'],
])('%s is in %s at %s', (address, language, path) => {
  expect(splitLanguage(address)).toEqual({ language, path });
});

test('a prefix goes before the path, and leaves no slash of its own on the home page', () => {
  expect(['/', '/#tools-section', '/about?a=1'].map((path) => localizePath(path, 'es'))).toEqual([
    '/es',
    '/es#tools-section',
    '/es/about?a=1',
  ]);
});

test.each([
  ['/face-analysis', '/ai-tools/face-shape-detector'],
  ['/hi/lip-shape/', '/hi/ai-tools/lip-shape-detector'],
  ['/fr', '/'],
  ['/en/about', '/about'],
  ['/pt-br/eye-shape', '/ai-tools/eye-shape-detector'],
  ['/fr//elsewhere', '/elsewhere'],
  ['/identity', undefined],
  ['/es/about/', undefined],
])('%s leads to %s', (address, target) => expect(redirectFor(address)).toBe(target));
