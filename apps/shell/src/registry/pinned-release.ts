import { PIN_PARAMETER, type Release } from '@faceaura/api-schema';
import { toolPath } from '../catalogue/tools';
import { splitLanguage } from '../i18n/paths';
import { readPins, refusePin, setPin } from './pins';

const TIMEOUT_MS = 10_000;
/** Only a version can reach the request's path, so a link can never name code outside the registry. */
const VERSION = /^\d+\.\d+\.\d+[\w.-]*$/;

function linkedVersion(toolId: string): string | null {
  const isOnItsPage = splitLanguage(location.pathname).path === toolPath({ id: toolId });
  return isOnItsPage ? new URLSearchParams(location.search).get(PIN_PARAMETER) : null;
}

async function fetchRelease(toolId: string, version: string): Promise<Release | undefined> {
  if (!VERSION.test(version)) return undefined;
  const response = await fetch(`/api/registry/${toolId}/${version}`, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (response.status === 400 || response.status === 404) return undefined;
  if (!response.ok) throw new Error(`The registry answered ${response.status}.`);
  return response.json();
}

/** The release that the page's link names, or that an earlier link pinned in this browser. */
export async function pinnedRelease(toolId: string): Promise<Release | undefined> {
  const pins = readPins();
  const version = linkedVersion(toolId) ?? (Object.hasOwn(pins, toolId) ? pins[toolId] : undefined);
  if (version === undefined) return undefined;

  const release = await fetchRelease(toolId, version);
  if (release) setPin(toolId, release.version);
  else refusePin(toolId);
  return release;
}
