// What the reader has done to the pictures. The workspace holds it as `pin:board,hide:seen,table:memo`.
import { computed } from "@preact/signals";
import { workspace } from "../app/workspace";
import type { DataQuery, PictureKind } from "../engine/calls.gen";
import { t } from "./messages";

type Change = [verb: string, id: string];

/** The engine widens a window this many times at most. */
export const mostOpenings = 3;

const changes = computed(() =>
  [...(workspace.pictures.value ?? "").matchAll(/([a-z]+):([^,]+)/g)].map(([, verb, id]): Change => [verb, id]),
);

const isKind = (verb: string): verb is PictureKind => Object.hasOwn(t.kinds, verb);

export const query = computed((): DataQuery => {
  const ids = (wanted: string) => changes.value.flatMap(([verb, id]) => (verb === wanted ? [id] : []));
  const as = changes.value.flatMap(([kind, id]) => (isKind(kind) ? [{ id, kind }] : []));
  return { open: ids("open"), pin: ids("pin"), hide: ids("hide"), as };
});

/** Forgets the changes to a picture that `drops` picks, and then makes another. */
function change(id: string, drops: (verb: string) => boolean, verb?: string) {
  const kept = changes.peek().filter((each) => each[1] !== id || !drops(each[0]));
  const all = verb ? [...kept, [verb, id]] : kept;
  workspace.pictures.value = all.map((each) => each.join(":")).join(",") || undefined;
}

const isPlacement = (verb: string) => verb === "pin" || verb === "hide";

export const pin = (id: string) => change(id, isPlacement, "pin");
export const unpin = (id: string) => change(id, isPlacement);
export const hide = (id: string) => change(id, isPlacement, "hide");
export const drawAs = (id: string, kind: PictureKind) => change(id, isKind, kind);
export const close = (id: string) => change(id, (verb) => verb === "open");

export function openings(id: string): number {
  return query.value.open?.filter((each) => each === id).length ?? 0;
}

export function open(id: string) {
  if (openings(id) < mostOpenings) change(id, () => false, "open");
}

/** Brings back a picture that the reader hid, or that the engine had no room for. */
export function show(id: string) {
  (query.value.hide?.includes(id) ? unpin : pin)(id);
}
