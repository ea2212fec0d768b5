import type { FastifyHelmetOptions } from '@fastify/helmet';
import type { Settings } from '../settings/settings';

const GOOGLE_AVATARS = 'https://lh3.googleusercontent.com';

/** A worker takes its policy from its own response, so these go on every answer and not on pages alone. */
export function securityHeaders({ remoteOrigins, backend, siteUrl }: Settings): FastifyHelmetOptions {
  const code = ["'self'", ...remoteOrigins];
  return {
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        scriptSrc: [...code, "'wasm-unsafe-eval'"],
        styleSrc: [...code, "'unsafe-inline'"],
        imgSrc: [...code, 'blob:', 'data:', GOOGLE_AVATARS],
        fontSrc: code,
        connectSrc: backend.mode === 'production' ? [...code, backend.supabaseUrl] : code,
        // A tool's `prepare` runs from the bytes whose hash the page has checked. Such a worker inherits this policy.
        workerSrc: ["'self'", 'blob:'],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
      },
    },
    strictTransportSecurity: siteUrl.startsWith('https:') && { includeSubDomains: false },
    xFrameOptions: { action: 'deny' },
  };
}
