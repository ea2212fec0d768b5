import { stringify } from 'csv-stringify/sync';
import type { FastifyReply } from 'fastify';

export interface CsvTable {
  columns: string[];
  rows: object[];
}

/** Excel reads a file as UTF-8 only if it starts with a byte order mark, and runs a cell that starts with `=`. */
const FOR_EXCEL = { bom: true, escape_formulas: true, quoted_string: true, record_delimiter: 'windows' } as const;

export function sendCsv(reply: FastifyReply, name: string, { columns, rows }: CsvTable): FastifyReply {
  return reply
    .type('text/csv; charset=utf-8')
    .header('content-disposition', `attachment; filename="${name}.csv"`)
    .send(stringify(rows, { ...FOR_EXCEL, header: true, columns }));
}
