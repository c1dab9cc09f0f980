import type { ComponentChildren } from "preact";
import { Button } from "../kit/controls";
import type { Class } from "./view";

export function ClassTable({ table, choose }: { table: Class; choose: (player: string) => void }): ComponentChildren {
  return (
    <>
      <section class="card stack class">
        <h2>{table.title}</h2>
        <table>
          <thead>
            <tr>
              {table.columns.map((column) => (
                <th scope="col">{column}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {table.rows.map(([name = "", ...cells]) => (
              <tr key={name}>
                <td>
                  <Button class="count" onClick={() => choose(name)}>
                    {name}
                  </Button>
                </td>
                {cells.map((cell) => (
                  <td>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        <p class="muted">{table.notes.join(" ")}</p>
      </section>
      <section class="card">
        <h3>{table.sharedTitle}</h3>
        {table.shared.map((shared) => (
          <p>{shared}</p>
        ))}
      </section>
    </>
  );
}
