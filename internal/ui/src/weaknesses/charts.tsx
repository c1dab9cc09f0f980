import "./charts.css";
import type { Child } from "../kit/jsx-runtime";
import { counted } from "../kit/words";
import type { Counts, Trend } from "./view";

export function Bars({ counts: { title, columns, rows } }: { counts: Counts }): Child {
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

export function TrendChart({ trend: { low, high, line, last, points } }: { trend: Trend }): Child {
  return (
    <section class="card">
      <h3>Game accuracy over time</h3>
      <div class="trend">
        <span class="muted">{high}%</span>
        <span class="muted">{low}%</span>
        <svg role="img" aria-label="Game accuracy over time">
          <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
            <polyline points={line} />
          </svg>
          {points.map(({ x, y, from, to, games, accuracy }) => (
            <circle cx={`${x}%`} cy={`${y}%`} r={4}>
              <title>{`${accuracy.toFixed(1)}% in ${counted(games, "game")}, ${from} to ${to}`}</title>
            </circle>
          ))}
        </svg>
      </div>
      <p class="row spread muted">
        <span>{points[0]?.from}</span>
        <span>{last}</span>
      </p>
    </section>
  );
}
