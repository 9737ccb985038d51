import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./Button";
import { t } from "./messages";

interface DialogProps {
  title: string;
  wide?: boolean;
  class?: string;
  onClose: () => void;
  children: ComponentChildren;
}

export const openDialogs = signal(0);

/** A modal dialog, open for as long as it is mounted. */
export function Dialog({ title, wide, class: more = "", onClose, children }: DialogProps) {
  const titleId = useId();
  const dialog = useRef<HTMLDialogElement>(null);

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    openDialogs.value++;
    return () => {
      // Closing, unlike removal, gives the focus back to whatever opened the dialog.
      element?.close();
      openDialogs.value--;
    };
  }, []);

  return (
    <dialog
      ref={dialog}
      class={`dialog ${wide ? "dialog-wide" : ""} ${more}`}
      aria-labelledby={titleId}
      onClose={(event) => event.currentTarget.isConnected && onClose()}
    >
      <div class="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <Button variant="quiet" icon="close" label={t.close} onClick={onClose} />
      </div>
      <div class="dialog-body">{children}</div>
    </dialog>
  );
}
