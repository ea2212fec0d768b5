export * from './accounts';
export * from './photos';
export * from './postgres';
export * from './server';
