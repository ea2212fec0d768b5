/** What a tool was doing when it threw. */
export const CRASH_STAGES = ['load', 'draw', 'check', 'prepare', 'analyze'] as const;

/** A tool may give an error any name, a measurement included, so every other name is sent as `Error`. */
export const ERROR_TYPES = [
  'Error',
  'TypeError',
  'RangeError',
  'ReferenceError',
  'SyntaxError',
  'URIError',
  'RuntimeError',
  'CompileError',
  'LinkError',
  'MalformedReport',
] as const;

export const MOST_FRAMES = 5;
