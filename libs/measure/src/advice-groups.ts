/** Fits tool-sdk's AdviceGroup. */
export interface TextAdviceGroup {
  id: string;
  items: { title: string; reason: string }[];
}

/** Advice without drawings, from each group's ideas: `idea.<id>.title` and `.reason`. */
export function adviceGroups(groups: Record<string, readonly string[]>): TextAdviceGroup[] {
  return Object.entries(groups).map(([id, ideas]) => ({
    id,
    items: ideas.map((idea) => ({ title: `idea.${idea}.title`, reason: `idea.${idea}.reason` })),
  }));
}
