import type { Options } from '@faceaura/tool-sdk';

/** `36.5` is a number; `92,5` and `5'7"` stay text, for the tool to read. */
const PLAIN_NUMBER = /^-?\d+(\.\d+)?$/;

function toValue(text: string): string | number | boolean {
  if (/^(true|false)$/i.test(text)) return text.toLowerCase() === 'true';
  return PLAIN_NUMBER.test(text) ? Number(text) : text;
}

/** Turns `--set key=value` arguments into a tool's options. */
export function parseSettings(settings: readonly string[]): Options {
  return Object.fromEntries(
    settings.map((setting) => {
      const [, key, value] = /^\s*([^=]*[^=\s])\s*=(.*)$/s.exec(setting) ?? [];
      if (!key) throw new Error(`--set takes key=value, such as heightCm=170, and got "${setting}".`);
      return [key, toValue(value.trim())];
    }),
  );
}
