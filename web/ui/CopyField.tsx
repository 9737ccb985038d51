import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "./Button";
import { t } from "./messages";
import "./copy.css";

interface CopyFieldProps {
  label: string;
  action: string;
  text: string;
  rows: number;
  primary?: boolean;
  children?: ComponentChildren;
}

/** Text to take away, with a button that copies it. The children stand beside the button. */
export function CopyField({ label, action, text, rows, primary, children }: CopyFieldProps) {
  const field = useRef<HTMLTextAreaElement>(null);
  const [attempt, setAttempt] = useState<{ text: string; copied: boolean }>();

  async function copy() {
    field.current?.select();
    // Only secure pages have navigator.clipboard, and a lecturer's network may be plain http.
    const copied = await navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    );
    setAttempt({ text, copied: copied || document.execCommand("copy") });
  }

  return (
    <div class="copy-field">
      <textarea
        ref={field}
        class={primary ? "field mono" : "field"}
        aria-label={label}
        rows={rows}
        readOnly
        value={text}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="copy-row">
        <Button variant={primary ? "primary" : "plain"} icon="copy" disabled={!text} onClick={copy}>
          {action}
        </Button>
        <span class="copy-status" role="status">
          {attempt?.text === text && (attempt.copied ? t.copied : t.copyByHand)}
        </span>
        {children}
      </div>
    </div>
  );
}
