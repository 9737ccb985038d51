import { defineMessages } from "../ui";

export const t = defineMessages(
  {
    program: "Program",
    isFalse: (filled: string) => `${filled} is false`,
    fromHere: "From here",
    landsHere: "Lands here, as the callcc block ends",
    landsHereShort: "Lands here",
    conflict: "in conflict",
    place: (line: number, column: number) => `Line ${line}, column ${column}`,
    problem: "What went wrong",
  },
  {
    program: "程序",
    isFalse: (filled) => `${filled} 不成立`,
    fromHere: "从这里",
    landsHere: "落在这里：callcc 块结束处",
    landsHereShort: "落在这里",
    conflict: "相互矛盾",
    place: (line, column) => `第 ${line} 行，第 ${column} 列`,
    problem: "出了什么问题",
  },
);
