import { nextTask } from './next-task';
import type { FlowTool } from './types';

/**
 * Runs a job's tools, and gives what they made in the tools' order. Those with a slow step take turns in their workers
 * while others take theirs on this thread. Those that follow others come last.
 */
export async function takeTurns<Made>(
  tools: readonly FlowTool[],
  make: (tool: FlowTool) => Promise<Made>,
): Promise<Made[]> {
  const made: Made[] = [];
  async function inTurn(queue: FlowTool[]): Promise<void> {
    for (const tool of queue) {
      // Between two tools the page can paint, and a worker's answer can arrive.
      if (tools.length > 1 && !tool.step) await nextTask();
      made[tools.indexOf(tool)] = await make(tool);
    }
  }
  const first = tools.filter(({ followsOthers }) => !followsOthers);
  await Promise.all([inTurn(first.filter(({ step }) => step)), inTurn(first.filter(({ step }) => !step))]);
  await inTurn(tools.filter(({ followsOthers }) => followsOthers));
  return made;
}
