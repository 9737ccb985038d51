import type { ComponentChildren } from "preact";

interface ScrollerProps {
  label: string;
  /** Keeps the end in sight as the content grows, unless the reader has scrolled away from it. */
  follow?: boolean;
  class?: string;
  children: ComponentChildren;
}

/** A box that scrolls, by keyboard too. */
export function Scroller({ label, follow, class: extra = "", children }: ScrollerProps) {
  return (
    // biome-ignore lint/a11y/useSemanticElements: this group is not a form
    <div
      class={`scroller ${follow ? "scroller-follow" : ""} ${extra}`}
      role="group"
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard scrolls only what it can focus
      tabIndex={0}
    >
      {follow ? <div>{children}</div> : children}
    </div>
  );
}

/**
 * Scrolls a box as little as will show an item above its scroll-padding.
 * Unlike scrollIntoView, it never moves the post around a figure.
 */
export function scrollInside(box: Element | null | undefined, item: Element | null | undefined) {
  if (!box || !item) return;
  const [outer, inner] = [box.getBoundingClientRect(), item.getBoundingClientRect()];
  const covered = Number.parseFloat(getComputedStyle(box).scrollPaddingBottom) || 0;
  box.scrollTop += Math.min(inner.top - outer.top, Math.max(0, inner.bottom + covered - outer.bottom));
}
