import { useState } from "preact/hooks";
import { useReply } from "../app/ask";
import { source } from "../app/document";
import type { Doubt, PuzzleForm } from "../engine/calls.gen";
import { Button, Dialog } from "../ui";
import { Form, TextField } from "./form";
import { t } from "./messages";
import { PuzzleFields } from "./PuzzleFields";
import { revisePuzzle } from "./sheet";

/** A button that opens a made puzzle's form again. Any other program has none. */
export function EditPuzzle() {
  const text = source.value;
  const { value: made } = useReply<PuzzleForm>(
    (engine, { signal }) => engine.call("puzzleForm", { source: text }, { signal }),
    [text],
  );
  const [isOpen, setOpen] = useState(false);
  // What has been typed outlasts the dialog, but not a change to the text.
  const [typed, setTyped] = useState<{ over: string; form: PuzzleForm }>();
  const [doubts, setDoubts] = useState<Doubt[]>([]);
  if (!made) return null;
  const form = typed?.over === text ? typed.form : made;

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
    setTyped(undefined);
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
              <PuzzleFields form={form} update={(part) => setTyped({ over: text, form: { ...form, ...part } })} />
            </Form>
          )}
        </Dialog>
      )}
    </>
  );
}
