export * from './beard';
export * from './check-face';
export * from './cover';
export * from './eyes';
export * from './face-limits';
export * from './face-quality';
export * from './outline';
export { colourAt, lumaAt, lumaOf, toPatch, typicalColour, type Colour } from '../patch-pixels';
