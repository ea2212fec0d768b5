// Builds the projects in the given folders, without Nx and its cache.
import { compile, loadConfigs } from './compile';

try {
  for (const projectRoot of process.argv.slice(2)) {
    for (const config of await loadConfigs(projectRoot)) await compile(config);
  }
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
