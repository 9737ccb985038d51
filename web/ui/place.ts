const gap = 6;

/** Puts a popover under what opened it, or over it where only that has room, and inside the window. */
export function placeBeside(popover: HTMLElement, opener: Element, align: "start" | "centre" = "start") {
  const anchor = opener.getBoundingClientRect();
  const below = innerHeight - anchor.bottom;
  const downward = below >= Math.min(anchor.top, popover.scrollHeight + 2 * gap);
  const left = align === "start" ? anchor.left : anchor.left + (anchor.width - popover.offsetWidth) / 2;
  popover.style.maxHeight = `${(downward ? below : anchor.top) - 2 * gap}px`;
  popover.style.top = downward ? `${anchor.bottom + gap}px` : "";
  popover.style.bottom = downward ? "" : `${innerHeight - anchor.top + gap}px`;
  popover.style.left = `${Math.max(gap, Math.min(left, innerWidth - popover.offsetWidth - gap))}px`;
}
