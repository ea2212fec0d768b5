export * from './close-up';
export * from './gauge';
export * from './point-correction';
export * from './smile';
