// Apart from the rest of the database's code, which the account's screens need not load.
import { deleteDB } from 'idb';
import { create } from 'zustand';
import { erasePreferences, readPreferences, rememberAnswers } from '../../shared/preferences/preferences';
import { PREFERENCES } from '../../shared/preferences/questions';

export const PROFILE_DATABASE = 'faceaura-profile';

/** Counts the changes of the profile, in this tab or another. */
export const useProfileChanges = create(() => 0);

const countChange = (): void => useProfileChanges.setState((changes) => changes + 1);
const otherTabs = Object.assign(new BroadcastChannel(PROFILE_DATABASE), { onmessage: countChange });

export function announceChange(): void {
  countChange();
  otherTabs.postMessage(null);
}

/** Deletes the visitor's answers and the database itself, and so also any record that this version cannot read. */
export async function eraseProfile(): Promise<void> {
  const hadAnswers = Object.values(readPreferences().answers).some(Boolean);
  erasePreferences();
  // Today's results were made with the answers, and give up only those that are taken back.
  if (hadAnswers) rememberAnswers(Object.fromEntries(PREFERENCES.map((name) => [name, undefined])));
  // A deletion that another tab holds up goes ahead when that tab's task ends, and later reads queue behind it.
  await new Promise((done, fail) => deleteDB(PROFILE_DATABASE, { blocked: done }).then(done, fail));
  announceChange();
}
