export type { CameraProblem } from './camera/camera-problem';
export { useCameraStream } from './camera/use-camera-stream';
export { PhotoStrip } from './photo-strip';
export { useRefusalText } from './refusal-text';
export { RemoveButton } from './remove-button';
export { ScanGate } from './scan-gate';
export { MirrorSlot, ScanGateSlot, SlotsContext, UploaderSlot, type Slots } from './slots';
export type { HostProps, MirrorProps, ScanGateProps, UploaderProps } from './types';
export { Uploader, type HostedUploaderProps } from './uploader';
