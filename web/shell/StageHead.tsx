import { computed } from "@preact/signals";
import { t as appWords } from "../app/messages";
import { preview } from "../app/preview";
import { about, state } from "../app/run";
import { documentTitle } from "../app/title";
import { type Mode, type Strategy, strategies, workspace } from "../app/workspace";
import { DiskCount } from "../hanoi/DiskCount";
import { t as hanoi } from "../hanoi/messages";
import {
  Button,
  formatCount,
  isNarrow,
  isPhone,
  isShort,
  largeType,
  Menu,
  MenuGroup,
  MenuItem,
  Message,
  Segmented,
} from "../ui";
import { t } from "./messages";

function switchTo(next: Mode) {
  return () => {
    workspace.mode.value = workspace.mode.value === next ? "watch" : next;
  };
}

function choose(next: Strategy) {
  workspace.strategy.value = next;
}

/** A longer total goes on a line of its own, so that the title never wraps as the count grows. */
const longestInline = 5;

function HanoiTitle() {
  const { moves, step, hanoi: machine } = state.value ?? {};
  const started = machine && step !== "0" && !preview.value;
  const [made, total] = [formatCount(moves ?? 0), formatCount(machine?.totalMoves ?? 0)];
  if (started && total.length > longestInline) {
    return (
      <div class="stage-title stage-title-long">
        <h1 class="numeric">{hanoi.moveCount(made)}</h1>
        <p class="stage-note">{hanoi.ofMoves(total)}</p>
      </div>
    );
  }
  return (
    <div class="stage-title">
      <h1 class="numeric">{started ? hanoi.moveOf(made, total) : documentTitle()}</h1>
      <p>{hanoi.goal}</p>
    </div>
  );
}

function HanoiHead() {
  return (
    <div class="stage-head">
      <HanoiTitle />
      <div class="stage-tools">
        <DiskCount />
        <Button icon={isPhone.value ? undefined : "pointer"} onClick={switchTo("play")}>
          {hanoi.byHand}
        </Button>
      </div>
    </div>
  );
}

function SearchTools() {
  const comparing = workspace.mode.value === "compare";
  const compare = (
    <Button icon="compare" aria-pressed={comparing} onClick={switchTo("compare")}>
      {t.compare}
    </Button>
  );
  if (comparing) return compare;
  if (isNarrow.value || (largeType.value && isShort.value)) {
    return (
      <>
        <Menu text={appWords.strategies[workspace.strategy.value]}>
          <MenuGroup label={t.strategy}>
            {strategies.map((name) => (
              <MenuItem key={name} checked={name === workspace.strategy.value} onSelect={() => choose(name)}>
                {appWords.strategies[name]}
              </MenuItem>
            ))}
          </MenuGroup>
          {isPhone.value && (
            <MenuItem icon="compare" onSelect={switchTo("compare")}>
              {t.compare}
            </MenuItem>
          )}
        </Menu>
        {!isPhone.value && compare}
      </>
    );
  }
  const options = strategies.map((value) => ({ value, label: appWords.strategies[value] }));
  return (
    <>
      <Segmented label={t.strategy} options={options} value={workspace.strategy.value} onChange={choose} />
      {compare}
    </>
  );
}

export function SolveYourself() {
  if (!about.value?.layout || about.value.captures || about.value.towers || about.value.clues.length === 0) return null;
  return isPhone.value ? (
    <Button icon="pointer" label={t.solveYourself} onClick={switchTo("play")} />
  ) : (
    <Button variant="quiet" icon="pointer" onClick={switchTo("play")}>
      {t.solveYourself}
    </Button>
  );
}

/** A small phone has no height to give a note above the picture. */
const isNoteBelow = computed(() => isPhone.value && isShort.value);

function Note() {
  const note = about.value?.note;
  if (!note) return null;
  return (
    <p class="stage-story stage-note">
      <Message text={note} />
    </p>
  );
}

export function StageFoot() {
  return isNoteBelow.value ? <Note /> : null;
}

function ProgramHead() {
  const { story, searches, captures } = about.value ?? {};
  return (
    <div class="stage-head">
      <div class="stage-title">
        <h1>{documentTitle() || t.untitled}</h1>
      </div>
      {((searches && !captures) || workspace.mode.value === "compare" || workspace.strategy.value !== "written") && (
        <div class="stage-tools">
          <SearchTools />
          {isPhone.value && <SolveYourself />}
        </div>
      )}
      {story && (
        <p class="stage-story" title={story}>
          {story}
        </p>
      )}
      {!isNoteBelow.value && <Note />}
    </div>
  );
}

/** The picture's title, and the controls that choose what is run. */
export function StageHead() {
  return workspace.subject.value === "hanoi" ? <HanoiHead /> : <ProgramHead />;
}
