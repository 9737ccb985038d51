// The page's entry: the playground, or with `&embed` a bare figure.
import "../ui";
import { render } from "preact";
import { currentAddress } from "../app/address";
import { loadEngine } from "../app/engine";
import { Figure } from "../embed/Figure";
import { followWorkspace } from "./follow";
import { Shell } from "./Shell";
import { startPage } from "./start";

function start() {
  const isEmbedded = currentAddress().embed;
  loadEngine();
  followWorkspace();
  if (!isEmbedded) startPage();
  document.querySelector(".splash")?.remove();
  render(isEmbedded ? <Figure /> : <Shell />, document.body);
}

// check.ts has had its say.
if (!document.querySelector(".too-old:not([hidden])")) start();
