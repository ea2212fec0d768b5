import { createHash } from 'node:crypto';

/** `integrity` is a Subresource Integrity hash, such as `sha256-…`. */
export function matchesIntegrity(bytes: Buffer, integrity: string): boolean {
  const [algorithm, digest] = integrity.split('-');
  return createHash(algorithm).update(bytes).digest('base64') === digest;
}
