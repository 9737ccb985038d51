import { defineMessages } from "../ui";

export const t = defineMessages(
  {
    hanoi: "Towers of Hanoi",
    strategies: { written: "As written", early: "Check early", forward: "Forward check", propagate: "Propagate" },
    cannotLoad: "The engine could not be loaded, so nothing can run yet. Your text is safe.",
    badSetting: (name: string, value: string) => `This address cannot be opened: “${value}” is no value for ${name}.`,
    line: (line: number) => `Line ${line}:`,
    retry: "Retry",
    crashed: "The engine stopped unexpectedly. It restarts at your next action, and your text is safe.",
    dismiss: "Dismiss",
  },
  {
    hanoi: "汉诺塔",
    strategies: { written: "按原样", early: "尽早检查", forward: "前向检查", propagate: "约束传播" },
    cannotLoad: "引擎加载失败，暂时无法运行。你的文本还在。",
    badSetting: (name, value) => `无法打开这个地址：“${value}”不是 ${name} 的有效值。`,
    line: (line) => `第 ${line} 行：`,
    retry: "重试",
    crashed: "引擎意外停止了。下次操作时它会重新启动，你的文本还在。",
    dismiss: "知道了",
  },
);
