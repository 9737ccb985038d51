// Which clue is which, from one text to the next. Rows will not do, since any edit may renumber them,
// and nor will positions in the text, since moving a clue or undoing its deletion writes it afresh.
import type { AuthorClue } from "../engine/calls.gen";

export interface Clue extends AuthorClue {
  id: number;
}

const isSame = (a: AuthorClue, b: AuthorClue) => a.code === b.code && a.wording === b.wording;

export class Identities {
  private present: Clue[] = [];
  /** Those that an undo or a paste may bring back, the latest first. */
  private departed: Clue[] = [];
  private count = 0;

  /** Gives each clue the id of the one that it most resembles, or a new one. */
  assign(clues: readonly AuthorClue[]): Clue[] {
    const ids = new Map<AuthorClue, number>();
    const [before, departed] = [[...this.present], [...this.departed]];
    const match = (earlier: Clue[], resembles: (old: Clue, clue: AuthorClue) => boolean) => {
      for (const clue of clues) {
        const at = ids.has(clue) ? -1 : earlier.findIndex((old) => resembles(old, clue));
        if (at >= 0) ids.set(clue, earlier.splice(at, 1)[0].id);
      }
    };
    match(before, (old, clue) => isSame(old, clue) && old.on === clue.on);
    match(before, isSame);
    match(departed, isSame);
    match(before, (old, clue) => old.code === clue.code);
    match(before, (old, clue) => old.wording !== "" && old.wording === clue.wording);
    // Rewritten beyond recognition, a clue is still itself if no row has moved, as after a renaming.
    const inPlace = (row: number) => [undefined, this.present[row].id].includes(ids.get(clues[row]));
    if (clues.length === this.present.length && clues.every((_, row) => inPlace(row))) {
      match(before, (old, clue) => this.present.indexOf(old) === clues.indexOf(clue));
    }
    this.departed = [...before, ...departed];
    this.present = clues.map((clue) => ({ ...clue, id: ids.get(clue) ?? this.count++ }));
    return this.present;
  }
}
