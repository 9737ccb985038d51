import { useState } from "preact/hooks";
import { Dialog, Tabs } from "../ui";
import { EmbedTab } from "./EmbedTab";
import { LinkTab } from "./LinkTab";
import { t } from "./messages";
import { usualOpening } from "./Opening";
import { PictureTab } from "./PictureTab";
import "./share.css";

const tabs = { link: LinkTab, embed: EmbedTab, picture: PictureTab };
type Way = keyof typeof tabs;

export function ShareDialog({ onClose }: { onClose: () => void }) {
  const [way, setWay] = useState<Way>("link");
  const [opening, setOpening] = useState(usualOpening);
  const options = (Object.keys(tabs) as Way[]).map((value) => ({ value, label: t[value] }));
  const Tab = tabs[way];
  return (
    <Dialog title={t.share} wide class="share-dialog" onClose={onClose}>
      <div class="share">
        <Tabs label={t.ways} options={options} value={way} onChange={setWay} />
        <div role="tabpanel" aria-label={t.ways}>
          <Tab opening={opening} onOpening={setOpening} />
        </div>
      </div>
    </Dialog>
  );
}
