// The one view of a tree, for searches and for calls. It joins the scene, the camera, the drawing and the
// keys, and holds the node that the reader has picked.
import "./tree.css";
import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import type { Node } from "../engine/calls.gen";
import { isTouch, useSize } from "../ui";
import { useCamera } from "./camera";
import { Drawing } from "./Drawing";
import { fittingAll, followingTip, type Rows, revealing, rowsOf } from "./framing";
import { handleKey } from "./keys";
import { canFold, isFolded, type Placed } from "./layout";
import { describe } from "./messages";
import { type SceneOptions, useScene } from "./scene";
import { Tools } from "./Tools";

export interface TreeViewProps extends SceneOptions {
  label: string;
  /** Draws a column to the left of the tree. */
  beside?: (rows: Rows) => ComponentChildren;
  onGo: (step: string) => void;
  onFold: (id: string, folded: boolean) => void;
  /** Undoes the reader's folding and unfolding, if there has been any. */
  onTidy?: () => void;
}

const zoomStep = 1.4;
const narrowestWithZoom = 230;

export function TreeView({ label, beside, onGo, onFold, onTidy, ...options }: TreeViewProps) {
  const id = useId();
  const [surface, size] = useSize();
  const scene = useScene(options, size);
  const { camera, following, hold, zoomBy, resume } = useCamera(surface, size, (last) => followingTip(scene, last));
  const [picked, setPicked] = useState<Node>();
  const [hovered, setHovered] = useState<Node>();
  const active = scene.placed.find(({ node }) => node.id === picked?.id) ?? scene.tip;
  const toldId = (hovered ?? picked)?.id;
  const told = scene.placed.find(({ node }) => node.id === toldId)?.node;

  function choose(entry: Placed) {
    setPicked(entry.node);
    if (isFolded(entry)) onFold(entry.node.id, false);
    else if (entry.node.step) onGo(entry.node.step);
  }

  function moveTo(entry: Placed) {
    setPicked(entry.node);
    const moved = revealing(scene, camera, entry);
    if (moved) hold(moved);
  }

  const zoom = (by: number) => zoomBy(zoomStep ** by);
  const commands = { choose, moveTo, zoom, go: onGo, fold: onFold };
  return (
    <div class="tree">
      <div class="tree-body">
        {beside?.(rowsOf(scene, camera))}
        <div
          ref={surface}
          class="tree-surface"
          role="tree"
          aria-label={label}
          aria-activedescendant={active ? id : undefined}
          aria-busy={!active}
          tabIndex={0}
          onKeyDown={(event) => active && handleKey(event, scene.placed, active, commands)}
          onBlur={() => setPicked(undefined)}
        >
          <Drawing
            scene={scene}
            camera={camera}
            glides={following}
            active={active}
            activeId={id}
            told={told}
            onChoose={choose}
            onHover={setHovered}
            onZoom={zoomBy}
          />
        </div>
        {told && (
          <p class="tree-told" data-picture-skip>
            {describe(told)}
          </p>
        )}
        <Tools
          following={following}
          onFold={picked && active && canFold(active) ? () => onFold(active.node.id, true) : undefined}
          onTidy={onTidy}
          onZoom={isTouch.value || size.width < narrowestWithZoom * scene.scale ? undefined : zoom}
          onFit={() => scene.tip && hold(fittingAll(scene))}
          onFollow={() => (following ? hold(camera) : resume())}
        />
      </div>
    </div>
  );
}
