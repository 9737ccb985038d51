import type { Fitted } from "./fit";
import { boxPath, pixels } from "./scene";

/** Keeps the room of a picture that does not exist at this step. */
export function Outline({ drawing: { width, height, outline }, box }: Fitted) {
  return (
    <div class="data-absent" style={{ height: pixels(box.height) }}>
      <svg
        aria-hidden="true"
        viewBox={`0 0 ${width} ${height}`}
        style={{ width: pixels(width), height: pixels(height) }}
      >
        <path
          d={outline?.() ?? boxPath({ x: 1, y: 1, width: Math.min(width, box.width) - 2, height: box.height - 2 })}
        />
      </svg>
    </div>
  );
}
