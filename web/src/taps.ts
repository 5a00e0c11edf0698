/**
 * A tap means what was on the screen when the finger started. So a click is dropped if its control
 * changed under the finger, or if it is the second half of a double tap. A control that is meant to
 * be tapped over and over, such as a key or a die, has the attribute `data-repeats`.
 */

const DOUBLE_MS = 450;
const SAME_SPOT = 26;
const CONTROLS = "button, a, summary, .chip, .button, .glass";

interface Touch {
  control: Element | null;
  says: string | null;
  x: number;
  y: number;
  time: number;
}

let started: Touch | undefined;
let taken: Touch | undefined;

function touchOf({ target, clientX: x, clientY: y, timeStamp: time }: MouseEvent): Touch {
  const control = target instanceof Element ? target.closest(CONTROLS) : null;
  return {
    control,
    says: control && (control.getAttribute("aria-label") ?? control.textContent),
    x,
    y,
    time,
  };
}

function isSame(one: Touch, other: Touch): boolean {
  return one.control === other.control && one.says === other.says;
}

function isEcho(second: Touch, first: Touch): boolean {
  const repeats = isSame(first, second) && second.control?.hasAttribute("data-repeats");
  return (
    !repeats &&
    second.time - first.time < DOUBLE_MS &&
    Math.hypot(second.x - first.x, second.y - first.y) < SAME_SPOT
  );
}

function judge(event: MouseEvent): void {
  const [start, end] = [started, touchOf(event)];
  started = undefined;
  /* A keyboard or a screen reader has no finger. */
  if (!start || !event.detail || !end.control) return;
  /* A phone gives a near miss to the nearest control. */
  const changed = start.control && (!start.control.isConnected || start.control === end.control);
  if ((changed && !isSame(start, end)) || (taken && isEcho({ ...end, time: start.time }, taken))) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else taken = end;
}

export function guardTaps(): void {
  addEventListener(
    "pointerdown",
    (event) => {
      started = touchOf(event);
    },
    true,
  );
  addEventListener("click", judge, true);
}
