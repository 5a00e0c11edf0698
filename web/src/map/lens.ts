/** From inches east and north on the table to pixels right and down from its corner on the screen. */
import type { Ground, Point } from "../engine/replies";

export class Lens {
  /** If it is `turned`, north is to the right, so that a wide table fills an upright screen. */
  constructor(
    readonly scale: number,
    private readonly ground: Pick<Ground, "width" | "depth">,
    readonly turned = false,
  ) {}

  /** Of the whole table, in pixels. */
  get size(): Point {
    const { width, depth } = this.ground;
    const [x, y] = this.turned ? [depth, width] : [width, depth];
    return { x: x * this.scale, y: y * this.scale };
  }

  pixel({ x, y }: Point): Point {
    const { scale } = this;
    return this.turned
      ? { x: y * scale, y: x * scale }
      : { x: x * scale, y: (this.ground.depth - y) * scale };
  }

  /** To a quarter of an inch, which is as fine as a finger is. */
  point({ x, y }: Point): Point {
    const inches = (pixels: number) => Math.round((4 * pixels) / this.scale) / 4;
    return this.turned
      ? { x: inches(y), y: inches(x) }
      : { x: inches(x), y: this.ground.depth - inches(y) };
  }

  /** Clockwise from the top of the screen. */
  angle(bearing: number): number {
    return bearing + (this.turned ? 90 : 0);
  }

  path(points: Point[]): string {
    return `M${points.map((point) => Object.values(this.pixel(point)).join(" ")).join("L")}`;
  }
}

export function apart(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** So many inches from a point, on a bearing in degrees from north. */
export function beyond({ x, y }: Point, bearing: number, inches: number): Point {
  const angle = (bearing * Math.PI) / 180;
  return { x: x + inches * Math.sin(angle), y: y + inches * Math.cos(angle) };
}
