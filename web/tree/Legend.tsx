import "./tree.css";
import { diamondPath } from "../draw/marks";

const glyphs = {
  circle: "M1.5 7a5.5 5.5 0 1 0 11 0a5.5 5.5 0 0 0-11 0",
  square: "M2 2h10v10H2z",
  diamond: diamondPath(7, 7, 6),
  triangle: "M7 1.5 13 12H1z",
  ring: "M.5 7a6.5 6.5 0 1 0 13 0a6.5 6.5 0 0 0-13 0M3.5 7a3.5 3.5 0 1 0 7 0a3.5 3.5 0 0 0-7 0",
  pause: "M4 2.5h1.5v9H4zM8.5 2.5H10v9H8.5z",
  bar: "M3 5h8a2 2 0 0 1 0 4H3a2 2 0 0 1 0-4",
};

export type Key = [
  label: string,
  glyph: keyof typeof glyphs,
  look: "hollow" | "grey" | "dark" | "ink" | "lit" | "now" | "dashed",
];

/** Says what the shapes of a picture mean. */
export function Legend({ keys }: { keys: Key[] }) {
  return (
    <span class="tree-legend">
      {keys.map(([label, glyph, look]) => (
        <span key={label}>
          <svg viewBox="0 0 14 14" aria-hidden="true">
            <path class={`tree-key tree-key-${look}`} d={glyphs[glyph]} />
          </svg>
          {label}
        </span>
      ))}
    </span>
  );
}
