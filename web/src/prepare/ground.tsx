/** The table: its terrain, its objectives, and where the units stand. */
import { useState } from "preact/hooks";
import type { Point, Ground as Table } from "../engine/replies";
import { apart } from "../map/lens";
import { BattleMap } from "../map/map";
import { useLook } from "../parts/asking";
import { Button, Field, Fold, Form, Pick, Select, Send } from "../parts/controls";
import { plain, titled } from "../parts/words";
import type { Battle } from "../play/battle";

const FACINGS = [
  "north",
  "north-east",
  "east",
  "south-east",
  "south",
  "south-west",
  "west",
  "north-west",
];
const SHAPES = {
  circle: ["Round", "Tap its middle, and then its edge."],
  rect: ["Oblong", "Tap two opposite corners."],
  polygon: ["Any shape", "Tap each corner in turn."],
  line: ["A line", "Tap each end, and any bend between."],
} as const;
/** In inches, of a road or stream that is laid as a line. */
const STRIP_WIDTH = 2;
type Shape = keyof typeof SHAPES;

function Size({ battle: { state, give } }: { battle: Battle }) {
  const [width, setWidth] = useState(`${state.table?.width ?? 48}`);
  const [depth, setDepth] = useState(`${state.table?.depth ?? 36}`);
  return (
    <Form onSend={() => give({ command: "table", size: [width, depth] })}>
      <div class="row">
        <Field label="Inches wide" numeric value={width} onChange={setWidth} />
        <Field label="Inches deep" numeric value={depth} onChange={setDepth} />
      </div>
      <Send kind={state.table ? "" : "main"}>
        {state.table ? "Change the size" : "Lay out a table"}
      </Send>
    </Form>
  );
}

function Layout({ battle, ground }: { battle: Battle; ground: Table }) {
  const { link, state, give } = battle;
  const kinds = useLook(link, { command: "terrain" })?.terrain ?? {};
  const wholes = state.units.filter(({ part_of }) => !part_of);
  const unplaced = wholes.filter(({ x }) => x === undefined);
  const [tool, setTool] = useState(unplaced.length ? "units" : "terrain");
  const [picked, setPicked] = useState<string>();
  const [kind, setKind] = useState("woods");
  const [shape, setShape] = useState<Shape>("circle");
  const [points, setPoints] = useState<Point[]>([]);
  const [objective, setObjective] = useState("");
  const [typed, setTyped] = useState("");
  const unit = wholes.find(({ name }) => name === picked) ?? unplaced[0] ?? wholes[0];

  const isNamed = tool === "objective" || tool === "label";
  const lay = async (corners: Point[]) => {
    const [first, second] = corners;
    const outline =
      shape === "circle" && first && second
        ? { point: first, radius: Math.round(10 * apart(first, second)) / 10 }
        : { point: corners };
    setPoints([]);
    const width = shape === "line" && !kinds[kind]?.crossing && STRIP_WIDTH;
    await give({ command: "terrain", name: kind, [shape]: true, ...outline, width });
  };
  const place = (facing: string | number | undefined, point?: Point) =>
    give({ command: "place", unit: unit?.name, point, facing });
  const tap = async (point: Point) => {
    if (isNamed) give({ command: tool, name: objective.trim() || tool, point });
    else if (tool === "terrain" && points.length && (shape === "circle" || shape === "rect"))
      lay([...points, point]);
    else if (tool === "terrain") setPoints([...points, point]);
    else if (unit && unit.x !== undefined) place(unit.facing, point);
    else if (unit && (await place(2 * point.y > ground.depth ? "south" : "north", point)))
      setPicked(unplaced.length > 1 ? undefined : unit.name);
  };
  const [x, y] = typed.split(",").map(Number.parseFloat);
  const hint =
    tool === "terrain"
      ? SHAPES[shape][1]
      : isNamed
        ? "Name it below, and tap where it is."
        : unit
          ? `Tap where ${titled(unit.name)} stands.`
          : "There are no units yet: add them under Forces.";
  const facing = FACINGS[(unit?.facing ?? 0) / 45] ?? `${unit?.facing}`;

  return (
    <>
      <div class="stack">
        <p role="status">
          <b>{hint}</b>
        </p>
        <BattleMap
          state={state}
          ground={ground}
          chosen={tool === "units" ? unit?.name : null}
          onUnit={tool === "units" && unit?.x !== undefined ? setPicked : undefined}
          onPoint={tap}
          over={(lens) => (
            <g class="arrow">
              {points.length > 1 && <path d={lens.path(points)} />}
              {points.map((point, at) => (
                <circle key={at} cx={lens.pixel(point).x} cy={lens.pixel(point).y} r="4" />
              ))}
            </g>
          )}
        />
      </div>
      <div class="stack">
        {points.length > 0 && (
          <div class="row">
            <Button onClick={() => setPoints([])}>Begin again</Button>
            {(shape === "polygon" || shape === "line") && (
              <Button
                kind="main"
                disabled={points.length < (shape === "line" ? 2 : 3)}
                onClick={() => lay(points)}
              >
                Lay it
              </Button>
            )}
          </div>
        )}
        <Pick
          quiet
          label="What to put down"
          value={tool}
          choices={["terrain", "units", "objective", ["label", "Name"]]}
          onChange={(next) => {
            setTool(next);
            setPoints([]);
          }}
        />
        {tool === "terrain" && (
          <div class="row">
            <Select
              label="Terrain"
              value={kind}
              groups={{ "": Object.keys(kinds) }}
              onChange={(next) => {
                setKind(next);
                setShape(kinds[next]?.crossing ? "line" : shape === "line" ? "circle" : shape);
              }}
            />
            <Select
              label="Shape"
              value={shape}
              groups={{ "": Object.entries(SHAPES).map(([key, [name]]) => [key, name]) }}
              onChange={(next) => {
                setShape(next as Shape);
                setPoints([]);
              }}
            />
          </div>
        )}
        {tool === "units" && unit && (
          <div class="row">
            <Select
              label="Unit"
              value={unit.name}
              groups={{
                "Not yet placed": unplaced.map(({ name }) => [name, titled(name)]),
                Placed: wholes
                  .filter((each) => !unplaced.includes(each))
                  .map(({ name }) => [name, titled(name)]),
              }}
              onChange={setPicked}
            />
            {unit.x !== undefined && (
              <Select
                label="Facing"
                value={facing}
                groups={{ "": [...new Set([...FACINGS, facing])] }}
                onChange={(way) => place(way)}
              />
            )}
          </div>
        )}
        {isNamed && (
          <Field label="Its name" hint={tool} value={objective} onChange={setObjective} />
        )}
        <Fold title="Give a point in inches instead">
          <Form kind="row" onSend={() => x !== undefined && y !== undefined && tap({ x, y })}>
            <Field label="Inches east, and north" hint="24,10" value={typed} onChange={setTyped} />
            <Send disabled={!/^\s*\d+(\.\d+)?\s*,\s*\d+(\.\d+)?\s*$/.test(typed)}>Use it</Send>
          </Form>
        </Fold>
        <Fold title="Take things away">
          {ground.terrain.map(({ number, kind, points: [first] }) => (
            <Button
              key={number}
              icon="bin"
              onClick={() => give({ command: "terrain", remove: true, number })}
            >
              {plain(kind)} at {first?.x},{first?.y}
            </Button>
          ))}
          {ground.objectives.map(({ name }) => (
            <Button
              key={name}
              icon="bin"
              onClick={() => give({ command: "objective", name, off: true })}
            >
              The objective {name}
            </Button>
          ))}
          {ground.labels.map(({ name }) => (
            <Button
              key={name}
              icon="bin"
              onClick={() => give({ command: "label", name, off: true })}
            >
              The name {name}
            </Button>
          ))}
          {unit?.x !== undefined && (
            <Button
              icon="bin"
              onClick={() => give({ command: "place", unit: unit.name, off: true })}
            >
              {titled(unit.name)}, from the map
            </Button>
          )}
          <Button icon="bin" onClick={() => give({ command: "table", off: true })}>
            The whole table, to play with figures
          </Button>
        </Fold>
        <Fold title={`${ground.width} by ${ground.depth} inches`}>
          <Size battle={battle} />
        </Fold>
      </div>
    </>
  );
}

export function Ground({ battle }: { battle: Battle }) {
  if (battle.state.table) return <Layout battle={battle} ground={battle.state.table} />;
  return (
    <div class="stack">
      <p>
        With figures you need no table here: you measure, and give the range. To play on the map, or
        against the computer, lay one out.
      </p>
      <Size battle={battle} />
    </div>
  );
}
