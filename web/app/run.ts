// The page's main run.
import { Session } from "./session";

export const session = new Session();
export const { state, about } = session;
