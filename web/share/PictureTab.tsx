import { useEffect, useRef, useState } from "preact/hooks";
import type { PaneName } from "../app/address";
import { reasonOf } from "../app/engine";
import { phonePane, showPane, stagePane } from "../app/layout";
import { state } from "../app/run";
import { documentTitle } from "../app/title";
import { useAsync } from "../app/useAsync";
import { workspace } from "../app/workspace";
import { t as figure } from "../embed/messages";
import { offeredPanes, views } from "../embed/panes";
import { clock } from "../transport/clock";
import { Button, CopyField, download, isPhone, Segmented } from "../ui";
import { type Range, RangeFields, Setting, Warning, wholeNumber } from "./controls";
import { t } from "./messages";
import { exportFilm, exportStill, framesBetween, narration, previewOf } from "./pictures";

const drawable: readonly PaneName[] = ["board", "tree", "continuations", "stack", "calls", "code"];
/** These are drawn from the page, since a run can have only one editor and one rival. */
const onPage: Partial<Record<PaneName, string>> = { code: ".editor", compare: "[data-picture=compare]" };
const usualFilmLength = 20n;
const longestRetelling = 400;

/** The steps from here on, or those that led here if the run is over. */
function usualRange(): Range {
  const here = clock.peek().position.peek();
  const [first, last] = state.peek()?.done ? [here - usualFilmLength, here] : [here, here + usualFilmLength];
  return [String(first < 0n ? 0n : first), String(last)];
}

/** A film's sentences: all of them if they are few, and otherwise the first and the last. */
function retell(sentences: string[]): string {
  const whole = sentences.join(" ");
  return whole.length <= longestRetelling ? whole : `${sentences[0]} … ${sentences.at(-1)}`;
}

/** Shows what would be saved of a view that lies behind the dialog. */
function Snapshot({ selector }: { selector: string }) {
  const { value: source } = useAsync(() => previewOf(selector), selector);
  return source ? <img class="share-snapshot" src={source} alt={t.picture} /> : null;
}

/** What was last saved or is being saved. */
interface Status {
  frame?: number;
  filmAlt?: string;
  failure?: string;
}

export function PictureTab() {
  const isComparison = workspace.mode.value === "compare";
  const names: PaneName[] = isComparison ? ["compare"] : drawable.filter((name) => offeredPanes.value.includes(name));
  const [picked, setPicked] = useState<PaneName>();
  const [range, setRange] = useState(usualRange);
  const [status, setStatus] = useState<Status>({});
  const filming = useRef<AbortController>(undefined);
  useEffect(() => () => filming.current?.abort(), []);

  if (!state.value) return <p class="muted">{t.noPictures}</p>;
  const inFront = isPhone.value ? phonePane.value : stagePane.value;
  const name = picked ?? names.find((offered) => offered === inFront) ?? names[0];
  const selector = workspace.subject.value === "program" ? onPage[name] : undefined;
  const View = views[name];
  const title = documentTitle();
  const described = t.altOf(figure.paneNames[name], title);
  const alt = isComparison ? described : `${described} ${narration()}`;
  const stage = selector ?? ".share-stage";
  const [first, last] = range.map(wholeNumber);
  const steps = first !== undefined && last !== undefined && first <= last ? framesBetween(first, last) : [];
  const isFilming = status.frame !== undefined;

  function saveStill(format: "svg" | "png") {
    setStatus({});
    exportStill(stage, format, alt).then(
      (file) => download(file, title, `-${name}.${format}`),
      (error) => setStatus({ failure: reasonOf(error) }),
    );
  }

  async function saveFilm() {
    filming.current = new AbortController();
    const { signal } = filming.current;
    try {
      const onFrame = (frame: number) => setStatus({ frame });
      const { file, sentences } = await exportFilm(stage, steps, { signal, onFrame, narrated: !isComparison });
      download(file, title, `-${name}.gif`);
      setStatus(isComparison ? {} : { filmAlt: `${described} ${t.altFilm(retell(sentences))}` });
    } catch (error) {
      setStatus(signal.aborted ? {} : { failure: reasonOf(error) });
    }
  }

  function pick(next: PaneName) {
    if (isFilming) return;
    if (next === "code") showPane(next);
    setPicked(next);
    setStatus({});
  }

  const isSampled = steps.length > 1 && steps[steps.length - 1] - steps[0] >= steps.length;
  const count = isSampled ? t.sampled(steps.length) : t.frames(steps.length);
  return (
    <div class="share-sides">
      <div class="share-column">
        <div class="share-row">
          <Segmented
            label={t.view}
            options={names.map((value) => ({ value, label: figure.paneNames[value] }))}
            value={name}
            onChange={pick}
          />
        </div>
        <div class={`share-stage share-stage-${name}`} inert={isFilming}>
          {selector ? <Snapshot selector={selector} /> : <View />}
        </div>
      </div>
      <div class="share-column share-options">
        <p class="muted small">{t.picturesNote}</p>
        <Setting name={t.thisStep}>
          {(["svg", "png"] as const).map((format) => (
            <Button key={format} icon="download" disabled={isFilming} onClick={() => saveStill(format)}>
              {t.save(format.toUpperCase())}
            </Button>
          ))}
        </Setting>
        <Setting name={t.steps}>
          <RangeFields
            labels={[t.firstStep, t.lastStep]}
            value={range}
            onChange={(typed) => isFilming || setRange(typed)}
          />
          <Button
            icon={isFilming ? "stop" : "download"}
            disabled={steps.length === 0}
            onClick={isFilming ? () => filming.current?.abort() : saveFilm}
          >
            {isFilming ? t.cancel : t.save("GIF")}
          </Button>
          <span class="muted small numeric">
            {status.frame === undefined ? steps.length > 0 && count : t.drawing(status.frame + 1, steps.length)}
          </span>
        </Setting>
        {status.failure && <Warning>{t.failed(status.failure)}</Warning>}
        <CopyField label={t.alt} action={t.copyAlt} text={status.filmAlt ?? alt} rows={5} />
      </div>
    </div>
  );
}
