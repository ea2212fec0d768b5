import { CONTRACT_VERSION, EXPOSED_MODULE, type Release, type SINGLETONS } from '@faceaura/api-schema';
import * as toolKit from '@faceaura/tool-kit';
import * as toolSdk from '@faceaura/tool-sdk';
import { createInstance, type ModuleFederationRuntimePlugin } from '@module-federation/enhanced/runtime';
import provideRuntimeToRemotes from '@module-federation/inject-external-runtime-core-plugin';
import * as react from 'react';
import * as jsxRuntime from 'react/jsx-runtime';
import { fileUrl } from './release-files';

/** The runtime's own 20 s is too long to look at a spinner. */
const ENTRY_TIMEOUT_MS = 10_000;

const singletons: Record<(typeof SINGLETONS)[number], { version: string; module: object }> = {
  react: { version: react.version, module: react },
  'react/jsx-runtime': { version: react.version, module: jsxRuntime },
  '@faceaura/tool-sdk': { version: CONTRACT_VERSION, module: toolSdk },
  '@faceaura/tool-kit': { version: CONTRACT_VERSION, module: toolKit },
};

const hashes = new Map<string, string>();

function integrityOf(url: string): string {
  const hash = hashes.get(url);
  if (!hash) throw new Error(`The registry has no integrity hash for ${url}`);
  return hash;
}

// Remotes call this for their stylesheets; their script chunks carry hashes from the build.
Object.assign(globalThis, { __faceauraIntegrity: integrityOf });

const checkEntryIntegrity: ModuleFederationRuntimePlugin = {
  name: 'check-entry-integrity',
  createScript({ url }) {
    const script = document.createElement('script');
    script.crossOrigin = 'anonymous';
    script.integrity = integrityOf(url);
    return { script, timeout: ENTRY_TIMEOUT_MS };
  },
};

const federation = createInstance({
  name: 'faceaura_host',
  remotes: [],
  // The default strategy loads every known remote to compare versions, so one dead remote would stop the rest.
  shareStrategy: 'loaded-first',
  shared: Object.fromEntries(
    Object.entries(singletons).map(([name, { version, module }]) => [
      name,
      { version, lib: () => module, shareConfig: { singleton: true, requiredVersion: false as const } },
    ]),
  ),
  plugins: [provideRuntimeToRemotes(), checkEntryIntegrity],
});

export function loadExposedModule(release: Release): Promise<{ default?: Partial<toolSdk.Tool> } | null> {
  for (const [file, hash] of Object.entries(release.integrity)) hashes.set(fileUrl(release, file), hash);
  const name = release.container;
  // Forcing drops what the runtime remembers of an earlier, failed attempt.
  const force = federation.options.remotes.some((remote) => remote.name === name);
  federation.registerRemotes([{ name, entry: new URL(release.entry, location.href).href }], { force });
  return federation.loadRemote(`${name}/${EXPOSED_MODULE}`);
}
