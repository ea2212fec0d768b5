// Skia's canvas under a browser's names, so that the mirror's painter runs in Node. Import it for its effect.
import { Canvas, Path2D } from '@napi-rs/canvas';

Object.assign(globalThis, { OffscreenCanvas: Canvas, Path2D });
