// A picture under its names, with the menu that changes it.
import type { Picture } from "../engine/calls.gen";
import { Icon, language, Menu, MenuGroup, MenuItem, Message, plainText } from "../ui";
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

/** The caption in two parts: up to its first comma, and the rest. */
function Caption({ text }: { text: Picture["caption"] }) {
  const parts = text[language.value].flatMap((part) => part.text.split(/(?=, |，)/).map((text) => ({ ...part, text })));
  const comma = parts.findIndex((part) => /^(, |，)/.test(part.text));
  const clauses = comma < 0 ? [parts] : [parts.slice(0, comma), parts.slice(comma)];
  return (
    <span class="data-caption" title={plainText(text)}>
      {clauses.map((clause, index) => (
        <span key={index}>
          <Message text={{ en: clause, zh: clause }} />
        </span>
      ))}
    </span>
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
        <Caption text={caption} />
        <Menu variant="quiet" icon="more" label={t.options(names)} class="data-options" data-picture-skip>
          <Options {...fitted} />
        </Menu>
      </div>
      {absent ? <Outline {...fitted} /> : <Canvas {...fitted} />}
    </figure>
  );
}
