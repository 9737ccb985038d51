// A street: a house for each value, and in each house a room for each category.

import { FailBadge, Label, smallestText, translate } from "../draw/marks";
import { clamp, halves, widest } from "../draw/text";
import type { Item, Layout } from "../engine/calls.gen";
import { touchSize } from "../ui";
import { colourNamed } from "./colours";
import {
  cellOf,
  type Drawing,
  optionsAt,
  type Room,
  type Scene,
  slotOf,
  strikeAt,
  strikeClass,
  type Target,
  toneOf,
} from "./scene";

const lineHeight = 12;

export function houses(layout: Layout, room: Room): Drawing {
  // The roofs already bear the labels of a category that is pinned to the axis.
  const groups = (layout.groups ?? []).filter(({ items }) =>
    items.some((item) => item.choice >= 0 || item.label !== layout.axis[item.slot]),
  );
  const labels = groups.flatMap((group) => group.items.map((item) => item.label));
  const names = groups.map((group) => group.name);
  // With little width, a category's name goes above its rooms instead of beside them.
  const beside = Math.min(widest(names, 12), 96) + 12;
  const longestLine = widest(
    labels.flatMap((label) => halves(label)),
    smallestText,
  );
  const narrow = (room.width - beside) / layout.axis.length < clamp(longestLine + 21, 72, 96);
  const [left, heading] = narrow ? [0, 16] : [beside, 0];
  const plot = clamp((room.width - left) / layout.axis.length, 52, clamp(widest(labels, 13) + 36, 96, 150));
  const wide = plot - (narrow ? 4 : 10);
  const roof = clamp(plot * 0.42, 28, 48);
  const crowd = Math.max(1, ...groups.map((group) => group.items.length));
  const least = Math.max(touchSize, room.playing ? 0 : crowd * lineHeight + 2);
  const high = clamp((room.height - roof - 4) / groups.length - heading, least, Math.max(least, 96));
  const centre = (slot: number) => left + (slot + 0.5) * plot;
  const ceiling = (row: number) => roof + row * (high + heading) + heading;
  const ground = ceiling(groups.length) - heading;
  const width = left + plot * layout.axis.length;
  const homeOf = (scene: Scene, item: Item) => (item.choice < 0 ? item.slot : slotOf(layout, scene, item.choice));

  function drawResident(scene: Scene, row: number, item: Item, index: number) {
    const slot = homeOf(scene, item);
    if (slot === undefined) return null;
    const sharing = groups[row].items.filter((other) => homeOf(scene, other) === slot);
    const pitch = Math.min(34, (high - 2) / sharing.length);
    const tall = pitch - (pitch > 20 ? 4 : 1);
    const y = ceiling(row) + high / 2 + (sharing.indexOf(item) - (sharing.length - 1) / 2) * pitch;
    const tone = item.choice < 0 ? "solution" : toneOf(scene, cellOf(scene, item.choice));
    return (
      <g key={index} class={`mark-moving tone-${tone}`} style={translate(centre(slot), y)}>
        <rect
          class="mark-tile"
          x={3 - wide / 2}
          y={-tall / 2}
          width={wide - 6}
          height={tall}
          rx={Math.min(6, tall / 3)}
        />
        <Label
          x={0}
          y={0}
          text={item.label}
          width={wide - 11}
          height={tall - 2}
          size={clamp(tall - 3, 9, 13)}
          class="mark-toned"
        />
        {tone === "failing" && (
          <FailBadge x={wide / 2 - 4} y={tall > 20 ? 2 - tall / 2 : 0} size={clamp(tall - 2, 9, 13)} />
        )}
      </g>
    );
  }

  /** Lists what may and may not go in an empty room, once the search or the player has struck values. */
  function drawCandidates(scene: Scene, row: number, slot: number) {
    const { items } = groups[row];
    if (items.some((item) => homeOf(scene, item) === slot)) return null;
    const candidates = items
      .flatMap((item) => optionsAt(layout, item.choice, slot).map((option) => ({ ...option, label: item.label })))
      .map((option) => ({ option, cell: cellOf(scene, option.choice) }))
      .filter(({ cell }) => cell.position < 0)
      .map(({ option, cell }) => ({
        option,
        strike: strikeAt(cell, option.position),
      }));
    const [x, y] = [centre(slot), ceiling(row) + high / 2];
    const listed = room.playing
      ? candidates.some(({ strike }) => strike)
      : scene.cells.some((cell) => cell.struck?.length);
    if (!listed) {
      return room.playing && <path key={slot} class="board-plus" d={`M${x - 5} ${y}h10m-5 -5v10`} />;
    }
    const pitch = Math.min(15, (high - 4) / candidates.length);
    return candidates.map(({ option, strike }, index) => (
      <Label
        key={`${slot} ${option.choice}`}
        x={x}
        y={y + (index - (candidates.length - 1) / 2) * pitch}
        text={option.label}
        width={wide - 6}
        size={Math.min(11, pitch)}
        class={strike ? strikeClass(scene, strike) : "board-candidate"}
      />
    ));
  }

  function drawRoof(scene: Scene, number: string, slot: number) {
    const residents = groups.flatMap((group) => group.items).filter((item) => homeOf(scene, item) === slot);
    const paints = residents.flatMap((item) => colourNamed(item.label) ?? []);
    const outline = `M${centre(slot) - wide / 2 - 1} ${roof}L${centre(slot)} 2L${centre(slot) + wide / 2 + 1} ${roof}z`;
    return (
      <g key={slot}>
        <path class="board-roof" d={outline} />
        {paints.length === 1 && <path class="board-paint" d={outline} fill={paints[0]} />}
        <Label x={centre(slot)} y={roof * 0.68} text={number} width={wide * 0.5} class="mark-name" />
      </g>
    );
  }

  const backdrop = (
    <>
      {layout.axis.map((_, slot) => (
        <g key={slot}>
          <rect class="board-wall" x={centre(slot) - wide / 2} y={roof} width={wide} height={ground - roof} />
          <path
            class="board-rule"
            d={groups.map((_, row) => `M${centre(slot) - wide / 2} ${ceiling(row) - heading}h${wide}`).join("")}
          />
        </g>
      ))}
      <path class="board-wall" d={`M${left} ${ground}H${width}`} />
      {names.map((name, row) => (
        <Label
          key={row}
          x={narrow ? 7 : left - 8}
          y={narrow ? ceiling(row) - 7 : ceiling(row) + high / 2}
          text={name}
          width={narrow ? wide - 8 : left - 10}
          height={narrow ? 0 : high}
          size={narrow ? 11 : 12}
          anchor={narrow ? "start" : "end"}
          class="mark-heading"
        />
      ))}
    </>
  );

  return {
    width,
    height: ground + 2,
    backdrop,
    draw: (scene) => (
      <>
        {layout.axis.map((number, slot) => drawRoof(scene, number, slot))}
        {groups.map((group, row) => (
          <g key={row}>
            <g>{layout.axis.map((_, slot) => drawCandidates(scene, row, slot))}</g>
            {group.items.map((item, index) => drawResident(scene, row, item, index))}
          </g>
        ))}
      </>
    ),
    targets: groups.map((group, row) =>
      layout.axis
        .map(
          (number, slot): Target => ({
            x: centre(slot) - wide / 2,
            y: ceiling(row),
            width: wide,
            height: high,
            name: group.name ? `${group.name}, ${number}` : number,
            options: group.items.flatMap(({ choice, label }) =>
              optionsAt(layout, choice, slot).map((option) => ({ ...option, label })),
            ),
          }),
        )
        .filter((target) => target.options.length > 0),
    ),
  };
}
