// A menu over the whole page that Escape, or a press outside it, closes. Where there are no popovers
// (Safari 16, Firefox before 125, Chrome before 114) it is a modal dialog, which lies in the same top layer.
import type { ComponentProps, RefObject } from "preact";

export const hasPopovers = "showPopover" in HTMLElement.prototype;

export function showPopover(element: HTMLElement) {
  if (element instanceof HTMLDialogElement) element.showModal();
  else element.showPopover();
}

export function hidePopover(element: HTMLElement | null) {
  if (element instanceof HTMLDialogElement) element.close();
  else element?.hidePopover();
}

type PopoverProps = Pick<
  ComponentProps<"div">,
  "id" | "class" | "style" | "aria-label" | "aria-labelledby" | "children"
> & {
  ref: RefObject<HTMLDivElement | null>;
  onKeyDown: (event: KeyboardEvent) => void;
  onOpenChange: (open: boolean) => void;
};

export function Popover({ onOpenChange, ...props }: PopoverProps) {
  if (hasPopovers)
    return <div {...props} role="menu" popover="auto" onToggle={(event) => onOpenChange(event.newState === "open")} />;
  const Modal = "dialog" as "div";
  return (
    <Modal
      {...props}
      role="menu"
      onClose={() => onOpenChange(false)}
      onClick={({ target, currentTarget }) => target === currentTarget && hidePopover(currentTarget)}
    />
  );
}
