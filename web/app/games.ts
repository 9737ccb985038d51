// Keeps a player's marks and moves in localStorage, by puzzle.
import { effect, untracked } from "@preact/signals";
import { isFigure } from "../ui";
import { source } from "./document";
import { workspace } from "./workspace";

/** Every later release must still read these keys and this record. */
const prefix = "ambler.game.v1.";

interface SavedGame {
  /** The marks or the moves, as a link spells them. */
  progress: string;
  /** Milliseconds since 1970. */
  savedAt: number;
}

/** Past either limit the games left longest are dropped, so that drafts always have most of the storage. */
const most = { games: 100, characters: 300_000 };

/** The 64-bit FNV-1a hash of a puzzle's description, as JSON in UTF-8. */
function keyOf(puzzle: unknown[]): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(JSON.stringify(puzzle))) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return prefix + hash.toString(36);
}

function read(key: string): SavedGame | undefined {
  try {
    const game: SavedGame | null = JSON.parse(localStorage.getItem(key) ?? "null");
    return typeof game?.progress === "string" ? game : undefined;
  } catch {
    return undefined;
  }
}

function dropOldest() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  const games = keys.map((key) => ({ key, progress: "", savedAt: 0, ...read(key) }));
  let characters = 0;
  for (const [newer, { key, progress }] of games.sort((a, b) => b.savedAt - a.savedAt).entries()) {
    characters += progress.length;
    if (newer >= most.games || characters > most.characters) localStorage.removeItem(key);
  }
}

/** This visit's games, for where storage is full or forbidden, and for a figure, which shows what its author set. */
const unsaved = new Map<string, string>();

function save(key: string, progress: string) {
  unsaved.set(key, progress);
  if (isFigure() || progress.length > most.characters) return;
  try {
    localStorage.setItem(key, JSON.stringify({ progress, savedAt: Date.now() } satisfies SavedGame));
    unsaved.delete(key);
    dropOldest();
  } catch {
    // The game lasts until the page is closed.
  }
}

function load(key: string): string | undefined {
  return unsaved.get(key) ?? (isFigure() ? undefined : read(key)?.progress);
}

/** The marks that the open puzzle came with, as against those that its reader has made. */
export function givenMarks(): string | undefined {
  const opening = workspace.opening.value;
  return opening?.source === source.value ? opening.marks : undefined;
}

/** The reader's own game of Hanoi with so many disks. */
export function keptMoves(disks: number): string | undefined {
  return load(keyOf([disks]));
}

/** Where the open game is kept, and how it stands. */
function openGame() {
  const { opening, subject, disks, seed, marks, moves } = workspace;
  if (subject.value === "program") {
    // A puzzle that came with marks is a game of its own: it neither hides the reader's nor writes over them.
    const key = keyOf([source.value, seed.value ?? "", givenMarks() ?? ""]);
    return { key, progress: marks, start: load(key) ?? givenMarks() };
  }
  const key = keyOf([disks.value]);
  const given = disks.value === opening.value?.disks && !resumed.has(opening.value) ? opening.value.moves : undefined;
  return { key, progress: moves, start: given ?? load(key) };
}

/** The openings whose moves have been played on from. */
const resumed = new WeakSet<object>();

/** While the reader plays, brings back the game that they left and saves each change. */
export function keepGames() {
  effect(() => {
    const opening = workspace.opening.value;
    if (!opening || workspace.mode.value !== "play") return undefined;
    const { key, progress, start } = openGame();
    let saved = start || undefined;
    // Playing on from someone else's moves must not write over the reader's own game.
    let isOwn = progress === workspace.marks || (start ?? "").startsWith(load(key) ?? "");
    const show = (kept: string | undefined) => {
      saved = kept || undefined;
      progress.value = saved;
    };
    untracked(() => show(start));
    const unwatch = progress.subscribe((now) => {
      if (now === saved || opening !== workspace.opening.peek()) return;
      saved = now;
      resumed.add(opening);
      isOwn ||= now === load(key);
      if (isOwn) save(key, now ?? "");
    });
    // A second tab on the puzzle keeps up, or its next mark would write over the first's.
    const follow = (event: StorageEvent) => event.key === key && progress === workspace.marks && show(load(key));
    if (!isFigure()) addEventListener("storage", follow);
    return () => {
      unwatch();
      removeEventListener("storage", follow);
    };
  });
}
