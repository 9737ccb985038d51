// What a blogger can choose about a figure.
import { signal } from "@preact/signals";
import type { Address, Caption } from "../app/address";
import { workspace } from "../app/workspace";
import { panes as allPanes, offeredPanes, type PaneName, usualPanes } from "../panes";
import { normalSpeed, speeds } from "../transport/player";
import { Button, Segmented, type Theme, wholeNumber } from "../ui";
import { Check, isSound, NumberField, numbersOf, type Range, RangeFields, Setting, Warning } from "./controls";
import { t } from "./messages";

/** The options as they have been typed. */
interface Options {
  /** Left out until the blogger chooses. */
  panes?: PaneName[];
  lines: Range;
  steps: Range;
  captions: Caption[];
  autoplay: boolean;
  loop: boolean;
  edit: boolean;
  speed: number;
  theme: Theme;
  /** The step of the caption that is being written, at which the preview waits. */
  captioning?: string;
}

const usualOptions: Options = {
  lines: ["", ""],
  steps: ["", ""],
  captions: [],
  autoplay: false,
  loop: false,
  edit: false,
  speed: normalSpeed,
  theme: "auto",
};

/** They outlive the dialog, and last until another document opens. */
const chosen = signal(usualOptions);
workspace.opening.subscribe(() => {
  chosen.value = usualOptions;
});

function set(changes: Partial<Options>) {
  chosen.value = { ...chosen.value, captioning: undefined, ...changes };
}

const hasText = ({ text }: Caption) => text.trim() !== "";
const lacksStep = (caption: Caption) => hasText(caption) && wholeNumber(caption.step) === undefined;
const showsText = (panes: PaneName[]) => workspace.subject.value === "program" && panes.includes("code");

/** False while a field holds something that a figure would have to leave out. */
export function isReadable(): boolean {
  const { panes = usualPanes.value, lines, steps, captions } = chosen.value;
  return isSound(steps) && (isSound(lines) || !showsText(panes)) && !captions.some(lacksStep);
}

/** The chosen options, as the settings of an address. A game has no steps, and a caption could spoil it. */
export function figureSettings(play: boolean): Address {
  const { panes = usualPanes.value, lines, steps, captions, speed, autoplay, loop, edit } = chosen.value;
  const theme = chosen.value.theme === "auto" ? undefined : chosen.value.theme;
  if (play) return { theme };
  const [first, last] = numbersOf(lines);
  const [from, to] = numbersOf(steps);
  return {
    autoplay,
    loop,
    edit,
    panes,
    lines: first || last ? `${first ?? 1}-${last ?? ""}` : undefined,
    from: from?.toString(),
    to: to?.toString(),
    captions: captions
      .filter((caption) => hasText(caption) && !lacksStep(caption))
      .map(({ step, text }) => ({ step: String(wholeNumber(step)), text })),
    speed: speed === normalSpeed ? undefined : String(speed),
    theme,
  };
}

/** What the preview does differently from the figure, so that a caption can be read as it is written. */
export function previewSettings(): Address {
  const step = wholeNumber(chosen.value.captioning ?? "");
  return step === undefined ? {} : { step: String(step), autoplay: false };
}

function CaptionFields({ captions }: { captions: Caption[] }) {
  const write = (index: number, caption: Caption) =>
    set({ captions: captions.map((old, at) => (at === index ? caption : old)), captioning: caption.step });
  return (
    <>
      {captions.map((caption, index) => (
        <div key={index} class="share-caption">
          <NumberField
            label={t.captionStep(index + 1)}
            value={caption.step}
            onChange={(step) => write(index, { ...caption, step })}
          />
          <input
            class="field"
            aria-label={t.captionText(index + 1)}
            value={caption.text}
            onInput={(event) => write(index, { ...caption, text: event.currentTarget.value })}
          />
          <Button
            variant="quiet"
            icon="trash"
            label={t.removeCaption(index + 1)}
            onClick={() => set({ captions: captions.filter((_, at) => at !== index) })}
          />
        </div>
      ))}
      {captions.some(lacksStep) && <Warning>{t.badCaptionStep(captions.findIndex(lacksStep) + 1)}</Warning>}
    </>
  );
}

export function EmbedOptions({ play, previewStep }: { play: boolean; previewStep: string }) {
  const options = chosen.value;
  const { panes = usualPanes.value, captions, steps } = options;
  const toggle = (name: PaneName) => {
    const shown = offeredPanes.value.filter((other) => panes.includes(other) !== (other === name));
    if (shown.length > 0) set({ panes: shown });
    else set({}); // the last pane stays ticked
  };
  const addCaption = () => set({ captions: [...captions, { step: previewStep, text: "" }], captioning: previewStep });
  const themes = (["auto", "light", "dark"] as const).map((value) => ({ value, label: t.themes[value] }));
  const theme = (
    <Setting name={t.theme}>
      <Segmented label={t.theme} options={themes} value={options.theme} onChange={(theme) => set({ theme })} />
    </Setting>
  );
  if (play) return theme;
  return (
    <>
      <Setting name={t.show}>
        {offeredPanes.value.map((name) => (
          <Check
            key={name}
            label={allPanes[name].words.name}
            checked={panes.includes(name)}
            onChange={() => toggle(name)}
          />
        ))}
      </Setting>
      {showsText(panes) && (
        <Setting name={t.lines}>
          <RangeFields labels={[t.firstLine, t.lastLine]} value={options.lines} onChange={(lines) => set({ lines })} />
          <Check label={t.edit} checked={options.edit} onChange={(edit) => set({ edit })} />
        </Setting>
      )}
      <Setting name={workspace.mode.value === "compare" ? t.tried : t.steps}>
        <RangeFields labels={[t.firstStep, t.lastStep]} value={steps} onChange={(steps) => set({ steps })} />
        <span class="muted small numeric">{t.previewAt(previewStep)}</span>
      </Setting>
      <Setting name={t.captions}>
        <CaptionFields captions={captions} />
        <Button icon="plus" onClick={addCaption}>
          {t.addCaption}
        </Button>
      </Setting>
      <Setting name={t.speed}>
        <select
          class="field"
          aria-label={t.speed}
          value={options.speed}
          onChange={(event) => set({ speed: Number(event.currentTarget.value) })}
        >
          {speeds.filter(Number.isFinite).map((speed) => (
            <option key={speed} value={speed}>
              {t.stepsASecond(speed)}
            </option>
          ))}
        </select>
        <Check label={t.autoplay} checked={options.autoplay} onChange={(autoplay) => set({ autoplay })} />
        <Check label={t.loop} checked={options.loop} onChange={(loop) => set({ loop })} />
      </Setting>
      {theme}
    </>
  );
}
