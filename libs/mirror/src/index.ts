export { Mirror } from './mirror';
export { MirrorDialog, type MirrorDialogProps } from './mirror-dialog';
export type { Outfit } from './outfit';
export type { Snapshot } from './reflect';
