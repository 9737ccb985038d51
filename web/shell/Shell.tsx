// The page: a header, the text beside the picture, and the transport.
import { effect, signal } from "@preact/signals";
import { Answer } from "../answer";
import { loadFailure } from "../app/engine";
import { EngineNotice } from "../app/Notices";
import { about, session } from "../app/run";
import { showPane, workspace } from "../app/workspace";
import { HowTo } from "../author";
import { Compare } from "../compare";
import { ClearingNotice, DraftNotice } from "../drafts";
import { GalleryButton } from "../gallery";
import { ByHand } from "../hanoi/ByHand";
import { type PaneName, phonePane, phonePanes, sidePane, sidePanes, stagePane, stagePanes } from "../panes";
import { Play } from "../play";
import { travelTime } from "../transport/player";
import { Transport } from "../transport/Transport";
import { Button, isPhone, Logo, openDialogs } from "../ui";
import { t } from "./messages";
import { openExample, refusal } from "./navigation";
import { PaneTabs, PicturePane, paneLabel, TextPane } from "./panes";
import { Settings } from "./Settings";
import { ShareButton } from "./ShareButton";
import { SolveYourself, StageFoot, StageHead } from "./StageHead";
import { Waiting } from "./Waiting";
import "./shell.css";

function Header() {
  const watching = workspace.mode.value === "watch" && !refusal.value && !isPhone.value;
  return (
    <header class="header">
      <div class="header-start">
        <span class="brand">
          <Logo />
          <span class="brand-name">Ambler</span>
        </span>
        <GalleryButton onExample={openExample} />
      </div>
      {watching && stagePanes.value.length > 1 && (
        <PaneTabs label={t.pictureTabs} panes={stagePanes.value} front={stagePane.value} />
      )}
      <div class="header-end">
        {watching && <SolveYourself />}
        <Settings />
        {workspace.opening.value && !refusal.value && <ShareButton />}
      </div>
    </header>
  );
}

function Stage({ name }: { name: PaneName }) {
  if (workspace.subject.value === "program" && !about.value) return <Waiting />;
  return (
    <div class={session.fault.value ? "stage stage-stale" : "stage"}>
      <StageHead />
      {workspace.mode.value === "compare" ? (
        <div class="stage-single">
          <Compare />
        </div>
      ) : (
        <PicturePane name={name} />
      )}
      <StageFoot />
    </div>
  );
}

function WideLayout() {
  return (
    <div class="columns">
      <div class={sidePane.value === "machine" || sidePane.value === "clues" ? "side side-narrow" : "side side-wide"}>
        <div class="side-head">
          <PaneTabs label={t.textTabs} panes={sidePanes.value} front={sidePane.value} />
          {workspace.subject.value === "program" && sidePane.value === "code" && <HowTo />}
        </div>
        <div class="pane" role="tabpanel">
          <TextPane name={sidePane.value} />
        </div>
        {workspace.subject.value === "program" && <Answer beside={sidePane.value} />}
      </div>
      <Stage name={stagePane.value} />
    </div>
  );
}

function PhoneLayout() {
  if (workspace.mode.value === "compare" && workspace.versus.value.source === undefined) return <Stage name="board" />;
  const name = phonePane.value;
  return (
    <div class="phone">
      <PaneTabs label={t.pictureTabs} panes={phonePanes.value} front={name} />
      {/* A pane that is being worked in stays in front, whatever pictures an edit brings. */}
      <div class="pane" role="tabpanel" onFocusIn={() => showPane(name)}>
        {sidePanes.value.includes(name) ? (
          <>
            <h1 class="visually-hidden">{about.value?.title || paneLabel(name)}</h1>
            <TextPane name={name} />
          </>
        ) : (
          <Stage name={name} />
        )}
      </div>
      {workspace.subject.value === "program" && <Answer beside={name} />}
    </div>
  );
}

/** Stands in for a document that has not opened: a link that is being unpacked, or cannot be. */
function Unopened() {
  return (
    <div class="unopened">
      <Logo />
      <h1>{refusal.value ? t.cannotOpen : t.unpacking}</h1>
      {!refusal.value && !loadFailure.value && <progress aria-label={t.unpacking} />}
      {refusal.value && (
        <>
          <p role="alert">{refusal.value}</p>
          <Button onClick={() => openExample("hanoi")}>{t.startOver}</Button>
        </>
      )}
    </div>
  );
}

/** A change of layout would take a pane's dialog with it, so it waits until dialogs have closed. */
const hasPhoneLayout = signal(isPhone.peek());
effect(() => {
  if (openDialogs.value === 0) hasPhoneLayout.value = isPhone.value;
});

function Content() {
  if (refusal.value || !workspace.opening.value) return <Unopened />;
  if (workspace.mode.value === "play")
    return workspace.subject.value === "hanoi" ? <ByHand key={workspace.opening.value} /> : <Play />;
  return (
    <>
      {hasPhoneLayout.value ? <PhoneLayout /> : <WideLayout />}
      <Transport />
    </>
  );
}

export function Shell() {
  return (
    <div class="shell" data-motion={travelTime.value === 0 ? "none" : undefined}>
      <Header />
      <main class="main">
        <EngineNotice />
        <DraftNotice />
        <Content />
        <ClearingNotice />
      </main>
    </div>
  );
}
