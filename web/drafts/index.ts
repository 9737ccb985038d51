// Keeps what the reader writes: drafts in the browser, and .rb files.
export { DraftList } from "./DraftList";
export { ClearingNotice, DraftNotice } from "./DraftNotice";
export { openFile, saveFile } from "./files";
export { createDraft, startDrafts } from "./saving";
