import { launchChromium, type Browser } from '@faceaura/analyze';
import { LANGUAGES, textsFile, type Language } from '@faceaura/api-schema';
import { BUDGET_BYTES, IS_PLATFORM_CHECKOUT, openingBytes, readJson, WORKSPACE } from '@faceaura/build';
import type { Options } from '@faceaura/tool-sdk';
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { withBuild, type Build } from '../build-release';
import { existingToolFolder, toolFolder } from '../locate';
import { checkInBrowser } from './check-in-browser';
import { checkManifest } from './check-manifest';
import { checkReports } from './check-reports';
import { checkSize } from './check-size';
import { checkStyles } from './check-styles';
import { checkTexts, flatten, type FlatTexts } from './check-texts';
import type { Fault } from './fault';
import { importTool } from './import-tool';
import { PLATFORM_KEYS } from './platform-texts';

function sampleOptions(toolRoot: string): Options {
  const file = join(toolRoot, 'sample-options.json');
  return existsSync(file) ? (readJson(file) as Options) : {};
}

function builtTexts(folder: string): FlatTexts {
  const read = (language: Language): object => readJson(join(folder, textsFile(language))) as object;
  return Object.fromEntries(LANGUAGES.map((language) => [language, new Map(flatten(read(language)))])) as FlatTexts;
}

function didNotLoad({ message }: Error): Fault[] {
  return [
    { problem: `src/index.ts threw as it loaded: ${message}`, mend: 'Do nothing on import but define the tool.' },
  ];
}

/** The faults of a tool's source and its build, by what was checked. A hosted release may come without its source. */
export async function findFaults(browser: Browser, toolId: string, build: Build): Promise<Record<string, Fault[]>> {
  const { release, folder } = build;
  const toolRoot = toolFolder(toolId);
  const texts = builtTexts(folder);
  const options = sampleOptions(toolRoot);
  const { code, texts: textBytes } = openingBytes(folder);
  const stylesheets = Object.keys(release.integrity).filter((file) => file.endsWith('.css'));
  const { faults, prepared } = await checkInBrowser(browser, build, options);
  const reports = async (): Promise<Fault[]> => {
    const tool = await importTool(toolRoot);
    const analyze = tool?.analyze;
    return checkReports(
      analyze ? { ...tool, analyze: (input) => analyze({ ...input, prepared: input.scan && prepared }) } : tool,
      {
        needs: release.manifest.needs,
        options,
        listed: release.manifest.options,
        hasText: (key) => texts.en.has(key) || PLATFORM_KEYS.has(key),
      },
    );
  };
  return {
    'manifest and contract range': checkManifest(release.manifest, toolId),
    translations: checkTexts(texts),
    [`size: ${code + textBytes} of ${BUDGET_BYTES} bytes`]: checkSize(folder),
    styles: stylesheets.flatMap((file) => checkStyles(readFileSync(join(folder, file), 'utf8'))),
    'in the browser': faults,
    ...(existsSync(toolRoot) && { reports: await reports().catch(didNotLoad) }),
  };
}

export function print(subject: string, faults: Fault[]): void {
  console.log(`${faults.length === 0 ? 'ok  ' : 'FAIL'} ${subject}`);
  for (const { problem, mend } of faults) console.log(`     ${problem}\n       → ${mend}`);
  if (faults.length > 0) process.exitCode = 1;
}

/** Prints a line for each check, and says whether all have passed. */
export async function checkBuild(toolId: string, build: Build): Promise<boolean> {
  if (IS_PLATFORM_CHECKOUT) {
    execFileSync(process.execPath, [join(WORKSPACE, 'tools/bootstrap/prepare.js'), 'chromium', 'lab'], {
      stdio: 'inherit',
    });
  }
  const browser = await launchChromium();
  const found = await findFaults(browser, toolId, build).finally(() => browser.close());
  for (const [subject, faults] of Object.entries(found)) print(subject, faults);
  return Object.values(found).flat().length === 0;
}

export async function check(toolId: string): Promise<void> {
  await withBuild(existingToolFolder(toolId), undefined, (build) => checkBuild(toolId, build));
}
