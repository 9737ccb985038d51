// Writing a puzzle without writing code. Each form asks the engine for a change to the program's text.
export { Clues } from "./Clues";
export { Refusal } from "./form";
export { HowTo } from "./HowTo";
export { NewPuzzle } from "./NewPuzzle";
