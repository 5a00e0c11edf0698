/** Which part of the table is shown, and the fingers, wheel and keys that move it. */
import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Ground, Point } from "../engine/replies";

/** `scale` is pixels to the inch, and x and y are where the north-west corner is drawn. */
export interface Camera extends Point {
  scale: number;
}

const MARGIN = 14;
const CLOSEST = 80;
const SLIP = 8;
const KEY_STEPS: Record<string, Point> = {
  ArrowLeft: { x: 60, y: 0 },
  ArrowRight: { x: -60, y: 0 },
  ArrowUp: { x: 0, y: 60 },
  ArrowDown: { x: 0, y: -60 },
};

export function apart(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function between(low: number, value: number, high: number): number {
  return Math.max(low, Math.min(value, high));
}

function middle(points: Point[]): Point {
  const mean = (axis: keyof Point) =>
    points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { x: mean("x"), y: mean("y") };
}

/** `onTap` is given pixels from the north-west corner. */
export function useCamera(
  box: RefObject<HTMLElement>,
  { width, depth }: Ground,
  onTap: (at: Point) => void,
) {
  const [size, setSize] = useState({ x: 0, y: 0 });
  const [moved, setMoved] = useState<Camera>();
  const fingers = useRef(new Map<number, Point>()).current;
  const dragged = useRef(false);

  useLayoutEffect(() => {
    const element = box.current as HTMLElement;
    const measure = () =>
      element.clientWidth && setSize({ x: element.clientWidth, y: element.clientHeight });
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(element);
    return () => observer.disconnect();
  }, [box]);

  const least = Math.max(
    0.05,
    Math.min((size.x - 2 * MARGIN) / width, (size.y - 2 * MARGIN) / depth),
  );
  /* It keeps near the top, so as not to shift when what is under the map grows. */
  const whole = {
    scale: least,
    x: (size.x - least * width) / 2,
    y: Math.min(3 * MARGIN, (size.y - least * depth) / 2),
  };
  const camera = moved ?? whole;

  /** Carries what is under one pixel to another, and some of the table always stays in the middle. */
  const carry = (from: Point, to: Point, zoom = 1) =>
    setMoved((old = whole) => {
      const scale = between(least, old.scale * zoom, Math.max(least, CLOSEST));
      const slide = (axis: keyof Point, length: number) =>
        between(
          size[axis] / 2 - length * scale,
          to[axis] - ((from[axis] - old[axis]) * scale) / old.scale,
          size[axis] / 2,
        );
      return { scale, x: slide("x", width), y: slide("y", depth) };
    });
  const centre = { x: size.x / 2, y: size.y / 2 };
  const zoom = (by: number) => carry(centre, centre, by);

  const pixel = (event: MouseEvent): Point => {
    const { left, top } = (box.current as HTMLElement).getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  };

  const handlers = {
    onPointerDown(event: PointerEvent) {
      dragged.current = fingers.size > 0;
      fingers.set(event.pointerId, pixel(event));
      box.current?.setPointerCapture(event.pointerId);
    },
    onPointerMove(event: PointerEvent) {
      const last = fingers.get(event.pointerId);
      if (!last || (!dragged.current && apart(last, pixel(event)) < SLIP)) return;
      dragged.current = true;
      const before = [...fingers.values()];
      const after = [...fingers.set(event.pointerId, pixel(event)).values()];
      const spread = ([a, b]: Point[]) => (a && b ? Math.max(1, apart(a, b)) : 1);
      carry(middle(before), middle(after), spread(after) / spread(before));
    },
    onPointerUp: (event: PointerEvent) => fingers.delete(event.pointerId),
    onPointerCancel: (event: PointerEvent) => fingers.delete(event.pointerId),
    onClick(event: MouseEvent) {
      const at = pixel(event);
      if (!dragged.current) onTap({ x: at.x - camera.x, y: at.y - camera.y });
    },
    onWheel(event: WheelEvent) {
      event.preventDefault();
      carry(pixel(event), pixel(event), Math.exp(-event.deltaY / 400));
    },
    onKeyDown(event: KeyboardEvent) {
      const step = KEY_STEPS[event.key];
      if (step) carry({ x: 0, y: 0 }, step);
    },
  };

  /** Brings a point, in pixels from the corner, to the middle if it is out of sight. */
  const reveal = (at: Point) => {
    const drawn = { x: at.x + camera.x, y: at.y + camera.y };
    if (moved && (drawn.x < 0 || drawn.x > size.x || drawn.y < 0 || drawn.y > size.y))
      carry(drawn, centre);
  };

  return { camera, handlers, zoom, reveal, fit: () => setMoved(undefined) };
}
