import type { ComponentChildren } from "preact";
import { t as appWords } from "../app/messages";
import { workspace } from "../app/workspace";
import { Button, Icon, isPhone } from "../ui";
import { saveFile } from "./files";
import { t } from "./messages";
import { dismissWarning, isPersistent, isTold } from "./persistence";
import { copied, openDraft, saveText, trouble } from "./saving";
import { readDraft } from "./storage";
import "../app/notices.css";
import "./drafts.css";

function showOtherVersion() {
  const draft = readDraft(workspace.draft.value ?? "");
  if (draft) openDraft(draft);
}

function dismissCopy() {
  copied.value = undefined;
}

const remedies: Record<NonNullable<typeof trouble.value>, () => ComponentChildren> = {
  unsaved: () => (
    <Button icon="download" onClick={saveFile}>
      {t.saveFile}
    </Button>
  ),
  deleted: () => (
    <Button icon="undo" onClick={() => saveText()}>
      {t.keep}
    </Button>
  ),
  overtaken: () => <Button onClick={showOtherVersion}>{t.showOther}</Button>,
  copied: () => <Button onClick={dismissCopy}>{appWords.dismiss}</Button>,
};

/** Says so while what is on screen is not what is saved. */
export function DraftNotice() {
  if (!trouble.value) return null;
  return (
    <div class="notice" role="alert">
      <Icon name="warning" />
      <p>{t.troubles[trouble.value]}</p>
      {remedies[trouble.value]()}
    </div>
  );
}

/** Says, until dismissed, that the browser may clear the drafts. It comes as the reader types, so it goes at the foot. */
export function ClearingNotice() {
  if (isPersistent.value !== false || isTold.value || workspace.draft.value === undefined || trouble.value) return null;
  return (
    <div class="notice notice-foot" role="note">
      <p>{isPhone.value ? t.mayBeClearedBriefly : t.mayBeCleared}</p>
      <Button variant="link" onClick={saveFile}>
        {isPhone.value ? t.downloadBriefly : t.download}
      </Button>
      <Button variant="quiet" icon="close" label={t.understood} onClick={dismissWarning} />
    </div>
  );
}
