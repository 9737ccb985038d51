import type { Clue } from "../engine/calls.gen";

/** A clue's wording, or its code if it has none. */
export function ClueText({ clue }: { clue: Clue | undefined }) {
  return <>{clue?.wording || <code>{clue?.code}</code>}</>;
}

/** Some of a program's clues, by their indexes. */
export function ClueList({ clues, indexes }: { clues: readonly Clue[]; indexes: readonly number[] }) {
  if (indexes.length === 0) return null;
  return (
    <ul class="board-clues">
      {indexes.map((index) => (
        <li key={index}>
          <ClueText clue={clues[index]} />
        </li>
      ))}
    </ul>
  );
}
