import type { JSX } from "preact";

const PATHS = {
  ladder: "M7 2v20M17 2v20M7 7h10M7 12h10M7 17h10",
  play: "M7 4.5v15l12-7.5z",
  pause: "M8 5v14M16 5v14",
  solve: "M12 3l-7 9 7 9 7-9zM12 3v18",
  practice: "M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14",
  make: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  settings: "M4 7h16M4 17h16M9 4v6M15 14v6",
  swap: "M4 8h15l-4-4M20 16H5l4 4",
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  help: "M12 2.5a9.5 9.5 0 100 19 9.5 9.5 0 000-19zM9.3 9.5a2.7 2.7 0 114.2 2.3c-.9.6-1.5 1-1.5 2M12 17v.1",
  calendar: "M4 6h16v14H4zM4 10h16M8 3v4M16 3v4",
  close: "M6 6l12 12M18 6L6 18",
  shift: "M12 4l8 9h-4.5v7h-7v-7H4z",
  erase: "M9 5h12v14H9l-7-7zM12 9l6 6M18 9l-6 6",
};

export function Icon({ name }: { name: keyof typeof PATHS }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
