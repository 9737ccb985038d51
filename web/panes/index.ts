// The panes that the page, figures and pictures are made of.
export { offeredPanes, usualPanes } from "./figure";
export { type PaneName, paneNames, panes, panesAt } from "./list";
export { phonePane, phonePanes, sidePane, sidePanes, stagePane, stagePanes } from "./page";
