// Offers the values of a square that can take several.

import { useLayoutEffect, useRef } from "preact/hooks";
import { hidePopover, moveFocus, Popover, placeBeside, showPopover } from "../ui";
import { colourNamed } from "./colours";
import { cellOf, type Option, type Scene, strikeAt, type Target } from "./scene";

interface PaletteProps {
  target: Target;
  anchor: Element;
  scene: Scene;
  onPick: (option: Option) => void;
  onClose: () => void;
}

export function Palette({ target, anchor, scene, onPick, onClose }: PaletteProps) {
  const palette = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const element = palette.current;
    if (!element) return undefined;
    showPopover(element);
    placeBeside(element, anchor, "centre");
    element.querySelector("button")?.focus({ preventScroll: true });
    return () => {
      if (!(anchor instanceof SVGElement && element.contains(document.activeElement))) return;
      hidePopover(element);
      anchor.focus({ preventScroll: true });
    };
  }, [anchor]);

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === "Escape" || event.key === "Tab") {
      event.preventDefault();
      onClose();
    }
    moveFocus(event, "button", "ArrowLeft", "ArrowRight") ?? moveFocus(event, "button", "ArrowUp", "ArrowDown");
  }

  return (
    <Popover
      ref={palette}
      class="board-palette"
      aria-label={target.name}
      onOpenChange={(open) => open || onClose()}
      onKeyDown={onKeyDown}
    >
      {target.options.map((option) => {
        const cell = cellOf(scene, option.choice);
        const struck = strikeAt(cell, option.position);
        const paint = colourNamed(option.label);
        return (
          <button
            key={`${option.choice} ${option.position}`}
            type="button"
            role="menuitemcheckbox"
            aria-checked={cell.position === option.position}
            onClick={() => onPick(option)}
          >
            {paint && <span class="board-swatch" style={{ background: paint }} />}
            {struck ? <s>{option.label}</s> : option.label}
          </button>
        );
      })}
    </Popover>
  );
}
