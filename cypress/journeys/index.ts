import type { Journey } from './driver';
import { NAVIGATION } from './navigation';
import { QUOTA } from './quota';
import { TOOLS } from './tools';

export const SUITES: Record<string, Journey[]> = { navigation: NAVIGATION, tools: TOOLS, quota: QUOTA };
