/** From inches east and north on the table to pixels right and down from its north-west corner. */
import type { Point } from "../engine/replies";

export class Lens {
  constructor(
    readonly scale: number,
    private readonly depth: number,
  ) {}

  pixel({ x, y }: Point): Point {
    return { x: x * this.scale, y: (this.depth - y) * this.scale };
  }

  /** To a quarter of an inch, which is as fine as a finger is. */
  point({ x, y }: Point): Point {
    const rounded = (inches: number) => Math.round(4 * inches) / 4;
    return { x: rounded(x / this.scale), y: rounded(this.depth - y / this.scale) };
  }

  path(points: Point[]): string {
    return `M${points.map((point) => Object.values(this.pixel(point)).join(" ")).join("L")}`;
  }
}

/** So many inches from a point, on a bearing in degrees from north. */
export function beyond({ x, y }: Point, bearing: number, inches: number): Point {
  const angle = (bearing * Math.PI) / 180;
  return { x: x + inches * Math.sin(angle), y: y + inches * Math.cos(angle) };
}
