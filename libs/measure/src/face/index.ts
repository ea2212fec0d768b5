export * from './face-frame';
export { headPose, type HeadPose } from './head-pose';
export * from './landmarks';
