import type { Node } from "../engine/calls.gen";
import { defineMessages, formatCount, plural } from "../ui";

export const t = defineMessages(
  {
    searchTree: "Search tree",
    choicePoints: "Choice points",
    choicePoint: (name: string, value: string, tried: number) => `${name} is ${value}, after ${tried} tried`,
    nothingChosen: "Nothing is chosen yet",
    callTree: "Call tree",
    callsOf: (name: string) => `Calls of ${name}`,
    labelledByChange: "labelled by what differs from the caller",
    labelledBy: (names: string) => `labelled by ${names}`,
    helpers: "helpers",
    helpersHint: (names: string) => `Show the calls that do not recurse: ${names}`,
    returnValues: "returns",
    returnsHint: "Show every value returned",
    repeats: (count: number, more: boolean) => (more ? `${formatCount(count)}+ repeats` : plural(count, "repeat")),
    repeatsHint: "Light and count the calls whose arguments equal an earlier one's",
    repeated: "Repeated",
    times: (count: number) => `called ${formatCount(count)} times with these arguments`,
    memo: "From the memo",
    deadEnd: "Dead end",
    gaveResult: "Gave a result",
    callCount: (count: number) => plural(count, "call"),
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
    callsOf: (name) => `${name} 的调用`,
    labelledByChange: "标出与调用者不同之处",
    labelledBy: (names) => `标出的是 ${names}`,
    helpers: "辅助函数",
    helpersHint: (names) => `显示不递归的调用：${names}`,
    returnValues: "返回值",
    returnsHint: "显示所有返回值",
    repeats: (count, more) => `${formatCount(count)}${more ? "+" : ""} 次重复`,
    repeatsHint: "点亮并统计参数与之前相同的调用",
    repeated: "重复",
    times: (count) => `以相同参数调用了 ${formatCount(count)} 次`,
    memo: "取自备忘录",
    deadEnd: "走不通",
    gaveResult: "得到结果",
    callCount: (count) => `${formatCount(count)} 次调用`,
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
    const outcome = node.outcome && (node.outcome === "dead" ? t.deadEnd : t.gaveResult);
    const repeat = [node.memo && t.memo, !!node.times && t.times(node.times)];
    return [node.detail && t.returns(node.detail), fate, outcome, ...repeat, node.folded && t.calls(node.size)];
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
