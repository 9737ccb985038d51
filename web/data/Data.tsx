// The pane of the main run's data.
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { useLatest } from "../app/ask";
import { session, state } from "../app/run";
import type { Data as Pictures } from "../engine/calls.gen";
import { travelTime } from "../transport/player";
import { Button, Menu, MenuItem, Message, Scroller, type Size, typeScale, useSize } from "../ui";
import { query, show } from "./arrangement";
import { fit } from "./fit";
import { t } from "./messages";
import { PictureView } from "./PictureView";
import { pixels } from "./scene";
import "./data.css";

/** In pixels, what the line of variables and a note take from the pictures, and a scrollbar. */
const taken = { foot: 30, note: 36, scrollbar: 10 };
const leastHeight = 120;

function Others({ others }: Pick<Pictures, "others">) {
  if (others.length > 1) {
    return (
      <Menu text={t.others(others.length)}>
        {others.map(({ id, names }) => (
          <MenuItem key={id} icon="plus" onSelect={() => show(id)}>
            {t.show(names.join(", "))}
          </MenuItem>
        ))}
      </Menu>
    );
  }
  return others.map(({ id, names }) => (
    <Button key={id} label={t.show(names.join(", "))} onClick={() => show(id)}>
      + {names[0]}
    </Button>
  ));
}

function Foot({ data: { scalars, others } }: { data: Pictures }) {
  return (
    <div class="data-foot">
      {scalars.map(({ name, value, changed }) => (
        <span key={name} title={value} class={changed ? "data-scalar mono data-now" : "data-scalar mono"}>
          {name} = {value}
        </span>
      ))}
      <span class="data-others" data-picture-skip>
        <Others others={others} />
      </span>
    </div>
  );
}

function Sheet({ data, size }: { data: Pictures; size: Size }) {
  const scale = typeScale.value;
  const all = [...data.pictures, ...data.absent].sort((a, b) => a.rank - b.rank);
  const room = {
    width: Math.floor(size.width / scale) - taken.scrollbar,
    height: Math.max(leastHeight, size.height / scale - taken.foot - (data.note ? taken.note : 0)),
  };
  return (
    <div data-picture="data">
      {data.note && (
        <p class="data-refusal">
          <Message text={data.note} />
        </p>
      )}
      <div class="data-figures" style={{ width: pixels(room.width) }}>
        {fit(all, room).map((fitted) => (
          <PictureView key={fitted.picture.id} {...fitted} absent={data.absent.includes(fitted.picture)} />
        ))}
      </div>
      <Foot data={data} />
    </div>
  );
}

function Pictured({ size }: { size: Size }) {
  const [stepper, asked] = [session.stepper.value, query.value];
  const data = useLatest(async (signal) => stepper?.call("data", asked, { signal }), [stepper, state.value, asked]);
  // Drawing again for a step whose data has not yet come would double the work of a frame.
  return useMemo(() => data && size.width > 0 && <Sheet data={data} size={size} />, [data, size]);
}

/** `children` go under the pictures, and have the height that those leave. */
export function Data({ children }: { children?: ComponentChildren }) {
  const [room, size] = useSize();
  return (
    <div class={children ? "data-column data-shared" : "data-column"}>
      <div ref={room} class="data-room" />
      <section class="data" data-motion={travelTime.value === 0 ? "none" : undefined} aria-label={t.data}>
        <Scroller label={t.pictures}>
          <Pictured size={size} />
        </Scroller>
      </section>
      {children && <div class="data-under">{children}</div>}
    </div>
  );
}
