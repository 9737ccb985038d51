import { whenEngine } from "../app/engine";
import { createDraft } from "../drafts";
import { Dialog } from "../ui";
import { Form } from "./form";
import { t } from "./messages";
import { PuzzleFields } from "./PuzzleFields";
import { clearForm, form, isKept, update } from "./puzzleForm";

/** The form that starts a logic puzzle. */
export function NewPuzzle({ onClose }: { onClose: () => void }) {
  async function create() {
    const { source } = await (await whenEngine()).call("newPuzzle", form.value);
    onClose();
    createDraft({ source, view: "clues", strategy: "propagate" }, form.value.title);
    clearForm();
  }

  return (
    <Dialog title={t.newPuzzle} wide onClose={onClose}>
      <Form onSubmit={create} action={t.create}>
        <PuzzleFields form={form.value} update={update} />
        {!isKept.value && <p class="muted small">{t.formNotKept}</p>}
      </Form>
    </Dialog>
  );
}
