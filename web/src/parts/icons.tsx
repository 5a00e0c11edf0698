/** Line drawings on a grid of 24. Each stands beside a word, or in a control that has a label. */

const PATHS = {
  back: "M15 5l-7 7 7 7",
  on: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  undo: "M8 4L3 9l5 5M3 9h11a6 6 0 010 12h-4",
  flag: "M5 21V3M5 4h14l-3 4.5 3 4.5H5",
  odds: "M5 20v-7M10 20V5M15 20V9M20 20v-4",
  prepare: "M4 7h9M17 7h3M4 17h3M11 17h9M15 4.5v5M9 14.5v5",
  log: "M6 3h12v18H6zM9 8h6M9 12h6M9 16h3",
  more: "M4 6h16M4 12h16M4 18h16",
  map: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  units: "M4 5h6v5H4zM14 5h6v5h-6zM4 14h6v5H4zM14 14h6v5h-6z",
  die: "M12 2l9 9-9 11-9-11zM12 2l5 11-5 3-5-3zM12 16v6M3 11l4 2M21 11l-4 2",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",
  tick: "M4 13l5 5L20 7",
  rub: "M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6",
  swap: "M8 4v16M4 8l4-4 4 4M16 20V4M12 16l4 4 4-4",
  book: "M12 6C10 4.5 7 4 3 4v14c4 0 7 .5 9 2 2-1.5 5-2 9-2V4c-4 0-7 .5-9 2zM12 6v14",
  file: "M6 3h8l5 5v13H6zM14 3v5h5",
  prompt: "M4 7l5 5-5 5M12 18h8",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14",
  key: "M9 9a3 3 0 115 2.2c-1.2 .9-2 1.5-2 3.3M12 18v.5",
  phone: "M7 2h10v20H7zM11 18h2",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

/** A shield over two assegais. */
export function Emblem() {
  return (
    <svg class="emblem" viewBox="0 0 96 96" aria-hidden="true">
      {[38, -38].map((lean) => (
        <path
          key={lean}
          class="spear"
          transform={`rotate(${lean} 48 48)`}
          d="M47 14h2v86h-2zM48-8c4 9 5 16 1 24h-2c-4-8-3-15 1-24z"
        />
      ))}
      <path class="hide" d="M48 8c26 18 26 62 0 80C22 70 22 26 48 8z" />
      <path class="lacing" d="M41 30h14M41 39h14M41 48h14M41 57h14M41 66h14M48 20v56" />
    </svg>
  );
}
