import type { Release } from '@faceaura/api-schema';
import { analysisSchema, type Analysis, type Options, type Report, type Scan } from '@faceaura/contract';
import { isRefusal, type Refusal, type Tool } from '@faceaura/tool-sdk';

export interface ToolRun {
  scan?: Scan;
  options: Options;
  /** What the tool's `prepare` gave. */
  prepared?: unknown;
  /** Turns the reasons for a retake into warnings. */
  force?: boolean;
}

/** It goes through JSON, so that what is shown is exactly what is stored and downloaded. */
function checkedCopy(analysis: Analysis): Analysis {
  const copy: Analysis = JSON.parse(JSON.stringify(analysis));
  const [issue] = analysisSchema.safeParse(copy).error?.issues ?? [];
  if (!issue) return copy;
  const error = new Error(`The tool’s report has an invalid "${issue.path.join('.')}".`);
  throw Object.assign(error, { name: 'MalformedReport' });
}

/**
 * Runs a tool's `check` and then its `analyze`, and stamps the result. Every host goes through here.
 * Throws if the tool does, and for a malformed report, naming the field.
 */
export function runTool(
  tool: Pick<Tool, 'analyze' | 'check'>,
  release: Pick<Release, 'id' | 'version'>,
  { scan, options, prepared, force = false }: ToolRun,
): Report | Refusal {
  const findings = (scan && tool.check?.(scan)) ?? [];
  const reasonToRefuse = findings.find(({ severity }) => severity === 'refuse');
  if (reasonToRefuse && !force) return { refusal: reasonToRefuse.code };

  const outcome = tool.analyze({ scan, options, prepared });
  if (isRefusal(outcome)) return outcome;

  const analysis = checkedCopy(outcome);
  return {
    schemaVersion: 1,
    tool: release.id,
    toolVersion: release.version,
    ...analysis,
    warnings: [...new Set([...findings.map(({ code }) => code), ...analysis.warnings])],
    offersRetake: findings.length > 0 || analysis.offersRetake === true,
  };
}
