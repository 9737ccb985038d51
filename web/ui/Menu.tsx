import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, type ButtonProps } from "./Button";
import { moveFocus } from "./focus";
import { Icon, type IconName } from "./Icon";
import { hasPopovers, hidePopover, Popover, showPopover } from "./Popover";
import { placeBeside } from "./place";

const items = ".menu-item:not(:disabled)";

interface MenuProps extends Pick<ButtonProps, "variant" | "icon" | "label" | "class" | "disabled"> {
  /** The button's text, shown with a chevron. Without it, give `icon` and `label`. */
  text?: ComponentChildren;
  children: ComponentChildren;
}

/** A button that opens a list of MenuItems and MenuGroups. */
export function Menu({ text, children, ...button }: MenuProps) {
  const id = useId();
  const menu = useRef<HTMLDivElement>(null);
  const [open, setOpen] = useState(false);

  useLayoutEffect(() => {
    const element = menu.current;
    if (!open || !element?.previousElementSibling) return;
    if (!hasPopovers) showPopover(element);
    placeBeside(element, element.previousElementSibling);
    element.querySelector<HTMLElement>(items)?.focus();
  }, [open]);

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === "Tab") hidePopover(menu.current);
    moveFocus(event, items, "ArrowUp", "ArrowDown");
  }

  return (
    <>
      <Button
        {...button}
        id={`${id}-button`}
        aria-haspopup="menu"
        aria-expanded={open}
        popovertarget={id}
        onClick={() => hasPopovers || setOpen(true)}
      >
        {text && (
          <>
            {text}
            <Icon name="down" />
          </>
        )}
      </Button>
      <Popover
        ref={menu}
        id={id}
        class="menu"
        aria-labelledby={`${id}-button`}
        style={{ visibility: open ? "visible" : "hidden" }}
        onOpenChange={setOpen}
        onKeyDown={onKeyDown}
      >
        {open && children}
      </Popover>
    </>
  );
}

interface MenuItemProps {
  icon?: IconName;
  /** Shown at the end of the row, such as a key; not part of the item's name. */
  hint?: string;
  /** Makes the item one of a set of alternatives. */
  checked?: boolean;
  disabled?: boolean;
  onSelect: () => void;
  children: ComponentChildren;
}

export function MenuItem({ icon, hint, checked, disabled, onSelect, children }: MenuItemProps) {
  const role =
    checked === undefined
      ? ({ role: "menuitem" } as const)
      : ({ role: "menuitemradio", "aria-checked": checked } as const);
  return (
    <button
      type="button"
      class="menu-item"
      {...role}
      disabled={disabled}
      onClick={(event) => {
        hidePopover(event.currentTarget.closest<HTMLElement>(".menu"));
        onSelect();
      }}
    >
      {icon && <Icon name={icon} />}
      <span class="menu-item-label">{children}</span>
      {hint && (
        <span class="menu-item-hint" aria-hidden="true">
          {hint}
        </span>
      )}
      {checked && <Icon name="check" />}
    </button>
  );
}

export function MenuGroup({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset may not stand in a menu
    <div class="menu-group" role="group" aria-label={label}>
      <div class="menu-heading" aria-hidden="true">
        {label}
      </div>
      {children}
    </div>
  );
}
