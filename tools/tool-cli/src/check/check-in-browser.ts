import { inspectRelease, type Browser } from '@faceaura/analyze';
import type { Options } from '@faceaura/tool-sdk';
import type { Build } from '../build-release';
import { samplePhoto, sampleScan } from '../sample-scan';
import type { Fault } from './fault';

/** The faults of the built release in Chromium, and what its `prepare` made of the sample there. */
export async function checkInBrowser(
  browser: Browser,
  build: Build,
  options: Options,
): Promise<{ faults: Fault[]; prepared: unknown }> {
  const { needs } = build.release.manifest;
  const sample = needs.length > 0 ? { jpeg: samplePhoto(needs), scan: sampleScan(needs) } : undefined;
  const { strayRequests, errors, prepared } = await inspectRelease(browser, build, { sample, options });
  const faults = [
    ...strayRequests.map((request) => ({
      problem: `The tool made a request beyond its own files: ${request}`,
      mend: 'A tool sends nothing. Import each file that it needs with ?url, and fetch that address unchanged.',
    })),
    ...errors.map((error) => ({
      problem: `The built tool threw: ${error}`,
      mend: 'Run it with "dev", and read the browser’s console.',
    })),
  ];
  return { faults, prepared };
}
