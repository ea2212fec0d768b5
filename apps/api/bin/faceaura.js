#!/usr/bin/env node
// The installed package's command. Settings come from the environment.
import { readFileSync } from 'node:fs';

const USAGE = `Usage: faceaura                  serve the product
       faceaura admin <command>  grant roles, and issue publishing tokens
       faceaura --version        print the version
docs/operating.md, in this package, lists the settings.`;

const [command] = process.argv.slice(2);

if (command === undefined) {
  await import(new URL('../../../dist/api/main.js', import.meta.url).href);
} else if (command === 'admin') {
  process.argv.splice(2, 1);
  await import(new URL('../../../dist/api/admin.js', import.meta.url).href);
} else if (['--version', '-v', '-V'].includes(command)) {
  console.log(JSON.parse(readFileSync(new URL('../../../package.json', import.meta.url), 'utf8')).version);
} else if (['--help', '-h', 'help'].includes(command)) {
  console.log(USAGE);
} else {
  console.error(`There is no command "${command}".\n${USAGE}`);
  process.exitCode = 1;
}
