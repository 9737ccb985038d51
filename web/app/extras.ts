import { loadPart } from "../engine/page";

/** Loads dist/extras.js. A caller names the part that it expects, which web/shell/extras.ts must export. */
export const loadExtras = <Part>() => loadPart<Part>("extras.js", "amblerExtras");
