// Opening and saving .rb files.
import { source } from "../app/document";
import { about } from "../app/run";
import { workspace } from "../app/workspace";
import { download } from "../ui";
import { t } from "./messages";
import { createDraft } from "./saving";

/** Far past the engine's own limit, which it reports itself; this only spares the tab a huge read. */
const largestFile = 2 ** 20;

/** Opens a file as a new draft, or rejects with the reason. */
export async function openFile(file: File) {
  if (file.size > largestFile) throw new Error(t.tooLarge(file.name));
  const bytes = await file.arrayBuffer();
  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error(t.notText(file.name));
  }
  createDraft({ source: text }, "", file.name);
}

export function saveFile() {
  const name = workspace.fileName.value?.replace(/\.\w+$/, "") || about.value?.title.toLowerCase() || "program";
  download(new Blob([source.value], { type: "text/x-ruby" }), name, ".rb");
}
