// A bare host for `tool check`: it loads one release as the shell does, runs it on a sample, and draws all of its parts.
import { DEFAULT_LANGUAGE, textsFile } from '@faceaura/api-schema';
import { loadTool, runTool, slowStepOf, translator } from '@faceaura/tool-host';
import { HostContext, isRefusal, type Host } from '@faceaura/tool-sdk';
import { SlotsContext, type Slots } from '@faceaura/uploader';
import { Suspense, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import type { InspectOrder } from './protocol';

const SLOTS: Slots = {
  uploader: ({ children }) => <>{children}</>,
  scanGate: ({ children }) => <>{children}</>,
  mirror: () => <></>,
};
const ignore = (): void => undefined;

/** React reports an error here as it does any that nobody catches, and the Node side listens for those. */
function draw(host: Host, part: ReactNode): void {
  const root = createRoot(document.body.appendChild(document.createElement('div')));
  flushSync(() =>
    root.render(
      <HostContext value={host}>
        <SlotsContext value={SLOTS}>
          <Suspense>{part}</Suspense>
        </SlotsContext>
      </HostContext>,
    ),
  );
}

window.inspect = async ({ release, sample, options }: InspectOrder) => {
  const tool = await loadTool(release);
  const texts = await (await fetch(new URL(textsFile(DEFAULT_LANGUAGE), release.entry))).json();
  const host: Host = {
    language: DEFAULT_LANGUAGE,
    t: translator(texts, DEFAULT_LANGUAGE),
    navigate: ignore,
    toast: ignore,
    allowance: {
      canScan: true,
      scansLeft: 1,
      dailyLimit: 1,
      isUnlimited: false,
      resetTime: new Date().toISOString(),
      userType: 'guest',
    },
    runScan: async () => ({ status: 'cancelled' }),
  };
  draw(host, <tool.Page />);

  const scan = sample?.scan;
  const blob = new Blob(sample ? [sample.jpeg] : [], { type: 'image/jpeg' });
  const photo = scan && { id: 'sample', blob, url: URL.createObjectURL(blob), width: scan.width, height: scan.height };
  const prepared = photo && (await slowStepOf(release)?.run({ photo, scan }, new AbortController().signal, ignore));
  const report = runTool(tool, release, { scan, options, prepared, force: true });
  if (isRefusal(report)) return prepared;
  for (const Panel of [tool.Lead, tool.Extras]) {
    if (Panel) draw(host, <Panel {...{ report, options, scan, photo, prepared }} revise={ignore} />);
  }
  return prepared;
};
