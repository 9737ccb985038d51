// The page's entry: the playground, or with `&embed` a bare figure.
import "../ui";
import { render } from "preact";
import { Figure } from "../embed/Figure";
import { currentAddress } from "./address";
import { loadEngine } from "./engine";
import { followStore } from "./follow";
import { Shell } from "./Shell";
import { startPage } from "./start";

const isFigure = currentAddress().embed;

loadEngine();
followStore();
if (!isFigure) startPage();
document.querySelector(".splash")?.remove();
render(isFigure ? <Figure /> : <Shell />, document.body);
