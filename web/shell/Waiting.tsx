import { loadFailure } from "../app/engine";
import { t } from "./messages";

const levels = [0, 1, 2, 3];
const width = 320;
const rowHeight = 64;

function centre(level: number, index: number): string {
  return `${(width * (index + 0.5)) / 2 ** level} ${12 + level * rowHeight}`;
}

/** The stage until the engine has read the program: a tree with nothing tried yet. */
export function Waiting() {
  const nodes = levels.flatMap((level) => Array.from({ length: 2 ** level }, (_, index) => ({ level, index })));
  const edges = nodes.slice(1).map(({ level, index }) => `M${centre(level - 1, index >> 1)}L${centre(level, index)}`);
  return (
    <div class="stage waiting">
      <h1 class="visually-hidden">{t.waiting}</h1>
      <svg viewBox={`0 0 ${width} 216`} aria-hidden="true">
        <path d={edges.join("")} />
        {nodes.map(({ level, index }) => (
          <circle key={centre(level, index)} r="10" transform={`translate(${centre(level, index)})`} />
        ))}
      </svg>
      {!loadFailure.value && <progress aria-label={t.waiting} />}
    </div>
  );
}
