// Collections of places, laid over the cells that they name.
import { translate } from "../draw/marks";
import type { Overlay, Spot } from "../engine/calls.gen";
import { Paths } from "./cells";
import { discPath, Layers, type Point } from "./scene";

interface OverlaysProps {
  overlays: Overlay[];
  unit: number;
  locate: (spot: Spot) => Point;
  /** Whether a cell has text, which a dot would hide. */
  isTaken: (spot: Spot) => boolean;
}

const through = (points: Point[]) => points.map(({ x, y }, index) => `${index ? "L" : "M"}${x} ${y}`).join("");

/** Each overlay of a sort has its own look, which its key repeats. */
export function variantOf(overlay: Overlay, all: Overlay[]): number {
  return Math.min(1, all.filter(({ path }) => !path === !overlay.path).indexOf(overlay));
}

function Route({ overlay, overlays, unit, locate, isTaken }: OverlaysProps & { overlay: Overlay }) {
  const kept = overlay.spots.filter(({ mark }) => mark !== "removed");
  const lost = overlay.spots.filter(({ mark }) => mark === "removed");
  const last = kept.at(-1);
  const radius = Math.max(3.5, unit * 0.23);
  const points = kept.map(locate);
  // A route that leaps over cells crosses itself, and a thick line would hide them.
  const leaps = kept.some(
    ({ row, column }, at) => at && Math.hypot(row - kept[at - 1].row, column - kept[at - 1].column) > 1.5,
  );
  const head = last && locate(last);
  return (
    <g class={`data-route data-variant-${variantOf(overlay, overlays)}`}>
      <path class="data-route-line" stroke-width={leaps ? 1.5 : Math.max(2, unit / 11)} d={through(points)} />
      <path class="data-route-lost" d={through([...kept.slice(-1), ...lost].map(locate))} />
      <path class="data-ghost" d={lost.map((spot) => discPath(locate(spot), radius)).join("")} />
      {head && <circle class="data-route-head mark-moving" r={radius} style={translate(head.x, head.y)} />}
      <path
        class="data-route-stop"
        d={kept.map((spot) => (isTaken(spot) ? discPath(locate(spot), unit * 0.3) : "")).join("")}
      />
    </g>
  );
}

export function Overlays(props: OverlaysProps) {
  const { overlays, unit, locate, isTaken } = props;
  const routes = overlays.filter(({ path }) => path);
  const keyOf = ({ row, column }: Spot) => `${row} ${column}`;
  const onRoute = new Set(routes.flatMap(({ spots }) => spots.map(keyOf)));
  const dots = new Layers(["dot-0", "dot-1", "dot-now", "dot-lost"]);
  for (const overlay of overlays.filter(({ path }) => !path)) {
    const usual = variantOf(overlay, overlays) ? "dot-1" : "dot-0";
    for (const spot of overlay.spots) {
      if (!spot.mark && onRoute.has(keyOf(spot))) continue;
      const look = spot.mark === "removed" || spot.mark === "undone" ? "dot-lost" : spot.mark ? "dot-now" : usual;
      dots.add(look, discPath(locate(spot), isTaken(spot) ? unit * 0.34 : Math.max(2, unit * 0.12)));
    }
  }
  return (
    <>
      <Paths layers={dots} />
      {routes.map((overlay, index) => (
        <Route key={index} {...props} overlay={overlay} />
      ))}
    </>
  );
}
