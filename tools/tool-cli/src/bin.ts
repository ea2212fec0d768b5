#!/usr/bin/env node
// The packed command. A tool's webpack config is TypeScript, which Node 20 cannot load by itself.
import { register } from 'tsx/esm/api';

register();
await import(new URL('cli.js', import.meta.url).href);
