/** Which part of the table is shown, and the fingers, wheel and keys that move it. */
import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Ground, Point } from "../engine/replies";
import { apart, Lens } from "./lens";

/** `scale` is pixels to the inch, and x and y are where its top left corner is drawn. */
export interface Camera extends Point {
  scale: number;
}

const MARGIN = 6;
/** The strip that the buttons stand in. */
const GUTTER = 48;
/** How much larger the table must come out, to be worth turning. */
const WORTH_TURNING = 1.12;
const CLOSEST = 80;
const SLIP = 8;
const KEY_STEPS: Record<string, Point> = {
  ArrowLeft: { x: 60, y: 0 },
  ArrowRight: { x: -60, y: 0 },
  ArrowUp: { x: 0, y: 60 },
  ArrowDown: { x: 0, y: -60 },
};

function between(low: number, value: number, high: number): number {
  return Math.max(low, Math.min(value, high));
}

function middle(points: Point[]): Point {
  const mean = (axis: keyof Point) =>
    points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { x: mean("x"), y: mean("y") };
}

/** The largest that the whole table can be drawn, with the buttons beside it or below. */
function bestFit(ground: Ground, pane: Point, turned: boolean) {
  const table = new Lens(1, ground, turned).size;
  const within = (room: Point) =>
    Math.max(0.05, Math.min((room.x - 2 * MARGIN) / table.x, (room.y - 2 * MARGIN) / table.y));
  const [narrower, lower] = [
    { ...pane, x: pane.x - GUTTER },
    { ...pane, y: pane.y - GUTTER },
  ];
  const beside = within(narrower) > within(lower);
  const room = beside ? narrower : lower;
  const scale = within(room);
  return {
    table,
    beside,
    whole: { scale, x: (room.x - scale * table.x) / 2, y: (room.y - scale * table.y) / 2 },
  };
}

/** `onTap` is given pixels from the table's top left corner. */
export function useCamera(box: RefObject<HTMLElement>, ground: Ground, onTap: (at: Point) => void) {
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

  /* What is under the map grows and shrinks, and that must not turn the table. */
  const turned = useMemo(
    () =>
      bestFit(ground, size, true).whole.scale >
      WORTH_TURNING * bestFit(ground, size, false).whole.scale,
    [size.x, ground.width, ground.depth],
  );
  useLayoutEffect(() => setMoved(undefined), [turned]);
  const { table, beside, whole } = bestFit(ground, size, turned);
  const least = whole.scale;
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
      return zoom < 1 && scale === least
        ? undefined
        : { scale, x: slide("x", table.x), y: slide("y", table.y) };
    });
  const centre = { x: size.x / 2, y: size.y / 2 };
  const drawnAt = (at: Point) => ({ x: at.x + camera.x, y: at.y + camera.y });
  /** On a point, in pixels from the corner, which comes to the middle. */
  const zoom = (by: number, on?: Point) => carry(on ? drawnAt(on) : centre, centre, by);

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
    const drawn = drawnAt(at);
    if (moved && (drawn.x < 0 || drawn.x > size.x || drawn.y < 0 || drawn.y > size.y))
      carry(drawn, centre);
  };

  return { camera, turned, beside, handlers, zoom, reveal, fit: () => setMoved(undefined) };
}
