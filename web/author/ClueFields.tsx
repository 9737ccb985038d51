import { TextField } from "./form";
import { t } from "./messages";

export interface ClueText {
  wording: string;
  code: string;
}

/** A clue's wording and condition, typed by hand. */
export function ClueFields({ text, onChange }: { text: ClueText; onChange: (part: Partial<ClueText>) => void }) {
  return (
    <>
      <TextField label={t.wording} value={text.wording} onInput={(wording) => onChange({ wording })} />
      <TextField label={t.condition} code value={text.code} onInput={(code) => onChange({ code })} />
    </>
  );
}
