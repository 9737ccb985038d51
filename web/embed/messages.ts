import type { PaneName } from "../app/address";
import { defineMessages } from "../ui";

const paneNames: Record<PaneName, string> = {
  code: "Code",
  clues: "Clues",
  board: "Board",
  tree: "Search tree",
  calls: "Call tree",
  machine: "Cases",
  stack: "Stack",
  continuations: "Continuations",
  compare: "Comparison",
  output: "Output",
  answer: "Answer",
  narration: "Narration",
};

export const t = defineMessages(
  {
    figure: "Ambler figure",
    panes: "Panes",
    paneNames,
    open: "Open in Ambler",
    copyInstead: "This page does not let the figure open a tab. Copy this address into one.",
    address: "Address",
    copyAddress: "Copy address",
    cannotLoad: (reason: string) => `This figure cannot run here. ${reason}`,
    retry: "Try again",
  },
  {
    figure: "Ambler 图示",
    panes: "窗格",
    paneNames: {
      code: "代码",
      clues: "线索",
      board: "盘面",
      tree: "搜索树",
      calls: "调用树",
      machine: "分支",
      stack: "栈",
      continuations: "续延",
      compare: "对比",
      output: "输出",
      answer: "答案",
      narration: "解说",
    },
    open: "在 Ambler 中打开",
    copyInstead: "这个页面不允许图示打开新标签页。请把这个地址复制到新标签页中。",
    address: "地址",
    copyAddress: "复制地址",
    cannotLoad: (reason) => `这个图示无法在这里运行。${reason}`,
    retry: "重试",
  },
);
