import type { Node } from "../engine/calls.gen";
import { defineMessages, formatCount, plural } from "../ui";

export const t = defineMessages(
  {
    searchTree: "Search tree",
    choicePoints: "Choice points",
    choicePoint: (name: string, value: string, tried: number) => `${name} is ${value}, after ${tried} tried`,
    nothingChosen: "Nothing is chosen yet",
    callTree: "Call tree",
    choice: "Choice",
    failure: "Failure",
    solution: "Solution",
    current: "Current",
    untried: "Untried",
    dead: "Dead subtree, failures counted",
    returned: "Returned",
    onStack: "On the stack",
    toCome: "To come",
    abandoned: "Abandoned",
    paused: "Paused",
    move: "A move",
    folded: "Folded",
    start: "Start",
    fold: "Fold this branch",
    tidy: "Reset the folding",
    zoomIn: "Zoom in",
    zoomOut: "Zoom out",
    fit: "Fit the whole tree",
    follow: "Follow the current node",
    leftOut: (count: number) => (count > 0 ? `${formatCount(count)} more` : "More"),
    failures: (count: number) => plural(count, "failure"),
    solutions: (count: number) => plural(count, "solution"),
    calls: (count: number) => `${plural(count, "call")} beneath`,
    returns: (value: string) => `returned ${value}`,
  },
  {
    searchTree: "搜索树",
    choicePoints: "选择点",
    choicePoint: (name, value, tried) => `${name} 是 ${value}，此前试过 ${tried} 个值`,
    nothingChosen: "还没有做出选择",
    callTree: "调用树",
    choice: "选择",
    failure: "失败",
    solution: "解",
    current: "当前",
    untried: "未尝试",
    dead: "走不通的子树及其失败次数",
    returned: "已返回",
    onStack: "在栈上",
    toCome: "尚未调用",
    abandoned: "已放弃",
    paused: "已暂停",
    move: "一次移动",
    folded: "已折叠",
    start: "起点",
    fold: "折叠这个分支",
    tidy: "恢复默认折叠",
    zoomIn: "放大",
    zoomOut: "缩小",
    fit: "显示整棵树",
    follow: "跟随当前节点",
    leftOut: (count) => (count > 0 ? `另有 ${formatCount(count)} 个` : "更多"),
    failures: (count) => `${formatCount(count)} 次失败`,
    solutions: (count) => `${formatCount(count)} 个解`,
    calls: (count) => `其下 ${formatCount(count)} 次调用`,
    returns: (value) => `返回 ${value}`,
  },
);

function factsOf(node: Node): (string | false | undefined)[] {
  if (node.kind === "call" || node.kind === "move") {
    const fate = { untried: t.toCome, abandoned: t.abandoned, paused: t.paused }[node.status];
    return [node.detail && t.returns(node.detail), fate, node.folded && t.calls(node.size)];
  }
  if (node.status === "untried") return [t.untried];
  if (node.kind === "failure") return [t.failure, node.detail];
  if (node.kind === "solution") return [t.solution];
  return [node.failures > 0 && t.failures(node.failures), node.solutions > 0 && t.solutions(node.solutions)];
}

/** A node in words: "smith = 1 · Failure · miller > cooper (1 > 2)". */
export function describe(node: Node): string {
  if (node.kind === "gap") return t.leftOut(node.size);
  return [node.title || t.start, ...factsOf(node)].filter(Boolean).join(" · ");
}
