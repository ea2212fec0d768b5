export { lightOn } from './light';
export { paintLooks, type Worn } from './paint-looks';
export { inView, viewOf } from './view';
