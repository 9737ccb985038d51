import { load as loadAmbler } from "./ambler.js";

export { solve } from "./ambler.js";

export const load = () => loadAmbler({ propagation: false });
