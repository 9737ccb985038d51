import { useId, useState } from "preact/hooks";
import { about } from "../app/run";
import { Button, Dialog, wholeNumber } from "../ui";
import { t } from "./messages";
import { jump, seek } from "./player";

function NumberForm({ label, first, onGo }: { label: string; first?: boolean; onGo: (number: bigint) => void }) {
  const id = useId();
  const [invalid, setInvalid] = useState(false);
  return (
    <form
      class="go-to"
      onSubmit={(event) => {
        event.preventDefault();
        const number = wholeNumber(String(new FormData(event.currentTarget).get("number")));
        setInvalid(number === undefined);
        if (number !== undefined) onGo(number);
      }}
    >
      <label for={id}>{label}</label>
      <input
        id={id}
        class="field"
        name="number"
        inputMode="numeric"
        autocomplete="off"
        autofocus={first}
        aria-invalid={invalid}
      />
      <Button type="submit">{t.go}</Button>
      {invalid && <p role="alert">{t.notANumber}</p>}
    </form>
  );
}

/** Goes to a typed step, disk move or value tried. */
export function GoTo({ onClose }: { onClose: () => void }) {
  const { kind, towers, searches } = about.value ?? {};
  const goTo = (until?: "move" | "choice") => (number: bigint) => {
    if (until && number > 0n) jump({ until, number: String(number) });
    else seek(number);
    onClose();
  };
  return (
    <Dialog title={t.goToTitle} onClose={onClose}>
      <NumberForm label={t.goByStep} onGo={goTo()} first />
      {(kind === "hanoi" || towers) && <NumberForm label={t.goByMove} onGo={goTo("move")} />}
      {searches && <NumberForm label={t.goByChoice} onGo={goTo("choice")} />}
    </Dialog>
  );
}
