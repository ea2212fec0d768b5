export * from './photos';
export * from './server';
