import type { FastifyRequest } from 'fastify';
import type { App } from '../http/create-app';
import { HttpError } from '../http/http-error';
import type { AuthService, User } from './auth-service';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** Checks the bearer token before the body is read. `optional` lets a request without one through. */
    user?: 'required' | 'optional';
  }
  interface FastifyRequest {
    /** Set on routes with `config.user`, and under /api/admin/. */
    user?: User;
  }
}

const ADMIN_ROUTE = /^\/api\/admin(\/|$)/;
const BEARER_TOKEN = /^Bearer +([\w.-]+)$/i;

export function requireUser({ user }: FastifyRequest): User {
  if (!user) throw new HttpError(401, 'No valid session found');
  return user;
}

/** Enforces each route's `config.user`, and the admin role on every route under /api/admin/. */
export function guardRoutes(app: App, auth: AuthService): void {
  app.decorateRequest('user');

  // After the rate limit, and by the matched route, which no spelling of the address can change.
  app.addHook('preParsing', async (request) => {
    const { url = '', config } = request.routeOptions;
    const { authorization } = request.headers;
    const isForAdmins = ADMIN_ROUTE.test(url);
    const isChecked = isForAdmins || config.user === 'required' || (config.user === 'optional' && authorization);
    if (!isChecked) return;

    const token = BEARER_TOKEN.exec(authorization ?? '')?.[1];
    request.user = token ? await auth.userOf(token) : undefined;
    if (!requireUser(request).isAdmin && isForAdmins) throw new HttpError(403, 'This needs the admin role.');
  });

  // Others cannot tell which admin routes exist.
  for (const url of ['/api/admin', '/api/admin/*']) {
    app.all(url, () => {
      throw new HttpError(404, 'Not found.');
    });
  }
}
