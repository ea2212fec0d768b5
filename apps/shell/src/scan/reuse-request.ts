let request: { toolId: string; photoId: string } | undefined;

/**
 * Asks that the tool about to open starts on one of today's photos. It is held in memory and not in the history,
 * so that neither a reload nor Back can spend a scan.
 */
export function requestReuse(toolId: string, photoId: string): void {
  request = { toolId, photoId };
}

/** The photo that this tool was asked to start on. Asking uses the request up. */
export function takeReuseRequest(toolId: string): string | undefined {
  const photoId = request?.toolId === toolId ? request.photoId : undefined;
  request = undefined;
  return photoId;
}
