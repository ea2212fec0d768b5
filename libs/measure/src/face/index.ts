export * from './brush';
export * from './face-drawing';
export * from './face-edge';
export * from './face-frame';
export * from './hairline';
export { headPose, type HeadPose } from './head-pose';
export * from './landmarks';
export * from './hairline-guide';
export * from './viewfinder';
