import { useState } from "preact/hooks";
import { formatAddress, ownPage } from "../app/address";
import { useAsync } from "../app/useAsync";
import { currentDocument } from "../app/workspace";
import { payloadOf } from "../gallery/open";
import { CopyField, Dialog, Icon, Logo } from "../ui";
import { openOutside } from "./host";
import { t } from "./messages";
import { address } from "./start";

/** A link to the whole playground, with the reader's edits and at the reader's step. */
export function OpenInAmbler() {
  const { step, ...shown } = currentDocument();
  const { value: payload } = useAsync(() => payloadOf(shown), shown);
  const link = payload && ownPage() + formatAddress({ p: payload, step, lang: address.value.lang });
  const [refused, setRefused] = useState(false);

  function onClick(event: MouseEvent) {
    // Only a sandbox, which leaves a page no origin, can stop a link from opening.
    if (!link || globalThis.origin !== "null") return;
    event.preventDefault();
    setRefused(!openOutside(link));
  }

  return (
    <>
      <a class="button button-quiet figure-open" href={link} target="_blank" rel="noopener" onClick={onClick}>
        <Logo />
        <span class="figure-open-words">{t.open}</span>
        <Icon name="external" />
      </a>
      {refused && link && (
        <Dialog title={t.open} onClose={() => setRefused(false)}>
          <p class="figure-instead">{t.copyInstead}</p>
          <CopyField label={t.address} action={t.copyAddress} text={link} rows={2} primary />
        </Dialog>
      )}
    </>
  );
}
