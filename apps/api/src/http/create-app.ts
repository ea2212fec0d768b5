import compress from '@fastify/compress';
import helmet from '@fastify/helmet';
import rateLimit from '@fastify/rate-limit';
import fastify, {
  type FastifyBaseLogger,
  type FastifyError,
  type FastifyInstance,
  type FastifyReply,
  type FastifyRequest,
  type RawReplyDefaultExpression,
  type RawRequestDefaultExpression,
  type RawServerDefault,
} from 'fastify';
import {
  hasZodFastifySchemaValidationErrors,
  serializerCompiler,
  validatorCompiler,
  type ZodTypeProvider,
} from 'fastify-type-provider-zod';
import { WRITE_FAULTS } from '../database/full-disk';
import type { Settings } from '../settings/settings';
import { NO_STORE } from './cache-control';
import { HttpError } from './http-error';
import { securityHeaders } from './security-headers';
import { keepTextStorable } from './storable-text';

/** Ample for every JSON call. A route that takes more sets its own `bodyLimit`. */
const BODY_LIMIT_BYTES = 16 * 1024;
const REQUEST_TIMEOUT_MS = 60_000;
/** Per visitor's address and process, unless a route sets `config.rateLimit`. An office or a mobile network shares one. */
const REQUESTS_PER_MINUTE = 3000;

/** Fastify, with routes typed from their zod schemas. */
export type App = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodTypeProvider
>;

function describe(error: FastifyError): string {
  if (!hasZodFastifySchemaValidationErrors(error)) return error.message;
  return error.validation
    .map(({ instancePath, message }) => `${instancePath.slice(1) || error.validationContext}: ${message}`)
    .join('; ');
}

function sendError(thrown: FastifyError, request: FastifyRequest, reply: FastifyReply): void {
  const writeFault = WRITE_FAULTS[thrown.code];
  const error = writeFault ? (new HttpError(503, writeFault, { cause: thrown }) as FastifyError) : thrown;
  const status = error.statusCode ?? 500;
  if (status >= 500) request.log.error({ err: error }, 'request failed');
  const mayShow = status < 500 || error instanceof HttpError;
  reply
    .status(status)
    .header('cache-control', NO_STORE)
    .type('application/json')
    .send({ message: mayShow ? describe(error) : 'Something went wrong on the server.' });
}

/** The server without its features: headers, compression, schemas, limits, errors and logs. */
export async function createApp(settings: Settings, logger: FastifyBaseLogger): Promise<App> {
  const { trustProxy } = settings;
  const app = fastify({
    loggerInstance: logger,
    bodyLimit: BODY_LIMIT_BYTES,
    requestTimeout: REQUEST_TIMEOUT_MS,
    trustProxy: Array.isArray(trustProxy) ? trustProxy : (_address, hop) => hop < trustProxy,
    routerOptions: { ignoreTrailingSlash: true },
    // A request that arrives on an open connection while the server closes is answered like any other.
    return503OnClosing: false,
    frameworkErrors: sendError,
  }).withTypeProvider<ZodTypeProvider>();

  app.setValidatorCompiler(validatorCompiler);
  app.setSerializerCompiler(serializerCompiler);
  app.setErrorHandler(sendError);
  app.setNotFoundHandler((request, reply) => {
    sendError(new HttpError(404, 'Not found.') as FastifyError, request, reply);
  });
  app.addHook('onRequest', async (_request, reply) => {
    reply.header('cache-control', NO_STORE);
  });
  app.addHook('preHandler', keepTextStorable);

  await app.register(helmet, securityHeaders(settings));
  await app.register(rateLimit, {
    max: REQUESTS_PER_MINUTE,
    timeWindow: '1 minute',
    errorResponseBuilder: (_request, { after }) => new HttpError(429, `Too many requests. Try again in ${after}.`),
  });
  await app.register(compress, { encodings: ['br', 'gzip'], globalDecompression: false });
  return app;
}
