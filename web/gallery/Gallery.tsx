import { useRef, useState } from "preact/hooks";
import { documentTitle } from "../app/title";
import { workspace } from "../app/workspace";
import { NewPuzzle, Refusal } from "../author";
import { createDraft, DraftList, openFile, saveFile } from "../drafts";
import { t as drafts } from "../drafts/messages";
import { Button, Dialog, Icon } from "../ui";
import { exampleGroups, type GroupName, isExample } from "./examples";
import { t } from "./messages";
import "./gallery.css";

/** The example that is open, until it is edited. */
function openExampleName() {
  const name = workspace.opening.value?.example;
  return workspace.draft.value === undefined && isExample(name) ? name : undefined;
}

function Examples({ group, onOpen }: { group: GroupName; onOpen: (name: string) => void }) {
  return (
    <section class="gallery-group">
      <h3>{t.groups[group]}</h3>
      <ul class="gallery-cards">
        {Object.keys(exampleGroups[group])
          .filter(isExample)
          .map((name) => (
            <li key={name}>
              <button
                type="button"
                class="gallery-card"
                aria-current={name === openExampleName()}
                onClick={() => onOpen(name)}
              >
                <strong>{t.examples[name].title}</strong>
                <span>{t.examples[name].look}</span>
              </button>
            </li>
          ))}
      </ul>
    </section>
  );
}

interface GalleryProps {
  onExample: (name: string) => void;
  onNewPuzzle: () => void;
  onClose: () => void;
}

function Gallery({ onExample, onNewPuzzle, onClose }: GalleryProps) {
  const picker = useRef<HTMLInputElement>(null);
  const [failure, setFailure] = useState<unknown>();

  function openExample(name: string) {
    onClose();
    onExample(name);
  }

  function newProgram() {
    onClose();
    createDraft({ source: `# ${drafts.untitled}\n\n`, view: "code" }, drafts.untitled);
  }

  function onPick(input: HTMLInputElement) {
    const file = input.files?.[0];
    input.value = "";
    if (file) openFile(file).then(onClose, setFailure);
  }

  return (
    <Dialog title={t.gallery} wide onClose={onClose}>
      <div class="gallery-actions">
        <Button variant="primary" icon="plus" onClick={onNewPuzzle}>
          {t.newPuzzle}
        </Button>
        <Button icon="edit" onClick={newProgram}>
          {t.newProgram}
        </Button>
        <Button icon="file" onClick={() => picker.current?.click()}>
          {t.openFile}
        </Button>
        <Button icon="download" disabled={workspace.subject.value === "hanoi"} onClick={saveFile}>
          {drafts.saveFile}
        </Button>
        <input ref={picker} type="file" hidden onChange={(event) => onPick(event.currentTarget)} />
      </div>
      <Refusal failure={failure} />
      <DraftList onOpen={onClose} />
      {(Object.keys(exampleGroups) as GroupName[]).map((group) => (
        <Examples key={group} group={group} onOpen={openExample} />
      ))}
    </Dialog>
  );
}

/** Names what is open, and opens the gallery. */
export function GalleryButton({ onExample }: Pick<GalleryProps, "onExample">) {
  const [dialog, setDialog] = useState<"gallery" | "newPuzzle">();
  const close = () => setDialog(undefined);
  const example = openExampleName();
  const title = example ? t.examples[example].title : documentTitle() || drafts.untitled;
  return (
    <>
      <span class="button button-plain gallery-button">
        <span>{title}</span>
        <Icon name="down" />
        {/* The button lies over the title, so that its name stays the same whatever is open. */}
        <button
          type="button"
          aria-label={t.gallery}
          title={t.gallery}
          aria-haspopup="dialog"
          onClick={() => setDialog("gallery")}
        />
      </span>
      {dialog === "gallery" && (
        <Gallery onExample={onExample} onClose={close} onNewPuzzle={() => setDialog("newPuzzle")} />
      )}
      {dialog === "newPuzzle" && <NewPuzzle onClose={close} />}
    </>
  );
}
