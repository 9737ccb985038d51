import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { useReply } from "../app/ask";
import { source } from "../app/document";
import type { Doubt, PuzzleForm } from "../engine/calls.gen";
import { Button, Dialog } from "../ui";
import { Form, TextField } from "./form";
import { t } from "./messages";
import { PuzzleFields } from "./PuzzleFields";
import { revisePuzzle } from "./sheet";

/** What has been typed outlasts the dialog and the clue list, but not a change to the text. */
const typed = signal<{ over: string; form: PuzzleForm } | undefined>(undefined);

/** A button that opens a made puzzle's form again. Any other program has none. */
export function EditPuzzle() {
  const text = source.value;
  const { value: made } = useReply<PuzzleForm>(
    (engine, { signal }) => engine.call("puzzleForm", { source: text }, { signal }),
    [text],
  );
  const [isOpen, setOpen] = useState(false);
  const [doubts, setDoubts] = useState<Doubt[]>([]);
  if (!made) return null;
  const form = typed.value?.over === text ? typed.value.form : made;

  function update(part: Partial<PuzzleForm>) {
    typed.value = { over: text, form: { ...form, ...part } };
  }

  function close() {
    setOpen(false);
    setDoubts([]);
  }

  async function save() {
    const left = await revisePuzzle(
      form,
      doubts.map(({ guess }) => guess),
    );
    if (left.length > 0) return setDoubts(left);
    typed.value = undefined;
    close();
  }

  return (
    <>
      <Button variant="quiet" icon="edit" label={t.editPuzzle} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={t.editPuzzle} wide onClose={close}>
          {doubts.length > 0 ? (
            <Form key="doubts" onSubmit={save} action={t.save} onCancel={() => setDoubts([])}>
              <p role="alert">{t.checkWordings}</p>
              {doubts.map((doubt, index) => (
                <TextField
                  key={index}
                  label={t.wasWorded(doubt.wording)}
                  value={doubt.guess}
                  autofocus={index === 0}
                  onInput={(guess) => setDoubts(doubts.map((each) => (each === doubt ? { ...doubt, guess } : each)))}
                />
              ))}
            </Form>
          ) : (
            <Form onSubmit={save} action={t.save}>
              <PuzzleFields form={form} update={update} />
            </Form>
          )}
        </Dialog>
      )}
    </>
  );
}
