// A picture under its names, with the menu that changes it.
import { Icon, Menu, MenuGroup, MenuItem, Message, plainText } from "../ui";
import { close, drawAs, hide, mostOpenings, open, openings, pin, unpin } from "./arrangement";
import { Canvas } from "./Canvas";
import type { Fitted } from "./fit";
import { t } from "./messages";
import { Outline } from "./Outline";
import { variantOf } from "./overlays";
import { pixels } from "./scene";

function Options({ picture: { id, kind, kinds, pinned, partial }, drawing }: Fitted) {
  return (
    <>
      {(partial || drawing.isOverview) && openings(id) < mostOpenings && (
        <MenuItem onSelect={() => open(id)}>{t.showMore}</MenuItem>
      )}
      {openings(id) > 0 && <MenuItem onSelect={() => close(id)}>{t.showLess}</MenuItem>}
      <MenuItem onSelect={() => (pinned ? unpin : pin)(id)}>{pinned ? t.unpin : t.pin}</MenuItem>
      <MenuItem onSelect={() => hide(id)}>{t.hide}</MenuItem>
      {kinds.length > 1 && (
        <MenuGroup label={t.drawAs}>
          {kinds.map((other) => (
            <MenuItem key={other} checked={other === kind} onSelect={() => drawAs(id, other)}>
              {t.kinds[other]}
            </MenuItem>
          ))}
        </MenuGroup>
      )}
    </>
  );
}

export function PictureView({ absent, ...fitted }: Fitted & { absent: boolean }) {
  const { picture, box } = fitted;
  const { overlays = [], caption } = picture;
  const names = picture.names.join(", ");
  return (
    <figure class="data-figure" aria-label={names} style={{ flexBasis: pixels(box.width) }}>
      <div class="data-head">
        {picture.pinned && <Icon name="pin" />}
        <strong class={absent ? "mono muted" : "mono"} title={names}>
          {names}
        </strong>
        {overlays
          .filter((overlay) => overlay.names.length > 0)
          .map((overlay) => (
            <span key={overlay.names[0]} class={`data-key mono data-variant-${variantOf(overlay, overlays)}`}>
              <i class={overlay.path ? "data-key-route" : "data-key-dot"} />
              {overlay.names.join(", ")}
            </span>
          ))}
        <span class="data-caption" title={plainText(caption)}>
          <Message text={caption} />
        </span>
        <Menu variant="quiet" icon="more" label={t.options(names)} class="data-options" data-picture-skip>
          <Options {...fitted} />
        </Menu>
      </div>
      {absent ? <Outline {...fitted} /> : <Canvas {...fitted} />}
    </figure>
  );
}
