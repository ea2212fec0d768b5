// The worker of `warm-formats.ts`. It is served as it stands.
new Intl.NumberFormat('en');
globalThis.close();
