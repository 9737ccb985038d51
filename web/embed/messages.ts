import { defineMessages } from "../ui";

export const t = defineMessages(
  {
    figure: "Ambler figure",
    panes: "Panes",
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
    open: "在 Ambler 中打开",
    copyInstead: "这个页面不允许图示打开新标签页。请把这个地址复制到新标签页中。",
    address: "地址",
    copyAddress: "复制地址",
    cannotLoad: (reason) => `这个图示无法在这里运行。${reason}`,
    retry: "重试",
  },
);
