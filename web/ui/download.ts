/** In characters. File systems allow 255 bytes, and a character may take four. */
const longestName = 50;

/** Saves a file, named by the words of a title and then by `ending`, such as "-board.png". */
export function download(file: Blob, title: string, ending: string) {
  const words = title.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["ambler"];
  const name = [...words.join("-")].slice(0, longestName).join("");
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name + ending }).click();
  // The browser reads the file some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
