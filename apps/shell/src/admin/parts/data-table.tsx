import type { ReactElement, ReactNode } from 'react';

export interface TableRow {
  id: string;
  name: ReactNode;
  figures: string[];
  /** Draws a bar under the name, as long as this share of the largest row's. */
  size?: number;
}

export interface DataTableProps {
  label: string;
  /** The heading of the names, then those of the figures. */
  columns: string[];
  rows: TableRow[];
}

export function DataTable({ label, columns: [names, ...columns], rows }: DataTableProps): ReactElement {
  const largest = Math.max(1, ...rows.map(({ size = 0 }) => size));
  return (
    // Focusable, so that a keyboard can scroll a table that is too large for its box.
    <div role="group" aria-label={label} tabIndex={0} className="overflow-auto">
      <table aria-label={label} className="w-full text-sm tabular-nums">
        <thead className="text-muted">
          <tr className="align-bottom">
            <th scope="col" className="pb-2 text-left font-normal">
              {names}
            </th>
            {columns.map((column) => (
              <th key={column} scope="col" className="pb-2 pl-4 text-right font-normal">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ id, name, figures, size }) => (
            <tr key={id} className="border-t border-line">
              <th scope="row" className="w-1/2 min-w-28 py-2.5 text-left font-normal">
                {name}
                {size !== undefined && (
                  <div aria-hidden className="mt-1.5 h-1 bg-gold" style={{ width: `${(100 * size) / largest}%` }} />
                )}
              </th>
              {figures.map((figure, index) => (
                <td key={columns[index]} className="py-2.5 pl-4 text-right whitespace-nowrap">
                  {figure}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
