// dist/extras.js: what no first screen needs. Code that only these reach stays out of the first download.
import * as completions from "../author/completions";
import type { Completions } from "../editor/completing";

export const addCompletions: Completions["addCompletions"] = completions.addCompletions;
export { ShareDialog } from "../share/ShareDialog";
