import { startServer } from '@faceaura/test-support';
import { Command } from 'commander';
import { format } from 'prettier';
import type { Measure } from './measure';
import { api } from './measures/api';
import { camera } from './measures/camera';
import { mirror } from './measures/mirror';
import { endurance } from './measures/endurance';
import { firstVisit } from './measures/first-visit';
import { largePhoto } from './measures/large-photo';
import { lighthouseScores } from './measures/lighthouse';
import { mainThread } from './measures/main-thread';
import { modestPhone } from './measures/modest-phone';
import { sizes } from './measures/sizes';
import { warm } from './measures/warm';
import { startPeerServer } from './peer-server';
import { publish } from './publish';
import { section } from './table';

const MEASURES = [
  warm,
  firstVisit,
  modestPhone,
  mainThread,
  largePhoto,
  endurance,
  camera,
  mirror,
  lighthouseScores,
  api,
  sizes,
];
const IDS = MEASURES.map(({ id }) => id);

function choose(only: string | undefined): Measure[] {
  const ids = only?.split(',').map((id) => id.trim()) ?? IDS;
  const unknown = ids.find((id) => !IDS.includes(id));
  if (unknown !== undefined) throw new Error(`There is no measure "${unknown}". The measures are: ${IDS.join(', ')}.`);
  return MEASURES.filter(({ id }) => ids.includes(id));
}

async function bench({ only, write }: { only?: string; write?: boolean }): Promise<void> {
  const chosen = choose(only);
  const [product, peers] = await Promise.all([startServer({ GUEST_DAILY_SCANS: '1000' }), startPeerServer()]);
  const sections = new Map<Measure, string>();
  try {
    for (const measure of chosen) {
      console.error(`Measuring ${measure.id}…`);
      const text = section(measure, await measure.run({ product: product.url, peers: peers.url }));
      console.log(await format(text, { parser: 'markdown' }));
      sections.set(measure, text);
    }
  } finally {
    await Promise.all([product.stop(), peers.stop()]);
    if (write) await publish(MEASURES, sections);
  }
}

await new Command('npm run bench --')
  .description('Measures speed and size beside the peers. A missed target is printed, and fails nothing.')
  .option('--only <ids>', `these measures, separated by commas: ${IDS.join(', ')}`)
  .option('--write', 'put the figures into docs/performance.md')
  .action(bench)
  .parseAsync()
  .catch((error: Error) => {
    console.error(error.message);
    process.exitCode = 1;
  });
