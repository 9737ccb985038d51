import { useLayoutEffect, useState } from "preact/hooks";
import { mishap } from "../app/engine";
import { loadExtras } from "../app/extras";
import { workspace } from "../app/workspace";
import { EngineError } from "../engine/page";
import { pause } from "../transport/player";
import { Button } from "../ui";
import { t } from "./messages";

type Extras = typeof import("./extras");

export function ShareButton() {
  const [open, setOpen] = useState<Extras>();
  // Back can open something else behind the dialog, whose choices and pictures were of what has gone.
  useLayoutEffect(() => workspace.opening.subscribe(() => setOpen(undefined)), []);
  function show() {
    pause(); // what is shared is one moment
    mishap.value = undefined;
    loadExtras<Extras>().then(setOpen, () => {
      mishap.value = new EngineError("load", t.cannotShare);
    });
  }
  return (
    <>
      <Button icon="share" aria-haspopup="dialog" onClick={show}>
        {t.share}
      </Button>
      {open && <open.ShareDialog onClose={() => setOpen(undefined)} />}
    </>
  );
}
