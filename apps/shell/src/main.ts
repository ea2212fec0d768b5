import { nextTask } from '@faceaura/scan-flow';
import { chosenHome } from './shared/i18n/preference';
import { warmFormats } from './shared/i18n/warm-formats';
import './app/layout/fonts.css';
import './styles.css';

/** All of this is one file. It is run in steps, between which the browser can paint and answer a touch. */
async function main(): Promise<void> {
  await nextTask();
  await import(/* webpackMode: "eager" */ 'react-dom/client');
  await nextTask();
  const { start } = await import(/* webpackMode: "eager" */ './app/start');
  await nextTask();
  await start();
}

const home = chosenHome();
if (home) location.replace(home);
else {
  warmFormats();
  void main();
}
