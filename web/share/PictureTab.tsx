import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { reasonOf } from "../app/engine";
import { about, state } from "../app/run";
import { documentTitle } from "../app/title";
import { useAsync } from "../app/useAsync";
import { workspace } from "../app/workspace";
import { type PaneName, panes, phonePane, stagePane } from "../panes";
import { clock } from "../transport/clock";
import { Button, CopyField, download, isPhone, Segmented } from "../ui";
import { numbersOf, type Range, RangeFields, Setting, Warning } from "./controls";
import { t } from "./messages";
import { exportFilm, exportStill, framesBetween, previewOf, type Reel } from "./pictures";
import { type Subject, subjectOnScreen } from "./subjects";

const longestRetelling = 400;

/** A film's sentences: all of them if they are few, and otherwise the first and the last. */
function retell(sentences: string[]): string {
  const whole = sentences.join(" ");
  return whole.length <= longestRetelling ? whole : `${sentences[0]} … ${sentences.at(-1)}`;
}

/** Shows what would be saved of a view that lies behind the dialog. */
function Snapshot({ selector }: { selector: string }) {
  const { value: source, failure } = useAsync(() => previewOf(selector), selector);
  return source ? <img class="share-snapshot" src={source} alt={t.picture} /> : <p class="muted">{failure}</p>;
}

function withinReel(position: bigint, { total, complete }: Reel): bigint {
  return complete.value && position > total.value ? total.value : position;
}

/** What a film of this range will hold. */
function forecast([first, last]: bigint[], reel: Reel): string {
  const end = withinReel(last, reel);
  if (end < first) return t.endsAt(end);
  const { length } = framesBetween(first, end);
  return end - first >= length ? t.sampled(length) : t.frames(length);
}

/** What was last saved or is being saved. */
interface Status {
  progress?: string;
  filmAlt?: string;
  failure?: string;
}

function Pictures({ subject: { views, describe, film } }: { subject: Subject }) {
  const [picked, setPicked] = useState<PaneName>();
  const [lines, setLines] = useState<Range>(["", ""]);
  const [typedRange, setRange] = useState<Range>();
  const [status, setStatus] = useState<Status>({});
  const filming = useRef<AbortController>(undefined);
  useEffect(() => () => filming.current?.abort(), []);

  const names = Object.keys(views) as PaneName[];
  const watched = isPhone.value ? phonePane.value : stagePane.value;
  const inFront = workspace.mode.value === "watch" ? watched : undefined;
  const name = picked ?? names.find((offered) => offered === inFront) ?? names[0];
  const View = views[name];
  const stage = typeof View === "string" ? View : ".share-stage > *";
  const title = documentTitle();
  const described = t.altOf(panes[name].words.name, title);
  const alt = `${described} ${describe()}`.trim();
  const [firstLine = 1, lastLine = Number.MAX_SAFE_INTEGER] = numbersOf(lines);
  const range = typedRange ?? [String(film?.first), String(film && withinReel(film.last, film.reel))];
  const bounds = numbersOf(range).filter((bound) => bound !== undefined);
  const isFilming = status.progress !== undefined;

  function saveStill(format: "svg" | "png") {
    setStatus({});
    exportStill(stage, format, alt).then(
      (file) => download(file, title, `-${name}.${format}`),
      (error) => setStatus({ failure: reasonOf(error) }),
    );
  }

  async function saveFilm(reel: Reel) {
    filming.current = new AbortController();
    const { signal } = filming.current;
    setStatus({ progress: "" });
    try {
      const onFrame = (index: number, count: number) => setStatus({ progress: t.drawing(index + 1, count) });
      const { file, sentences } = await exportFilm(stage, reel, bounds, { signal, onFrame });
      download(file, title, `-${name}.gif`);
      setStatus({ filmAlt: `${described} ${t.altFilm(retell(sentences.filter(Boolean)))}`.trim() });
    } catch (error) {
      setStatus(signal.aborted ? {} : { failure: reasonOf(error) });
    }
  }

  function pick(next: PaneName) {
    if (isFilming) return;
    setPicked(next);
    setStatus({});
  }

  return (
    <div class="share-sides">
      <div class="share-column">
        {names.length > 1 && (
          <div class="share-row">
            <Segmented
              label={t.view}
              options={names.map((value) => ({ value, label: panes[value].words.name }))}
              value={name}
              onChange={pick}
            />
          </div>
        )}
        <div class="share-stage" inert={isFilming}>
          <div class={`share-view share-view-${name}`}>
            {typeof View === "string" ? (
              <Snapshot selector={View} />
            ) : (
              View && <View lines={[Number(firstLine), Number(lastLine)]} />
            )}
          </div>
        </div>
      </div>
      <div class="share-column share-options">
        <p class="muted small">{t.picturesNote}</p>
        {name === "code" && workspace.subject.value === "program" && (
          <Setting name={t.lines}>
            <RangeFields
              labels={[t.firstLine, t.lastLine]}
              value={lines}
              onChange={(typed) => isFilming || setLines(typed)}
            />
          </Setting>
        )}
        <Setting name={t.thisStep}>
          {(["svg", "png"] as const).map((format) => (
            <Button key={format} icon="download" disabled={isFilming} onClick={() => saveStill(format)}>
              {t.save(format.toUpperCase())}
            </Button>
          ))}
        </Setting>
        {film && (
          <Setting name={film.unit}>
            <RangeFields
              labels={[t.firstStep, t.lastStep]}
              value={range}
              onChange={(typed) => isFilming || setRange(typed)}
            />
            <Button
              icon={isFilming ? "stop" : "download"}
              disabled={bounds.length < 2}
              onClick={() => (isFilming ? filming.current?.abort() : saveFilm(film.reel))}
            >
              {isFilming ? t.cancel : t.save("GIF")}
            </Button>
            <span class="muted small numeric">
              {status.progress ?? (bounds.length === 2 && forecast(bounds, film.reel))}
            </span>
          </Setting>
        )}
        {status.failure && <Warning>{t.failed(status.failure)}</Warning>}
        <CopyField label={t.alt} action={t.copyAlt} text={status.filmAlt ?? alt} rows={5} />
      </div>
    </div>
  );
}

/** A phone may have a comparison's code in front of it, and only what is in the page can be drawn. */
function bringComparisonForward() {
  const pane = phonePane.peek();
  if (workspace.mode.peek() !== "compare" || !isPhone.peek() || pane === "board") return undefined;
  workspace.pane.value = "board";
  return () => {
    workspace.pane.value = pane;
  };
}

export function PictureTab() {
  useEffect(bringComparisonForward, []);
  const subject = useMemo(subjectOnScreen, [about.value, clock.value]);
  return state.value ? <Pictures key={subject} subject={subject} /> : <p class="muted">{t.noPictures}</p>;
}
