// The arrow of a resume: from the call of a continuation to the end of its callcc block.
import { type EditorView, type LayerMarker, layer } from "@codemirror/view";
import { render } from "preact";
import { type Leap, marksField } from "./marks";
import { t } from "./messages";
import "../draw/marks.css";

interface Shape {
  name: string;
  from: [x: number, y: number];
  to: [x: number, y: number];
  /** The bracket beside the callcc block: its x, and the y of the block's first line. */
  bracket: [x: number, y: number];
  /** The right edge of the text. */
  right: number;
  /** The width of the arrow's bend. */
  turn: number;
  landsHere: string;
  fromHere: string;
}

const widestTurn = 76;
const roomForLongLabel = 290;
const roomForLabel = 130;

function measure(view: EditorView, { name, from, lands, callcc }: Leap): Shape {
  const { doc } = view.state;
  const scroller = view.scrollDOM.getBoundingClientRect();
  const content = view.contentDOM.getBoundingClientRect();
  const originY = scroller.top - view.scrollDOM.scrollTop;
  // A line out of sight has no coordinates, but the editor still knows how far down it is.
  const pointAt = (position: number): [number, number] => {
    const box = view.coordsAtPos(position);
    const y = box ? (box.top + box.bottom) / 2 : view.documentTop + view.lineBlockAt(position).top;
    return [(box?.left ?? content.left) - scroller.left, y - originY];
  };
  const endOf = (line: number) => pointAt(doc.line(line).to);
  const opener = doc.line(callcc.line);
  const right = content.right - scroller.left - 8;
  const [start, end] = [endOf(from.line), endOf(lands.line)];
  const turn = Math.min(widestTurn, content.width / 7);
  const room = right - turn - end[0];
  // Where the text runs past the bend, the arrow keeps to the gap beside its line.
  const beside = ([x, y]: [number, number], towards: number): [number, number] =>
    x + 12 <= right - turn ? [x + 12, y] : [right - turn, y + (towards > y ? 0.5 : -0.5) * view.defaultLineHeight];
  return {
    name,
    from: beside(start, end[1]),
    to: beside(end, start[1]),
    turn,
    bracket: pointAt(opener.from + opener.text.search(/\S|$/)),
    right,
    landsHere: room < roomForLabel ? "" : room < roomForLongLabel ? t.landsHereShort : t.landsHere,
    fromHere: right - turn - start[0] < roomForLabel ? "" : t.fromHere,
  };
}

function Arrow({ name, from, to, bracket, right, turn, landsHere, fromHere }: Shape) {
  const bend = right - turn;
  const sameLine = from[1] === to[1];
  const startY = from[1] + (sameLine ? 14 : 0);
  const pill = (text: string, y: number, look = "") =>
    text && (
      <span class={`leap-label ${look}`} style={{ left: `${bend}px`, top: `${y}px` }}>
        {text}
      </span>
    );
  return (
    <>
      <svg class="mark-arrow" aria-hidden="true">
        <circle cx={from[0]} cy={startY} r="3" />
        <path
          class="mark-arrow-line"
          pathLength={1}
          d={`M${from[0]} ${startY}H${bend}C${right} ${startY} ${right} ${to[1]} ${bend} ${to[1]}H${to[0]}`}
        />
        <path d={`M${to[0] + 8} ${to[1] - 5}l-8 5 8 5`} />
        {bracket[1] < to[1] && <path stroke-width="1" d={`M${bracket[0] - 4} ${bracket[1]}h-5V${to[1]}h5`} />}
      </svg>
      {!sameLine && pill(fromHere, startY)}
      {pill(landsHere, to[1], "leap-landing")}
      <span class="leap-label leap-name" style={{ left: `${bend + turn * 0.7}px`, top: `${(startY + to[1]) / 2}px` }}>
        {name}
      </span>
    </>
  );
}

class ArrowMarker implements LayerMarker {
  constructor(private readonly shape: Shape) {}

  eq(other: ArrowMarker) {
    return JSON.stringify(this.shape) === JSON.stringify(other.shape);
  }

  draw() {
    const element = document.createElement("div");
    element.className = "leap";
    render(<Arrow {...this.shape} />, element);
    return element;
  }
}

export const leapArrow = layer({
  above: true,
  update: ({ state, startState, viewportChanged }) =>
    viewportChanged || state.field(marksField).marks.leap !== startState.field(marksField, false)?.marks.leap,
  markers(view) {
    const { leap } = view.state.field(marksField).marks;
    return leap ? [new ArrowMarker(measure(view, leap))] : [];
  },
});
