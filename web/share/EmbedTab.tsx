import { useEffect, useRef, useState } from "preact/hooks";
import { type Address, formatAddress, ownPage } from "../app/address";
import { whenEngine } from "../app/engine";
import { settingsOf } from "../app/settings";
import { documentTitle } from "../app/title";
import { useAsync } from "../app/useAsync";
import type { Document } from "../app/workspace";
import { type FigureMessage, usualHeight } from "../embed/protocol";
import { payloadOf } from "../gallery/open";
import { CopyField, Segmented } from "../ui";
import { SiteField, Warning } from "./controls";
import { EmbedOptions, figureSettings, isReadable, previewSettings } from "./EmbedOptions";
import { t } from "./messages";
import { type OpeningProps, OpensTo, PuzzleWarnings, sharedDocument } from "./Opening";
import { embedScript, sharedPage } from "./site";
import { frameSnippet, tagSnippet } from "./snippets";

/** Names steps of a solver's run by their paths of choices, which a better solver will not renumber. */
async function withLastingSteps(settings: Address, shared: Document, signal: AbortSignal): Promise<Address> {
  const { from, to, captions = [] } = settings;
  if (!shared.strategy || shared.versusStrategy || !(from || to || captions.length > 0)) return settings;
  const { source, strategy, seed = 0 } = shared;
  const stepper = await (await whenEngine()).open(source, { strategy, seed: Number(seed), signal });
  const placeOf = async (step: string) => (await stepper.seek(step, { signal })).place;
  try {
    return {
      ...settings,
      from: from && (await placeOf(from)),
      to: to && (await placeOf(to)),
      captions: await Promise.all(captions.map(async ({ step, text }) => ({ step: await placeOf(step), text }))),
    };
  } finally {
    stepper.close();
  }
}

/** A tag's attributes for a document: readable ones, where they can say it all. */
function tagSettings(shared: Document, payload: string): Address {
  if (shared.versusSource) return { p: payload };
  return { ...(shared.disks && { example: "hanoi" }), ...settingsOf(shared) };
}

interface PreviewProps {
  address?: Address;
  height: number;
  onMessage: (message: FigureMessage | null) => void;
}

function Preview({ address, height, onMessage }: PreviewProps) {
  const frame = useRef<HTMLIFrameElement>(null);
  const page = address && ownPage() + formatAddress({ ...address, embed: true });

  useEffect(() => {
    // Unlike a new src, this adds nothing to the browser's history.
    if (page) frame.current?.contentWindow?.location.replace(page);
  }, [page]);

  useEffect(() => {
    const listen = ({ source, data }: MessageEvent<FigureMessage | null>) => {
      if (source === frame.current?.contentWindow) onMessage(data);
    };
    addEventListener("message", listen);
    return () => removeEventListener("message", listen);
  }, []);

  return <iframe ref={frame} class="share-preview" title={t.preview} height={height} />;
}

export function EmbedTab(props: OpeningProps) {
  const [form, setForm] = useState<"frame" | "tag">("frame");
  const [height, setHeight] = useState(usualHeight);
  const [previewStep, setPreviewStep] = useState("0");
  function hear(message: FigureMessage | null) {
    if (message?.ambler === "height") setHeight(message.height);
    if (message?.ambler === "step") setPreviewStep(message.step);
  }

  const { play } = props.opening;
  const settings = figureSettings(play);
  const start = settings.from && { step: undefined, versusStep: undefined };
  const shared = { ...sharedDocument(props.opening), view: undefined, breakpoints: undefined, ...start };
  const { value: address, failure } = useAsync(
    async (signal) => ({ p: await payloadOf(shared), ...(await withLastingSteps(settings, shared, signal)) }),
    [shared, settings],
  );

  const title = documentTitle() || t.untitled;
  const script = embedScript.value;
  function snippet({ p, ...figure }: Address & { p: string }) {
    if (form === "tag" && script)
      return tagSnippet(script, { ...tagSettings(shared, p), ...figure }, title, shared.source);
    return frameSnippet(sharedPage.value, { p, ...figure }, title, height);
  }

  if (failure) return <Warning>{failure}</Warning>;
  return (
    <div class="share-sides">
      <Preview
        address={address && { ...address, ...(!shared.versusStrategy && !play && previewSettings()) }}
        height={height}
        onMessage={hear}
      />
      <div class="share-column share-options">
        <PuzzleWarnings {...props.opening} />
        <OpensTo {...props} />
        <EmbedOptions play={play} previewStep={previewStep} />
        <SiteField />
        {script && (
          <div class="share-row">
            <Segmented
              label={t.form}
              options={[
                { value: "frame", label: t.frame },
                { value: "tag", label: t.tag },
              ]}
              value={form}
              onChange={setForm}
            />
            <p class="muted small">{form === "tag" ? t.tagNote : t.frameNote}</p>
          </div>
        )}
        <CopyField
          label={t.html}
          action={t.copyHTML}
          text={address && (play || isReadable()) ? snippet(address) : ""}
          rows={2}
          primary
        />
      </div>
    </div>
  );
}
