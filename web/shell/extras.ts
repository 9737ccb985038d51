// dist/extras.js: what no first screen needs. Code that only these reach stays out of the first download.
export { addCompletions } from "../author/completions";
export { ShareDialog } from "../share/ShareDialog";
