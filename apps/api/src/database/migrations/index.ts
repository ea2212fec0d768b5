import accounts from './001-accounts';
import quota from './002-quota';
import releases from './003-releases';
import reviews from './004-reviews';
import dailyTotals from './005-daily-totals';
import ratings from './006-ratings';
import releaseSafety from './007-release-safety';
import passwordGuard from './008-password-guard';
import crashesAndUpgrades from './009-crashes-and-upgrades';

/** Lists of SQL statements, run in the private schema. Add to the end, and never change one that has shipped. */
export const MIGRATIONS: Record<string, string[]> = {
  '001-accounts': accounts,
  '002-quota': quota,
  '003-releases': releases,
  '004-reviews': reviews,
  '005-daily-totals': dailyTotals,
  '006-ratings': ratings,
  '007-release-safety': releaseSafety,
  '008-password-guard': passwordGuard,
  '009-crashes-and-upgrades': crashesAndUpgrades,
};
