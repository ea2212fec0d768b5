type Load<T> = (isRetry: boolean) => Promise<T>;

/** A cache of loads that remembers a success and forgets a failure, so that asking again really tries again. */
export function loadOnce<T>(): (key: string, load: Load<T>) => Promise<T> {
  const loads = new Map<string, Promise<T>>();
  const failed = new Set<string>();
  return (key, load) => {
    const loading =
      loads.get(key) ??
      load(failed.has(key)).catch((error: unknown) => {
        loads.delete(key);
        failed.add(key);
        throw error;
      });
    loads.set(key, loading);
    return loading;
  };
}
