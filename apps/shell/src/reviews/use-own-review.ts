import { BROWSER_ID_HEADER, type Review } from '@faceaura/api-schema';
import { useMutation, useQuery, useQueryClient, type UseMutationResult } from '@tanstack/react-query';
import { fetchJson } from '../app/query-client';
import { authHeaders, useAccount } from '../auth/account';
import { ensureBrowserId, storedBrowserId } from './browser-id';
import { REVIEWS_PATH } from './ratings';

const OWN_PATH = `${REVIEWS_PATH}mine`;

async function authorHeaders(): Promise<Record<string, string>> {
  const browserId = storedBrowserId();
  return { ...(await authHeaders()), ...(browserId && { [BROWSER_ID_HEADER]: browserId }) };
}

async function fetchOwnReviews(): Promise<Review[]> {
  const headers = await authorHeaders();
  return Object.keys(headers).length > 0 ? fetchJson(OWN_PATH, { headers }) : [];
}

async function post(review: Review): Promise<unknown> {
  const headers = { ...(await authorHeaders()), 'content-type': 'application/json' };
  return fetchJson(REVIEWS_PATH, { method: 'POST', headers, body: JSON.stringify(review) });
}

export interface OwnReview {
  /** What the server has from this account or browser. */
  saved?: Review;
  /** Sends a review, or removes it when given `null`. */
  change: UseMutationResult<unknown, Error, Review | null>;
}

export function useOwnReview(toolId: string): OwnReview {
  const queryClient = useQueryClient();
  const { status, user } = useAccount();
  const queryKey = [OWN_PATH, user?.id];
  const { data } = useQuery({ queryKey, queryFn: fetchOwnReviews, enabled: status !== 'loading' });
  const change = useMutation({
    // Offline, a visitor should hear that it failed, not watch it wait.
    networkMode: 'always',
    async mutationFn(review: Review | null) {
      if (!review) return fetchJson(`${OWN_PATH}/${toolId}`, { method: 'DELETE', headers: await authorHeaders() });
      if (!user) ensureBrowserId();
      return post(review);
    },
    onSuccess(_answer, review) {
      void queryClient.cancelQueries({ queryKey });
      queryClient.setQueryData<Review[]>(queryKey, (own = []) =>
        own.filter(({ tool }) => tool !== toolId).concat(review ?? []),
      );
      void queryClient.invalidateQueries({ queryKey: [`${REVIEWS_PATH}?tool=${toolId}`] });
      void queryClient.prefetchQuery({ queryKey: [REVIEWS_PATH], staleTime: 0 });
    },
  });
  return { saved: data?.find(({ tool }) => tool === toolId), change };
}
