// Line icons on a 16-unit grid. Each is a stroked path, and optionally a filled one.
const icons = {
  play: ["", "M4.5 2.8v10.4L13 8z"],
  pause: ["", "M4 3h2.2v10H4zM9.8 3H12v10H9.8z"],
  step: ["M12.5 3v10", "M3.5 3.5v9L10 8z"],
  back: ["M3.5 3v10", "M12.5 3.5v9L6 8z"],
  run: ["", "M2 4.5v7L7.5 8zM8.5 4.5v7L14 8z"],
  stop: ["", "M4 4h8v8H4z"],
  restart: ["M3 8a5 5 0 1 0 1.6-3.7M4.3 1.8v2.8h2.8"],
  undo: ["M5.5 3 2.5 6l3 3M2.5 6h7a3.5 3.5 0 0 1 0 7H7"],
  redo: ["m10.5 3 3 3-3 3M13.5 6h-7a3.5 3.5 0 0 0 0 7H9"],
  move: ["M2 12.5C2 2 11.5 2 11.5 12M9 9.8l2.5 2.7L14 9.8"],
  return: ["M13 3.5V9a1 1 0 0 1-1 1H3M6 7l-3 3 3 3"],
  call: ["M3 3.5V9a1 1 0 0 0 1 1h9M10 7l3 3-3 3"],
  out: ["M8 10V2.5M5 5.5l3-3 3 3M4 13.5h8"],
  circle: ["M3 8a5 5 0 1 0 10 0A5 5 0 0 0 3 8"],
  dot: ["", "M4 8a4 4 0 1 0 8 0a4 4 0 0 0-8 0"],
  square: ["M3.5 3.5h9v9h-9z"],
  diamond: ["M8 2.5 13.5 8 8 13.5 2.5 8z"],
  solution: ["", "M8 2 14 8l-6 6-6-6z"],
  check: ["m3.5 8.5 3 3 6-7"],
  close: ["m4 4 8 8M12 4l-8 8"],
  plus: ["M8 3.5v9M3.5 8h9"],
  minus: ["M3.5 8h9"],
  down: ["m4.5 6.5 3.5 3.5 3.5-3.5"],
  up: ["M4.5 9.5 8 6l3.5 3.5"],
  left: ["M9.5 4.5 6 8l3.5 3.5"],
  right: ["M6.5 4.5 10 8l-3.5 3.5"],
  more: ["", "M3 7.5h.5V8H3zM7.75 7.5h.5V8h-.5zM12.5 7.5h.5V8h-.5z"],
  grip: ["M6 4h.01M10 4h.01M6 8h.01M10 8h.01M6 12h.01M10 12h.01"],
  share: ["M8 10V2.5M5.2 5 8 2.2 10.8 5M3 8.5V13a.5.5 0 0 0 .5.5h9a.5.5 0 0 0 .5-.5V8.5"],
  download: ["M8 2.5V10M5 7.2l3 3 3-3M3 13.5h10"],
  external: ["m5 11 6-6M6 5h5v5"],
  copy: ["M6 6h7.5v7.5H6zM10 3.5v-1H2.5V10h1"],
  compare: ["M2.5 3.5h11v9h-11zM8 3.5v9"],
  pointer: ["m3.5 2.5 9.5 4-4 1.8-1.8 4.7z"],
  hint: ["M6 11c0-1.5-2-2-2-4.7a4 4 0 0 1 8 0C12 9 10 9.5 10 11zM6.5 13.7h3"],
  edit: ["m3 13 .6-3L11 2.6 13.4 5 6 12.4z"],
  trash: ["M3 4.5h10M6.5 4.5v-2h3v2M4.5 4.5l.5 9h6l.5-9"],
  file: ["M4 2.5h5l3 3v8H4zM9 2.5v3h3"],
  print: ["M4.5 6V2.5h7V6M4.5 11.5h-2V6h11v5.5h-2M4.5 9.5h7v4h-7z"],
  help: ["M5.5 5.5a2.5 2.5 0 1 1 3.7 2.2C8.4 8.2 8 8.7 8 9.8M8 12.8v.01"],
  settings: ["M2.5 5h6M12 5h1.5M2.5 11H4M7.5 11h6M10.2 3v4M5.8 9v4"],
  target: ["M4 8a4 4 0 1 0 8 0a4 4 0 0 0-8 0M8 1.5V4M8 12v2.5M1.5 8H4M12 8h2.5"],
  fit: ["M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10"],
  pin: ["M5.5 2.5h5M6.5 2.5V7L4.5 9.5h7L9.5 7V2.5M8 9.5v4"],
  warning: ["M8 2.5 14 13H2zM8 6.5V9M8 11v.01"],
} satisfies Record<string, [stroke: string, fill?: string]>;

export type IconName = keyof typeof icons | "failure";

/** A decorative icon, sized by the surrounding text. "failure" is the red square with its cross. */
export function Icon({ name }: { name: IconName }) {
  return (
    <svg
      class="icon"
      viewBox="0 0 16 16"
      aria-hidden="true"
      fill="none"
      stroke="currentColor"
      stroke-width="1.5"
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      {name === "failure" ? (
        <>
          <rect width="16" height="16" rx="3" fill="var(--fail)" stroke="none" />
          <path d="m5.3 5.3 5.4 5.4m0-5.4-5.4 5.4" stroke="var(--on-accent)" />
        </>
      ) : (
        icons[name].map((path, layer) => path && <path key={path} d={path} fill={layer ? "currentColor" : "none"} />)
      )}
    </svg>
  );
}

/** Ambler's mark: a choice, a failure and a solution. */
export function Logo() {
  return (
    <svg width="24" height="24" viewBox="0 0 24 24" aria-hidden="true" fill="currentColor">
      <path d="M5 18 12 5l6 12" fill="none" stroke="currentColor" stroke-width="1.6" />
      <circle cx="12" cy="5" r="3.2" />
      <rect x="2" y="15.5" width="6" height="6" rx="1" />
      <path d="m18.5 13.8 4.7 4.7-4.7 4.7-4.7-4.7z" fill="var(--accent)" />
    </svg>
  );
}
