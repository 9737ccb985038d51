import { useState } from "preact/hooks";
import { formatAddress, ownPage } from "../app/address";
import { useAsync } from "../app/useAsync";
import { payloadOf } from "../gallery/open";
import { clock } from "../transport/clock";
import { CopyField, Icon } from "../ui";
import { Check, SiteField, Warning } from "./controls";
import { t } from "./messages";
import { type OpeningProps, OpensTo, PuzzleWarnings, sharedDocument } from "./Opening";
import { QRCode } from "./QRCode";
import { hasEdge, offlineFile, sharedPage } from "./site";

const chatLimit = 2000;
/** Cloudflare refuses an address of 16 KB, and oEmbed must fit this one inside its own. */
const previewLimit = 15_000;

export function LinkTab(props: OpeningProps) {
  const [fromHere, setFromHere] = useState(true);
  const [wantsPreview, setWantsPreview] = useState(false);

  const whole = sharedDocument(props.opening);
  const shared = fromHere ? whole : { ...whole, step: undefined, versusStep: undefined };
  const { value: payload, failure } = useAsync(() => payloadOf(shared), shared);
  const { value: edge } = useAsync(hasEdge);
  const canPreview = edge && sharedPage.value === ownPage() && (payload?.length ?? 0) < previewLimit;
  const previewed = canPreview && wantsPreview;
  const ending = previewed ? `p/${payload}` : formatAddress({ p: payload });
  const link = payload ? new URL(ending, sharedPage.value).href : "";

  if (failure) return <Warning>{failure}</Warning>;
  return (
    <div class="share-link">
      <div class="share-column">
        <PuzzleWarnings {...props.opening} />
        <CopyField label={t.link} action={t.copyLink} text={link} rows={4} primary>
          <span class="share-length muted small numeric">
            {link && `${t.length(link.length)} ${link.length > chatLimit ? t.tooLong : t.fits}`}
          </span>
        </CopyField>
        <OpensTo {...props} />
        <div class="share-row">
          {whole.step && (
            <Check
              label={(whole.versusStrategy ? t.fromTried : t.fromHere)(clock.value.position.value)}
              checked={fromHere}
              onChange={setFromHere}
            />
          )}
          {canPreview && <Check label={t.withPreview} checked={wantsPreview} onChange={setWantsPreview} />}
        </div>
        <p class="muted small">{previewed ? t.previewNote : t.holdsAll}</p>
        <SiteField />
        {offlineFile && (
          <div class="share-row">
            <a class="button" href={offlineFile} download="ambler.html">
              <Icon name="download" />
              {t.takeOffline}
            </a>
            <span class="muted small">{t.offlineNote}</span>
          </div>
        )}
      </div>
      <QRCode text={link} />
    </div>
  );
}
