// The controls, tokens and language that every view shares.
import "./base.css";
import "./controls.css";

export { largeType, type Theme, theme, typeScale } from "./appearance";
export { Button } from "./Button";
export { CopyField } from "./CopyField";
export { type Option, Segmented, Switch, Tabs } from "./choices";
export { Dialog, openDialogs } from "./Dialog";
export { download } from "./download";
export { moveFocus } from "./focus";
export { Icon, type IconName, Logo } from "./Icon";
export { defineMessages, formatCount, type Language, language, languageOf, plural, wholeNumber } from "./i18n";
export { Menu, MenuGroup, MenuItem } from "./Menu";
export { Message, plainText } from "./Message";
export { Panel } from "./Panel";
export { hidePopover, Popover, showPopover } from "./Popover";
export { placeBeside } from "./place";
export { Scroller, scrollInside } from "./Scroller";
export { isFigure, isNarrow, isPhone, isShort, isTouch, reducedMotion, type Size, touchSize, useSize } from "./screen";
