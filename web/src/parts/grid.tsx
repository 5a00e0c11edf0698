import type { Table } from "../engine/replies";
import { Scroll } from "./frame";
import { Said, titled } from "./words";

const NAMING = ["Side", "Unit", "Winner"];

/** One of the library's tables. A wide one scrolls sideways. */
export function Grid({ table: { title, columns, rows, note } }: { table: Table }) {
  return (
    <Scroll label={title || "Table"} kind="grid">
      <table>
        {title && (
          <caption>
            <Said text={title} />
          </caption>
        )}
        {columns.some(Boolean) && (
          <thead>
            <tr>
              {columns.map((column, at) => (column ? <th key={at}>{column}</th> : <td key={at} />))}
            </tr>
          </thead>
        )}
        <tbody>
          {rows.map((row, line) => (
            <tr key={line}>
              {row.map((cell, at) => (
                <td key={at}>
                  <Said text={NAMING.includes(columns[at] ?? "") ? titled(cell) : cell} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {note && (
        <p class="faint">
          <Said text={note} />
        </p>
      )}
    </Scroll>
  );
}
