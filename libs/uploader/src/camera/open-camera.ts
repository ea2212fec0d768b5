import type { CameraProblem } from './camera-problem';

export interface OpenCamera {
  stream: MediaStream;
  /** People expect a mirror, unless the camera points away from them. */
  isMirrored: boolean;
  /** The other cameras' ids, in the order to try them, and then this one's. Empty if it is the only one. */
  successors: string[];
}

/** 4:3 uses the whole of a phone's sensor. A browser gives the nearest that the camera has. */
const SIZE = { width: { ideal: 1440 }, height: { ideal: 1080 } };

const PROBLEMS: Partial<Record<string, CameraProblem>> = {
  NotAllowedError: 'denied',
  SecurityError: 'denied',
  NotFoundError: 'missing',
  OverconstrainedError: 'missing',
  NotReadableError: 'busy',
  AbortError: 'busy',
};

function stopStream(stream: MediaStream): void {
  for (const track of stream.getTracks()) track.stop();
}

/** A phone lists several lenses on its back, so one that faces the other way comes first. */
async function successorsOf({ deviceId, facingMode }: MediaTrackSettings): Promise<string[]> {
  const devices = await navigator.mediaDevices.enumerateDevices().catch(() => []);
  const cameras = devices.filter(({ kind }) => kind === 'videoinput');
  if (cameras.length < 2) return [];
  const after = cameras.findIndex((camera) => camera.deviceId === deviceId) + 1;
  const opposite = facingMode === 'user' ? 'environment' : facingMode && 'user';
  const facesAway = (camera: Partial<InputDeviceInfo>): number =>
    Number(camera.getCapabilities?.().facingMode?.some((mode) => mode === opposite) ?? false);
  return [...cameras.slice(after), ...cameras.slice(0, after)]
    .toSorted((a, b) => facesAway(b) - facesAway(a))
    .map((camera) => camera.deviceId);
}

/** Opens the first of these cameras that works, or with none named, the one that faces the visitor. */
export async function openCamera(
  deviceIds: readonly string[],
  signal: AbortSignal,
): Promise<OpenCamera | CameraProblem> {
  if (!navigator.mediaDevices?.getUserMedia) return isSecureContext ? 'unsupported' : 'insecure';

  let problem: CameraProblem = 'missing';
  for (const choice of [...deviceIds.map((exact) => ({ deviceId: { exact } })), { facingMode: 'user' }]) {
    try {
      const stream = await navigator.mediaDevices.getUserMedia({ video: { ...SIZE, ...choice } });
      // The visitor may have gone on while the browser was still asking.
      if (signal.aborted) stopStream(stream);
      signal.addEventListener('abort', () => stopStream(stream));
      const settings = stream.getVideoTracks()[0].getSettings();
      return { stream, isMirrored: settings.facingMode !== 'environment', successors: await successorsOf(settings) };
    } catch (error) {
      problem = PROBLEMS[(error as Error).name] ?? 'unsupported';
      if (problem === 'denied' || signal.aborted) break;
    }
  }
  return problem;
}
