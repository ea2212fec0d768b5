/** Gives the camera's present picture, at the video's size, to be drawn at once. */
export type FrameReader = () => Promise<CanvasImageSource>;

/** A copy ignores how a frame is to be turned, flipped or stretched, and only newer browsers tell the first two. */
function isShownAsStored(frame: VideoFrame & { rotation?: number; flip?: boolean }): boolean {
  const { rotation, flip, visibleRect, displayWidth, displayHeight } = frame;
  return rotation === 0 && !flip && visibleRect?.width === displayWidth && visibleRect.height === displayHeight;
}

/** Chromium keeps the pixels of each video frame that is drawn off the GPU: 50 MB a second. It keeps none that are copied. */
export function createFrameReader(video: HTMLVideoElement): FrameReader {
  const sheet = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  let pixels = new ImageData(1, 1);

  return async () => {
    if (!sheet || typeof VideoFrame === 'undefined' || video.readyState < video.HAVE_CURRENT_DATA) return video;
    const frame = new VideoFrame(video);
    try {
      if (!isShownAsStored(frame)) return video;
      const { displayWidth: width, displayHeight: height } = frame;
      // A phone that is turned changes the size.
      if (pixels.width !== width || pixels.height !== height) {
        pixels = new ImageData(width, height);
        Object.assign(sheet.canvas, { width, height });
      }
      const planes = await frame.copyTo(pixels.data, { format: 'RGBA' });
      // Some browsers ignore the format that is asked for, and give the camera's own planes.
      if (planes.length > 1) return video;
      sheet.putImageData(pixels, 0, 0);
      return sheet.canvas;
    } finally {
      frame.close();
    }
  };
}
