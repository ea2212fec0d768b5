// Runs before the product's own scripts, and notes the moments of each scan.
import type { Moments } from './protocol';

const ANSWERS = ['report', 'consultation'];
const ENDINGS = [...ANSWERS, 'refusal', 'scan-fault', 'tool-error'].map((id) => `[data-testid="${id}"]`).join();

let observer: MutationObserver | undefined;

function watchScan(started: number): Promise<Moments> {
  const earlierEnding = document.querySelector(ENDINGS);
  const progress: number[] = [];
  let progressShown: string | undefined;

  return new Promise((resolve, reject) => {
    observer?.disconnect();
    observer = new MutationObserver(() => {
      const bar = document.querySelector('[role="progressbar"]')?.outerHTML;
      if (bar !== progressShown) progress.push(performance.now());
      progressShown = bar;

      const ending = document.querySelector<HTMLElement>(ENDINGS);
      if (!ending || ending === earlierEnding) return;
      observer?.disconnect();
      if (!ANSWERS.includes(ending.dataset.testid ?? '')) return reject(new Error(ending.innerText));
      // A task queued from an animation frame runs once that frame has been painted.
      requestAnimationFrame(() =>
        setTimeout(() => resolve({ started, answered: performance.mark('painted').startTime, progress })),
      );
    });
    observer.observe(document.body, { subtree: true, childList: true, attributes: true });
  });
}

for (const type of ['change', 'click']) {
  addEventListener(type, () => (window.latestScan = watchScan(performance.now())), { capture: true });
}
