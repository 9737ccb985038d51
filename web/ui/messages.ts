import { defineMessages } from "./i18n";

export const t = defineMessages(
  {
    close: "Close",
    copied: "Copied",
    copyByHand: "Selected: copy it with your keyboard",
  },
  {
    close: "关闭",
    copied: "已复制",
    copyByHand: "已选中，请用键盘复制",
  },
);
