// A view as a still picture.
import { drawElement } from "./boxes";
import { create, createCanvas, transparent } from "./svg";

export const margin = 16;
const pngScale = 2;

export interface Picture {
  svg: string;
  width: number;
  height: number;
  /** The colour behind it. */
  ground: string;
}

/** A token of the page's theme, such as "--ink". */
export function token(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(name).trim();
}

function groundOf(element: Element): string {
  const colour = getComputedStyle(element).backgroundColor;
  return colour === transparent && element.parentElement ? groundOf(element.parentElement) : colour;
}

/** How far down the screen a drawing reaches. It must be in the document to be measured, and for Firefox have a size. */
function bottomOf(drawing: SVGElement[]): number {
  const bench = document.body.appendChild(create("svg", { width: 1, height: 1 }, ...drawing)) as SVGSVGElement;
  const { y, height } = bench.getBBox();
  bench.remove();
  return y + height;
}

/** Draws a view as it now stands, as an SVG file that needs nothing else. */
export function takePicture(view: Element, alt: string): Picture {
  for (const animation of view.getAnimations({ subtree: true })) {
    if (Number.isFinite(animation.effect?.getComputedTiming().endTime)) animation.finish();
  }
  const box = view.getBoundingClientRect();
  const drawing = drawElement(view);
  const width = Math.ceil(box.width) + 2 * margin;
  // A stack or a list may leave most of its room empty.
  const height = Math.ceil(Math.max(0, Math.min(box.bottom, bottomOf(drawing)) - box.y)) + 2 * margin;
  const ground = groundOf(view);
  const svg = create(
    "svg",
    { width, height, viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": alt },
    create("title", {}, alt),
    create("rect", { width, height, fill: ground }),
    create("g", { transform: `translate(${margin - box.x} ${margin - box.y})` }, ...drawing),
  );
  svg.style.fontVariantLigatures = "none"; // or some fonts would join == into one sign
  return { svg: new XMLSerializer().serializeToString(svg), width, height, ground };
}

export function pictureURL({ svg }: Picture): string {
  return `data:image/svg+xml;charset=utf-8,${encodeURIComponent(svg)}`;
}

export async function loadImage(picture: Picture): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = pictureURL(picture);
  await image.decode();
  return image;
}

export function toSVG({ svg }: Picture): Blob {
  return new Blob([svg], { type: "image/svg+xml" });
}

/** Null if the picture is too large for a canvas. */
export async function toPNG(picture: Picture): Promise<Blob | null> {
  const context = createCanvas(picture.width * pngScale, picture.height * pngScale);
  const { canvas } = context;
  context.drawImage(await loadImage(picture), 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob(resolve));
}
