import type { LaunchOptions } from '@playwright/test';
import { findChromium } from '../../bootstrap/chromium.js';

/** How tests and command-line tools start Chromium. Without a GPU, MediaPipe needs software WebGL. */
export function launchOptions(): LaunchOptions & { args: string[] } {
  return { executablePath: findChromium(), args: ['--disable-quic', '--enable-unsafe-swiftshader'] };
}
