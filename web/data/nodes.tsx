// A linked list, a tree or a graph: scales the places that the engine gives its nodes.
import { clamp } from "../draw/text";
import type { DataNode, Picture } from "../engine/calls.gen";
import type { Size } from "../ui";
import { openings } from "./arrangement";
import { laneHeight } from "./labels";
import { isInPlay, Network, type NetworkProps, noteHeight, pointerWidth } from "./Network";
import { boxAround, cellWidth, type Drawer, interests, type Point, type Scene } from "./scene";

const arcRoom = 26;
const shortestArrow = 18;
const widestNode = 110;
/** The width within which a click finds a dot. */
const dotReach = 8;

function sceneOf(props: Omit<NetworkProps, "places">, locate: (node: DataNode) => Point): Scene {
  const { picture, node } = props;
  const isDot = (each: DataNode) => props.isOverview && !isInPlay(each);
  const targets = (picture.nodes ?? []).map((each) => ({
    ...boxAround(locate(each), isDot(each) ? Math.max(props.pitch, dotReach) : node.width, node.height),
    where: "",
    text: [each.text, each.detail].filter(Boolean).join(" "),
    place: each.place,
    opens: each.more || isDot(each),
    interest: each.mark ? interests[each.mark] : each.current ? interests.marked : 0,
  }));
  const places = new Map(picture.nodes?.map((each) => [each.id, locate(each)]));
  return { shapes: <Network {...props} places={places} />, targets };
}

function nodeSize(picture: Picture, height: number): Size {
  return { width: Math.min(cellWidth(picture, height), widestNode), height };
}

/** A chain that is too long for its room goes on in a new line. */
export const linked: Drawer = (picture, unit, room) => {
  const across = Math.max(1, Math.ceil(picture.width));
  const height = clamp(unit - 4, 26, 40);
  const spare = room.width / across - pointerWidth - shortestArrow;
  const face = Math.max(nodeSize(picture, 26).width, Math.min(nodeSize(picture, height).width, spare));
  const node = { width: Math.floor(face) + pointerWidth, height };
  const perLine = clamp(Math.floor((room.width + shortestArrow - 2) / (node.width + shortestArrow)), 1, across);
  const pitch = Math.min(node.width + 34, (room.width - 2 - node.width) / Math.max(1, perLine - 1));
  const down = Math.max(1, Math.ceil(picture.height));
  const lineHeight = arcRoom + height + laneHeight;
  const width = 2 + node.width + (perLine - 1) * pitch;
  const locate = ({ x, y }: DataNode) => {
    const line = Math.floor(x / perLine);
    return {
      x: 1 + node.width / 2 + (x - 0.5 - line * perLine) * pitch,
      y: arcRoom + height / 2 + (y - 0.5 + line * down) * lineHeight,
    };
  };
  return {
    width,
    height: Math.ceil(across / perLine) * down * lineHeight + 1,
    draw: () => sceneOf({ picture, node, pitch, width }, locate),
  };
};

export const network: Drawer = (picture, unit, room) => {
  const [across, down] = [Math.max(1, picture.width), Math.max(1, picture.height)];
  const isTree = picture.kind === "tree";
  const margin = { side: 18, top: isTree ? 4 : noteHeight, bottom: 22 };
  const spare = {
    width: (room.width - 2 * margin.side) / across,
    height: (room.height - margin.top - margin.bottom) / down,
  };
  const tightest = Math.min(spare.width - 3, spare.height * (isTree ? 0.7 : 0.8));
  const node = nodeSize(picture, Math.floor(clamp(Math.min(unit - 6, tightest), 22, 36)));
  const gap = isTree ? 2 : 14;
  // Through a window onto a tree several times as wide, the way from the root would be out of sight.
  const isOverview = isTree && node.width + gap > 2 * spare.width && openings(picture.id) === 0;
  const pitch = isOverview ? spare.width : clamp(spare.width, node.width + gap, node.width + unit);
  const tall = node.height + (isTree && picture.nodes?.some(({ detail }) => detail) ? noteHeight : 0);
  const fall = clamp(spare.height, tall + 12, tall + unit * (isTree ? 0.6 : 1));
  const width = across * pitch + 2 * margin.side;
  // The half of a row above the first nodes and below the last is given up.
  const trim = (fall - node.height) / 2;
  const locate = ({ x, y }: DataNode) => ({ x: margin.side + x * pitch, y: margin.top + y * fall - trim });
  return {
    width,
    height: down * fall - 2 * trim + margin.top + margin.bottom,
    isOverview,
    draw: () => sceneOf({ picture, node, pitch, width, isOverview }, locate),
  };
};
