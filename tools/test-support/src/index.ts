export * from './accounts';
export * from './photos';
export * from './postgres';
export * from './reshape';
export * from './server';
