// The parts that the author's forms share.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { reasonOf } from "../app/engine";
import { EngineError } from "../engine/page";
import { Button, Icon, Message } from "../ui";
import { t } from "./messages";
import "./forms.css";

/** Runs work, and remembers that it is under way or why it failed. */
export function useAttempt() {
  const [outcome, setOutcome] = useState<{ busy?: boolean; failure?: unknown }>({});
  async function attempt(work: () => Promise<unknown>) {
    setOutcome({ busy: true });
    try {
      await work();
      setOutcome({});
    } catch (failure) {
      setOutcome({ failure });
    }
  }
  return { ...outcome, attempt };
}

export function Refusal({ failure }: { failure: unknown }) {
  const sentence = failure instanceof EngineError ? failure.text : undefined;
  if (!failure) return null;
  return (
    <p class="author-refusal" role="alert">
      <Icon name="warning" />
      <span>{sentence ? <Message text={sentence} /> : reasonOf(failure)}</span>
    </p>
  );
}

interface FormProps {
  onSubmit: () => Promise<unknown>;
  /** The words on the button that submits it. */
  action: string;
  onCancel?: () => void;
  children: ComponentChildren;
}

export function Form({ onSubmit, action, onCancel, children }: FormProps) {
  const { busy, failure, attempt } = useAttempt();
  return (
    <form
      class="author-form"
      onSubmit={(event) => {
        event.preventDefault();
        if (!busy) attempt(onSubmit);
      }}
    >
      {children}
      <Refusal failure={failure} />
      <div class="author-actions">
        {onCancel && <Button onClick={onCancel}>{t.cancel}</Button>}
        <Button variant="primary" type="submit">
          {action}
        </Button>
      </div>
    </form>
  );
}

interface TextFieldProps {
  label: string;
  value: string;
  placeholder?: string;
  /** Code is set in the mono face, and phones leave its spelling and capitals alone. */
  code?: boolean;
  rows?: number;
  autofocus?: boolean;
  onInput: (value: string) => void;
}

export function TextField({ label, code, rows, onInput, ...shared }: TextFieldProps) {
  const props = {
    ...shared,
    ...(code && ({ spellcheck: false, autocapitalize: "off" } as const)),
    class: code ? "field mono" : "field",
    autocomplete: "off",
    onInput: (event: { currentTarget: { value: string } }) => onInput(event.currentTarget.value),
  };
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: either branch is a control
    <label class="author-field">
      <span>{label}</span>
      {rows ? <textarea rows={rows} {...props} /> : <input {...props} />}
    </label>
  );
}

interface SelectProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
  children: ComponentChildren;
}

export function Select({ label, value, onChange, children }: SelectProps) {
  return (
    <label class="author-field">
      <span>{label}</span>
      <select class="field" value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {children}
      </select>
    </label>
  );
}
