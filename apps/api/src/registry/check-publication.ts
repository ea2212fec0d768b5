import {
  CONTRACT_VERSION,
  ENTRY_FILE,
  LANGUAGES,
  MAX_MAPS_BYTES,
  MAX_RELEASE_BYTES,
  textsFile,
  type BuiltRelease,
  type Publication,
} from '@faceaura/api-schema';
import semver from 'semver';
import { contentTypeOf, SERVED_EXTENSIONS } from '../files/content-types';
import { HttpError } from '../http/http-error';
import { matchesIntegrity } from './integrity';

/** A release on its way into the registry: with its files, or with the folder where it is hosted. */
export interface NewRelease {
  built: BuiltRelease;
  files: Map<string, Buffer>;
  url?: string;
  /** The JSON of its source maps. */
  maps?: string;
}

function refuse(reason: string): never {
  throw new HttpError(422, reason);
}

export function fitsContract({ manifest }: BuiltRelease, contract: string = CONTRACT_VERSION): boolean {
  return semver.satisfies(contract, manifest.contract);
}

function checkDescription(built: BuiltRelease, toolId: string): void {
  const { manifest, container, integrity } = built;
  if (manifest.id !== toolId) refuse(`This is a release of ${manifest.id}, and was published as ${toolId}.`);
  if (!fitsContract(built)) {
    refuse(`The release needs contract ${manifest.contract}, and this shell implements ${CONTRACT_VERSION}.`);
  }
  if (!new RegExp(`^faceaura_${toolId.replaceAll('-', '_')}_[0-9a-f]+$`).test(container)) {
    refuse(`The container name ${container} is not one of ${toolId}'s. Build with defineRemote().`);
  }
  const missing = [ENTRY_FILE, ...LANGUAGES.map(textsFile)].find((file) => !Object.hasOwn(integrity, file));
  if (missing) refuse(`The release lacks ${missing}.`);
}

function decodeFiles({ integrity }: BuiltRelease, encoded: Record<string, string>): Map<string, Buffer> {
  const files = new Map(Object.entries(encoded).map(([path, base64]) => [path, Buffer.from(base64, 'base64')]));
  const size = [...files.values()].reduce((total, bytes) => total + bytes.length, 0);
  if (size > MAX_RELEASE_BYTES) {
    throw new HttpError(413, `The release has ${size} bytes, and the limit is ${MAX_RELEASE_BYTES}.`);
  }
  const unlisted = [...files.keys()].find((path) => !Object.hasOwn(integrity, path));
  if (unlisted) refuse(`${unlisted} has no integrity hash in the release.`);

  for (const [path, hash] of Object.entries(integrity)) {
    const bytes = files.get(path) ?? refuse(`${path} is listed in the release, and was not sent.`);
    if (!contentTypeOf(path)) refuse(`${path} cannot be served. A release may hold: ${SERVED_EXTENSIONS.join(', ')}.`);
    if (!matchesIntegrity(bytes, hash)) refuse(`${path} does not match its hash.`);
  }
  return files;
}

function hostedFolder(url: string, allowedOrigins: readonly string[]): string {
  const { origin, pathname } = new URL(url);
  if (!allowedOrigins.includes(origin)) refuse(`${origin} is not in this server's REMOTE_ORIGINS.`);
  return origin + pathname.replace(/\/?$/, '/');
}

/** Throws the reason why a browser could not, or may not, load what was published. */
export function checkPublication(
  toolId: string,
  { release: built, files = {}, url, maps: sourceMaps }: Publication,
  allowedOrigins: readonly string[],
): NewRelease {
  checkDescription(built, toolId);
  const maps = sourceMaps && JSON.stringify(sourceMaps);
  if (maps && maps.length > MAX_MAPS_BYTES) {
    throw new HttpError(413, `The source maps have ${maps.length} bytes, and the limit is ${MAX_MAPS_BYTES}.`);
  }
  return url
    ? { built, maps, files: new Map(), url: hostedFolder(url, allowedOrigins) }
    : { built, maps, files: decodeFiles(built, files) };
}
