#!/usr/bin/env node
// The installed package's command. Settings come from the environment.
const USAGE = `Usage: faceaura                  serve the product
       faceaura admin <command>  grant roles, and issue publishing tokens
docs/operating.md, in this package, lists the settings.`;

const [command] = process.argv.slice(2);

if (command === undefined) {
  await import(new URL('../../../dist/api/main.js', import.meta.url).href);
} else if (command === 'admin') {
  process.argv.splice(2, 1);
  await import(new URL('../../../dist/api/admin.js', import.meta.url).href);
} else if (['--help', '-h', 'help'].includes(command)) {
  console.log(USAGE);
} else {
  console.error(`There is no command "${command}".\n${USAGE}`);
  process.exitCode = 1;
}
