// Jest loads this in place of a stylesheet.
export {};
