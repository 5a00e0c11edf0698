/** The table and what lies on it. Each look of terrain has a texture as well as a tint. */
import type { Ground, Piece, Point } from "../engine/replies";
import { plain, titled } from "../parts/words";
import type { Lens } from "./lens";

const TEXTURES: Record<string, string> = {
  woods: "M5 2a3 3 0 100 6 3 3 0 000-6zM5 8v2M14 10a3 3 0 100 6 3 3 0 000-6zM14 16v2",
  bush: "M2 7a3 3 0 016 0zM10 16a3 3 0 016 0z",
  scrub: "M3 6l1-3 1 3M12 15l1-3 1 3",
  swamp: "M2 6h7M5.5 6V2M10 15h7M13.5 15v-4",
  rough: "M3 4h1M12 7h1M6 13h1M15 15h1",
  boulders: "M3 7l2-4 4 1 0 3zM11 16l1-4 4 0 1 4z",
  cultivated: "M0 4h18M0 13h18",
  water: "M1 5q2-3 4 0t4 0M9 14q2-3 4 0t4 0",
  ford: "M1 5q2-3 4 0M11 14h1M14 5h1M3 14h1",
  riverbed: "M2 5h4M11 14h4",
  ravine: "M0 18L18 0M0 9l9-9M9 18l9-9",
  "gentle-slope": "M5 2v4M14 11v4",
  "steep-slope": "M3 1v7M8 1v7M11 10v7M16 10v7",
  barred: "M0 0l18 18M18 0L0 18",
};
const SQUARE = 12;
const LETTER = 6.5;
const NAMED_FROM = 56;

function Terrain({ piece, lens }: { piece: Piece; lens: Lens }) {
  const { look, outline, points, radius = 0 } = piece;
  const pixels = points.map((point) => lens.pixel(point));
  const [xs, ys] = [pixels.map(({ x }) => x), pixels.map(({ y }) => y)];
  const r = radius * lens.scale;
  const [x, y] = [(Math.min(...xs) + Math.max(...xs)) / 2, (Math.min(...ys) + Math.max(...ys)) / 2];
  const round = (size: number) => `M${x - size} ${y}a${size} ${size} 0 100-.01z`;
  const shape =
    outline === "circle" ? round(r) : lens.path(points) + (outline === "line" ? "" : "z");
  const roomy =
    outline !== "polygon" &&
    outline !== "line" &&
    Math.max(...xs) - Math.min(...xs) + 2 * r > NAMED_FROM;
  return (
    <g class={`terrain ${look}`}>
      <path d={shape} />
      {look in TEXTURES && <path class="texture" d={shape} style={{ fill: `url(#${look})` }} />}
      {look === "hill" && outline === "circle" && <path class="contour" d={round(0.6 * r)} />}
      {roomy && look !== "wall" && look !== "hedge" && (
        <text x={x} y={y} dy="0.35em">
          {plain(piece.kind).toLowerCase()}
        </text>
      )}
    </g>
  );
}

export function GroundLayer({ ground, lens }: { ground: Ground; lens: Lens }) {
  const { x: width, y: depth } = lens.size;
  /* A name that would run off the side is moved in. */
  const inside = (named: Point & { name: string }) => {
    const [{ x, y }, half] = [lens.pixel(named), (LETTER * named.name.length) / 2];
    return { x: Math.max(half, Math.min(x, width - half)), y: Math.max(LETTER * 2, y) };
  };
  const lines = (length: number, ends: (at: number) => Point[]) =>
    Array.from({ length: Math.ceil(length / SQUARE) }, (_, at) =>
      lens.path(ends(at * SQUARE)),
    ).join("");
  return (
    <>
      <defs>
        {Object.entries(TEXTURES).map(([look, strokes]) => (
          <pattern key={look} id={look} width="18" height="18" patternUnits="userSpaceOnUse">
            <path d={strokes} />
          </pattern>
        ))}
        <clipPath id="table">
          <rect width={width} height={depth} />
        </clipPath>
      </defs>
      <rect class="cloth" width={width} height={depth} />
      <g clip-path="url(#table)">
        {ground.terrain.map((piece) => (
          <Terrain key={piece.number} piece={piece} lens={lens} />
        ))}
      </g>
      <path
        class="squares"
        d={
          lines(ground.width, (x) => [
            { x, y: 0 },
            { x, y: ground.depth },
          ]) +
          lines(ground.depth, (y) => [
            { x: 0, y },
            { x: ground.width, y },
          ])
        }
      />
      {ground.labels.map((label) => (
        <text key={label.name} class="place-name" {...inside(label)}>
          {label.name}
        </text>
      ))}
      {ground.wrecks.map((wreck) => {
        const { x, y } = lens.pixel(wreck);
        return <path key={wreck.unit} class="wreck" d={`M${x - 6} ${y - 6}l12 12m0-12l-12 12`} />;
      })}
      {ground.objectives.map((objective) => {
        const { x, y } = lens.pixel(objective);
        return (
          <g key={objective.name} class="objective" transform={`translate(${x} ${y})`}>
            <path d="M0 0v-18l12 4-12 5" />
            <text y="12">{titled(objective.name)}</text>
          </g>
        );
      })}
    </>
  );
}
