import { useState } from "preact/hooks";
import { useExplanation } from "../answer/explanation";
import { AtLine } from "../answer/Findings";
import { formatAddress, ownPage } from "../app/address";
import { about, state } from "../app/run";
import { useAsync } from "../app/useAsync";
import { currentDocument, type Document, freshPuzzle, workspace } from "../app/workspace";
import { payloadOf } from "../gallery/open";
import { CopyField, Icon, Segmented } from "../ui";
import { Check, Setting, SiteField, Warning } from "./controls";
import { t } from "./messages";
import { QRCode } from "./QRCode";
import { hasEdge, offlineFile, sharedPage } from "./site";

const chatLimit = 2000;
/** Cloudflare refuses an address of 16 KB, and oEmbed must fit this one inside its own. */
const previewLimit = 15_000;

function Uniqueness() {
  const { value, fresh } = useExplanation();
  if (!value || !fresh) return null;
  const { solutions, exact } = value.count;
  if (solutions > 1) return <Warning>{t.notUnique}</Warning>;
  return solutions === 0 && exact ? <Warning>{t.noSolution}</Warning> : null;
}

/** Tells the author now what the friend would be told on opening the link. */
function Playability() {
  const { value, fresh } = useExplanation();
  const stop = fresh && !value?.reading.whole && value?.reading.stop;
  if (!stop) return null;
  return (
    <Warning>
      <span>
        {t.unplayable} <AtLine {...stop} />
      </span>
    </Warning>
  );
}

/** Whether this is someone's own logic puzzle, seen from its clues: one whose friend wants to solve it, not be told. */
function isPosed({ view, step, versusStrategy }: Document): boolean {
  const isLogic = ["logic", "houses"].includes(about.value?.layout?.kind ?? "");
  return isLogic && view === "clues" && !step && !versusStrategy && !workspace.opening.value?.example;
}

export function LinkTab() {
  const current = currentDocument();
  const [play, setPlay] = useState(current.play || isPosed(current));
  const [fromHere, setFromHere] = useState(true);
  const [wantsPreview, setWantsPreview] = useState(false);

  // A step of the search, or a pane that shows one, could give the answer away to a player.
  const shared = play ? freshPuzzle(current) : { ...current, play, step: fromHere ? current.step : undefined };
  const { value: payload, failure } = useAsync(() => payloadOf(shared), shared);
  const { value: edge } = useAsync(hasEdge);
  const canPreview = edge && sharedPage.value === ownPage() && (payload?.length ?? 0) < previewLimit;
  const previewed = canPreview && wantsPreview;
  const ending = previewed ? `p/${payload}` : formatAddress({ p: payload });
  const link = payload ? new URL(ending, sharedPage.value).href : "";
  const isPuzzle = about.value?.searches && about.value.clues.length > 0;

  if (failure) return <Warning>{failure}</Warning>;
  return (
    <div class="share-link">
      <div class="share-column">
        {isPuzzle && <Uniqueness />}
        {isPuzzle && play && <Playability />}
        <CopyField label={t.link} action={t.copyLink} text={link} rows={4} primary>
          <span class="share-length muted small numeric">
            {link && `${t.length(link.length)} ${link.length > chatLimit ? t.tooLong : t.fits}`}
          </span>
        </CopyField>
        {(isPuzzle || current.disks) && (
          <Setting name={t.opensTo}>
            <Segmented
              label={t.opensTo}
              options={[
                { value: "watch", label: t.watch },
                { value: "play", label: t.play },
              ]}
              value={play ? "play" : "watch"}
              onChange={(value) => setPlay(value === "play")}
            />
            {play && isPuzzle && <span class="muted small">{t.answerHidden}</span>}
          </Setting>
        )}
        <div class="share-row">
          {!play && current.step && state.value && (
            <Check label={t.fromHere(state.value.step)} checked={fromHere} onChange={setFromHere} />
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
