import type { Release } from '@faceaura/api-schema';
import type { Scan } from '@faceaura/measure';
import { isRefusal, type Finding, type Options, type Refusal, type Report, type Tool } from '@faceaura/tool-sdk';

export interface ToolRun {
  scan?: Scan;
  options: Options;
  /** Turns the reasons for a retake into warnings. */
  force?: boolean;
  /** What the tool's `check` has said of this scan, if the host has asked already. */
  findings?: readonly Finding[];
}

export function checkScan(tool: Pick<Tool, 'check'>, scan: Scan | undefined): readonly Finding[] {
  return (scan && tool.check?.(scan)) ?? [];
}

/** Runs a tool's `check` and then its `analyze`, and stamps the result. Every host goes through here. */
export function runTool(
  tool: Pick<Tool, 'analyze' | 'check'>,
  release: Pick<Release, 'id' | 'version'>,
  { scan, options, force = false, findings = checkScan(tool, scan) }: ToolRun,
): Report | Refusal {
  const reasonToRefuse = findings.find(({ severity }) => severity === 'refuse');
  if (reasonToRefuse && !force) return { refusal: reasonToRefuse.code };

  const analysis = tool.analyze({ scan, options });
  if (isRefusal(analysis)) return analysis;

  return {
    schemaVersion: 1,
    tool: release.id,
    toolVersion: release.version,
    ...analysis,
    warnings: [...new Set([...findings.map(({ code }) => code), ...analysis.warnings])],
    offersRetake: findings.length > 0 || analysis.offersRetake === true,
  };
}
