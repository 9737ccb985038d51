// Every pane, once: what it is called, what it shows, and where it is offered. Links and addresses store the names.
import type { FunctionComponent } from "preact";
import { Answer } from "../answer";
import { about } from "../app/run";
import { workspace } from "../app/workspace";
import { Clues } from "../author";
import { Board } from "../boards";
import { Compare } from "../compare";
import { Continuations } from "../continuations/Continuations";
import { Data } from "../data";
import { Editor } from "../editor/Editor";
import type { About } from "../engine/calls.gen";
import { HanoiStack } from "../hanoi/HanoiStack";
import { Cases, Lockstep } from "../hanoi/Machine";
import { RunPegs } from "../hanoi/RunPegs";
import { Output } from "../stack/Output";
import { Stack } from "../stack/Stack";
import { Narration } from "../transport/Narration";
import { CallTree, SearchTree } from "../tree";
import { defineMessages } from "../ui";

/** Where a pane may be offered. A wide page has tabs for its side and for its stage; a phone has one row of them. */
export type Place = "figure" | "picture" | "side" | "stage" | "phone";

/** What is open. `wanted` says that the reader has asked for the pane in question. */
interface Facts extends Partial<About> {
  hanoi: boolean;
  comparing: boolean;
  wanted: boolean;
}

export interface Pane {
  /** `tab` is its name on the page, where that differs. */
  words: { name: string; tab?: string };
  View: FunctionComponent<{ editable?: boolean; lines?: readonly [number, number] }>;
  /** Whether it has anything to show. */
  suits: (facts: Facts) => unknown;
  /** Its places, with its rank in each: the lowest comes first. */
  ranks: Partial<Record<Place, number>>;
  /** For the places that ask for more, or less, than `suits`. */
  only?: Partial<Record<Place, (facts: Facts) => unknown>>;
  /** Whether it gives way to all the others, whatever its rank. */
  last?: (facts: Facts) => unknown;
  /** The pane that a wide page sets it beside. */
  beside?: string;
}

const isHanoi = () => workspace.subject.value === "hanoi";
const hasBoard = ({ hanoi, searches, towers }: Facts) => hanoi || searches || towers;
const takesClues = ({ hanoi, searches, clues, wanted }: Facts) => !hanoi && (searches || clues?.length || wanted);
/** Whether the pane of the board has the data in it, or is a puzzle's own picture, which leaves the data nothing to add. */
const isToldByBoard = ({ towers, searches, dataFirst, calls, layout }: Facts) =>
  towers ? !searches && !calls : searches && (dataFirst ? !calls : layout?.kind !== "table");
const isProgram = ({ hanoi }: Facts) => !hanoi;

const list = {
  code: {
    words: defineMessages({ name: "Code", tab: "Program" }, { name: "代码", tab: "程序" }),
    View: ({ editable, lines }) => (isHanoi() ? <Lockstep /> : <Editor readOnly={!editable} lines={lines} />),
    suits: () => true,
    ranks: { figure: 10, picture: 60, side: 30, phone: 50 },
  },
  clues: {
    words: defineMessages({ name: "Clues" }, { name: "线索" }),
    View: ({ editable }) => <Clues readOnly={!editable} />,
    suits: ({ hanoi, clues }) => !hanoi && clues?.length,
    ranks: { figure: 20, side: 20, phone: 30 },
    only: { side: takesClues, phone: takesClues },
  },
  board: {
    words: defineMessages({ name: "Board", tab: "Board" }, { name: "盘面", tab: "图板" }),
    View: () => (isHanoi() || about.value?.towers ? <RunPegs /> : <Board />),
    suits: hasBoard,
    ranks: { figure: 30, picture: 10, stage: 20, phone: 10 },
  },
  data: {
    words: defineMessages({ name: "Data" }, { name: "数据" }),
    View: () => <Data />,
    suits: ({ data }) => data,
    ranks: { figure: 35, picture: 35, stage: 25, phone: 5 },
    only: {
      stage: (facts) => facts.data && (facts.wanted || !isToldByBoard(facts)),
      phone: ({ data, dataFirst, searches, wanted }) => data && (dataFirst || !searches || wanted),
    },
    last: ({ dataFirst, captures, towers }) => !dataFirst || captures || towers,
  },
  tree: {
    words: defineMessages({ name: "Search tree", tab: "Tree" }, { name: "搜索树", tab: "搜索树" }),
    View: SearchTree,
    suits: ({ searches }) => searches,
    ranks: { figure: 40, picture: 20, phone: 40 },
    beside: "board",
  },
  calls: {
    words: defineMessages({ name: "Call tree" }, { name: "调用树" }),
    View: CallTree,
    suits: ({ hanoi, calls }) => hanoi || calls,
    ranks: { figure: 50, picture: 50, phone: 80 },
    only: { phone: ({ hanoi, calls, searches }) => hanoi || (calls && !searches) },
    beside: "stack",
  },
  machine: {
    words: defineMessages({ name: "Cases", tab: "Machine" }, { name: "分支", tab: "机器" }),
    View: Cases,
    suits: ({ hanoi }) => hanoi,
    ranks: { figure: 60, side: 10, phone: 20 },
  },
  stack: {
    words: defineMessages({ name: "Stack" }, { name: "栈" }),
    View: () => (isHanoi() ? <HanoiStack /> : <Stack />),
    suits: () => true,
    ranks: { figure: 70, picture: 40, stage: 30, phone: 70 },
    only: {
      stage: (facts) => !facts.hanoi && (facts.wanted || !(facts.dataFirst && facts.calls)),
      phone: ({ hanoi, searches, calls, wanted }) => !hanoi && (!searches || calls || wanted),
    },
  },
  continuations: {
    words: defineMessages({ name: "Continuations" }, { name: "续延" }),
    View: Continuations,
    suits: ({ captures }) => captures,
    ranks: { figure: 80, picture: 30, stage: 10, phone: 60 },
  },
  compare: {
    words: defineMessages({ name: "Comparison" }, { name: "对比" }),
    View: Compare,
    suits: ({ comparing }) => comparing,
    ranks: { figure: 90 },
  },
  output: {
    words: defineMessages({ name: "Output" }, { name: "输出" }),
    View: Output,
    suits: isProgram,
    ranks: { figure: 100, side: 40, phone: 90 },
    only: { phone: ({ hanoi, searches, wanted }) => !hanoi && (!searches || wanted) },
  },
  answer: {
    words: defineMessages({ name: "Answer" }, { name: "答案" }),
    View: () => <Answer />,
    suits: isProgram,
    ranks: { figure: 110 },
  },
  narration: {
    words: defineMessages({ name: "Narration" }, { name: "解说" }),
    View: Narration,
    suits: () => true,
    ranks: { figure: 120 },
  },
} satisfies Record<string, Pane>;

export type PaneName = keyof typeof list;
export const panes: Record<PaneName, Pane> = list;
export const paneNames = Object.keys(list) as PaneName[];

/** A comparison stands in for the pictures of one run, where there is no room for both. */
const whileComparing: Partial<Record<Place, PaneName[]>> = {
  figure: ["code", "compare"],
  phone: ["board", "clues", "code"],
};

/** The panes that a place offers for what is open, in order. `asked` are those that the reader has asked for. */
export function panesAt(place: Place, asked: readonly string[] = []): PaneName[] {
  const facts = { ...about.value, hanoi: isHanoi(), comparing: workspace.mode.value === "compare" };
  const rankOf = (name: PaneName) => panes[name].ranks[place] ?? 0;
  const isLast = (name: PaneName) => Number(!!panes[name].last?.({ ...facts, wanted: false }));
  const order = (a: PaneName, b: PaneName) => isLast(a) - isLast(b) || rankOf(a) - rankOf(b);
  const isOffered = (name: PaneName) => {
    const { suits, only } = panes[name];
    return rankOf(name) && (only?.[place] ?? suits)({ ...facts, wanted: asked.includes(name) });
  };
  return (facts.comparing && whileComparing[place]) || paneNames.filter(isOffered).sort(order);
}
