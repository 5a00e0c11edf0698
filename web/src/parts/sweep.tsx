/** One outcome over a range of cases: lines where the cases are numbers, and otherwise bars. */
import type { Sweep } from "../engine/replies";
import { Fold } from "./controls";
import { Grid } from "./grid";
import { percent, plain } from "./words";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [340, 210, 42, 14, 12, 40];
const DASHES = ["", "7 4", "2 4", "10 3 2 3", "14 5", "2 3 2 8"];
const MOST_TICKS = 8;

interface Plot {
  along: string;
  labels: string[];
  series: { name: string; values: (number | undefined)[] }[];
  top: number;
  show(value: number): string;
}

function roundUp(value: number): number {
  const unit = 10 ** Math.floor(Math.log10(value || 1));
  return unit * ([1, 2, 4, 6, 8, 10].find((times) => times * unit >= value) ?? 10);
}

function plotOf({ axes, cells, chance }: Sweep): Plot {
  const turned = !axes[0]?.numeric && axes[1]?.numeric;
  const [along, other] = turned ? [axes[1], axes[0]] : axes;
  const labels = along?.values.map(String) ?? [];
  const names = other?.values.map((value) =>
    other.numeric ? `${other.name} ${value}` : `${value}`,
  ) ?? [""];
  return {
    along: along?.name ?? "",
    labels,
    series: names.map((name, line) => ({
      name: plain(name),
      values: labels.map(
        (_, at) =>
          cells[turned ? line * labels.length + at : at * names.length + line]?.value ?? undefined,
      ),
    })),
    top: chance ? 1 : roundUp(Math.max(...cells.map(({ value }) => value ?? 0))),
    show: chance ? percent : (value) => `${Number(value.toFixed(2))}`,
  };
}

function LineChart({ along, labels, series, top, show }: Plot) {
  const numbers = labels.map((label) => Number.parseFloat(label));
  const places = numbers.some(Number.isNaN) ? labels.map((_, at) => at) : numbers;
  const [least, most] = [Math.min(...places), Math.max(...places)];
  const x = (at: number) =>
    LEFT + ((WIDTH - LEFT - RIGHT) * ((places[at] ?? least) - least)) / (most - least || 1);
  const y = (value: number) => HEIGHT - BOTTOM - ((HEIGHT - TOP - BOTTOM) * value) / top;
  const trace = (values: (number | undefined)[]) =>
    values
      .map((value, at) =>
        value === undefined
          ? ""
          : `${values[at - 1] === undefined ? "M" : "L"}${x(at)} ${y(value)}`,
      )
      .join("");
  return (
    <>
      <svg
        class="chart"
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label="A chart of the figures below"
      >
        {[0, top / 2, top].map((value) => (
          <g key={value}>
            <path class="rule" d={`M${LEFT} ${y(value)}H${WIDTH - RIGHT}`} />
            <text x={LEFT - 6} y={y(value)} dy="0.35em" text-anchor="end">
              {show(value)}
            </text>
          </g>
        ))}
        {labels.map(
          (label, at) =>
            at % Math.ceil(labels.length / MOST_TICKS) === 0 && (
              <text key={label} x={x(at)} y={HEIGHT - BOTTOM + 17} text-anchor="middle">
                {label}
              </text>
            ),
        )}
        <text x={(WIDTH + LEFT) / 2} y={HEIGHT - 4} text-anchor="middle">
          {plain(along)}
        </text>
        {series.map(({ name, values }, line) => (
          <g key={name} class={`trace side-${line % 4}`}>
            <path d={trace(values)} stroke-dasharray={DASHES[line % DASHES.length]} />
            {values.map(
              (value, at) =>
                value !== undefined && <circle key={at} cx={x(at)} cy={y(value)} r="3" />,
            )}
          </g>
        ))}
      </svg>
      <p class="legend">
        {series.map(
          ({ name }, line) =>
            name && (
              <span key={name}>
                <svg class={`trace side-${line % 4}`} viewBox="0 0 32 8" aria-hidden="true">
                  <path d="M0 4h32" stroke-dasharray={DASHES[line % DASHES.length]} />
                </svg>
                {name}
              </span>
            ),
        )}
      </p>
    </>
  );
}

function BarChart({ labels, series, top, show }: Plot) {
  return (
    <ul class="bars">
      {labels.flatMap((label, at) =>
        series.map(({ name, values }) => (
          <li key={label + name}>
            <span>{[plain(label), name].filter(Boolean).join(", ")}</span>
            <span class="track">
              <i style={{ width: `${(100 * (values[at] ?? 0)) / top}%` }} />
            </span>
            <b>{values[at] === undefined ? "–" : show(values[at])}</b>
          </li>
        )),
      )}
    </ul>
  );
}

export function SweepChart({ sweep }: { sweep: Sweep }) {
  const plot = plotOf(sweep);
  const { along, labels, series, show } = plot;
  const rows = labels.map((label, at) => [
    label,
    ...series.map(({ values }) => (values[at] === undefined ? "–" : show(values[at]))),
  ]);
  return (
    <figure class="sweep">
      <figcaption>{sweep.label}</figcaption>
      {sweep.axes.some(({ numeric }) => numeric) ? (
        <>
          <LineChart {...plot} />
          <Fold title="The figures">
            <Grid
              table={{
                title: "",
                columns: [plain(along), ...series.map(({ name }) => name || "Value")],
                rows,
              }}
            />
          </Fold>
        </>
      ) : (
        <BarChart {...plot} />
      )}
    </figure>
  );
}
