import "./charts.css";
import type { ComponentChildren } from "preact";
import type { Counts, Trend } from "./view";

export function Bars({ counts: { title, columns, rows } }: { counts: Counts }): ComponentChildren {
  const sizes = (rows ?? []).map((row) => row.sizes.reduce((sum, part) => sum + part, 0));
  const longest = Math.max(...sizes) || 1;
  return (
    <section class="card">
      <table class="bars">
        <thead>
          <tr>
            <th>
              <h3>{title}</h3>
            </th>
            {columns.map((column) => (
              <th scope="col">{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows?.map(({ name, figures }, i) => (
            <tr>
              <th scope="row" style={{ "background-size": `${(100 * (sizes[i] ?? 0)) / longest}% 70%` }}>
                {name}
              </th>
              {figures.map((figure) => (
                <td>{figure}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function TrendChart({ trend: { title, low, high, line, first, last, points } }: { trend: Trend }): ComponentChildren {
  return (
    <section class="card">
      <h3>{title}</h3>
      <div class="trend">
        <span class="muted">{high}%</span>
        <span class="muted">{low}%</span>
        <svg role="img" aria-label={title}>
          <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
            <polyline points={line} />
          </svg>
          {points.map(({ x, y, text }) => (
            <circle cx={`${x}%`} cy={`${y}%`} r={4}>
              <title>{text}</title>
            </circle>
          ))}
        </svg>
      </div>
      <p class="row spread muted">
        <span>{first}</span>
        <span>{last}</span>
      </p>
    </section>
  );
}
