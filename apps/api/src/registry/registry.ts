import type { CatalogueEntry, RegistryTool } from '@faceaura/api-schema';
import type { FastifyReply } from 'fastify';

/** Which release of each tool is served, and that release's files. */
export interface ToolRegistry {
  /** The enabled tools in menu order, as a browser in this bucket gets them; without one, the stable releases. */
  tools(bucket?: number): Promise<RegistryTool[]>;
  sendFile(reply: FastifyReply, file: { toolId: string; hash: string; path: string }): Promise<FastifyReply>;
}

export async function readCatalogue(registry: ToolRegistry): Promise<CatalogueEntry[]> {
  const tools = await registry.tools();
  return tools.map(({ id, icon, category, menuPosition, inMenu, title, description }) => ({
    id,
    icon,
    category,
    menuPosition,
    inMenu,
    title,
    description,
  }));
}
