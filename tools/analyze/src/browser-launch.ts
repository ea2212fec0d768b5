import { chromium, type Browser, type LaunchOptions } from '@playwright/test';
import { findChromium } from '../../bootstrap/chromium.js';

/** How tests and command-line tools start Chromium. Without a GPU, MediaPipe needs software WebGL. */
export function launchOptions(): LaunchOptions & { args: string[] } {
  return { executablePath: findChromium(), args: ['--disable-quic', '--enable-unsafe-swiftshader'] };
}

export function launchChromium(): Promise<Browser> {
  return chromium.launch(launchOptions()).catch((cause: unknown) => {
    throw new Error(`Chromium did not start. Install it or Chrome, or name one in CHROMIUM_PATH.\n${cause}`, { cause });
  });
}
