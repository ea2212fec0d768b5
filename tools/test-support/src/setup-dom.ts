import '@testing-library/jest-dom/jest-globals';
import { TextDecoder, TextEncoder } from 'node:util';

// jsdom lacks these, and the router needs them at import.
Object.assign(globalThis, { TextDecoder, TextEncoder });
