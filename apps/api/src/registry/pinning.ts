import { PIN_PARAMETER, type CatalogueEntry } from '@faceaura/api-schema';
import { fitsContract } from './check-publication';
import { catalogueEntry, servedTools, type ToolState } from './served-tools';
import { withVersion, type StoredRelease } from './tool-store';

const TOOL_PAGE = /\/ai-tools\/([\w-]+)\/?$/;

/** Any published release may be pinned, promoted or not, so that QA can try it first. */
export function findPinnable(tools: readonly ToolState[], toolId: string, version: string): StoredRelease | undefined {
  const release = withVersion(tools.find(({ id }) => id === toolId)?.releases ?? [], version);
  return release && fitsContract(release.built) ? release : undefined;
}

/** The served tools. A pinning link to a tool that is not on the site gets that tool too, or it would have no page. */
export function catalogueFor(tools: readonly ToolState[], url: string): CatalogueEntry[] {
  const catalogue = servedTools(tools).map(catalogueEntry);
  const [path, query] = url.split('?');
  const toolId = TOOL_PAGE.exec(path)?.[1];
  const version = new URLSearchParams(query).get(PIN_PARAMETER);
  const pinned =
    toolId && version && !catalogue.some(({ id }) => id === toolId) && findPinnable(tools, toolId, version);
  return pinned ? [...catalogue, catalogueEntry(pinned.built.manifest)] : catalogue;
}
