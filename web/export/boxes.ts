// Redraws HTML as SVG rectangles and text, where the browser has laid it out. A foreignObject
// would be less work, but drawing programs and many sites' image filters leave it blank.
import { copyShapes } from "./shapes";
import { create, isLeftOut, probe, transparent } from "./svg";

function outline(box: DOMRect, style: CSSStyleDeclaration, inset = 0) {
  const half = Math.min(box.width, box.height) / 2;
  const corner = style.borderTopLeftRadius;
  const radius = corner.endsWith("%") ? (half * Number.parseFloat(corner)) / 50 : Number.parseFloat(corner);
  return {
    x: box.x + inset,
    y: box.y + inset,
    width: Math.max(0, box.width - 2 * inset),
    height: Math.max(0, box.height - 2 * inset),
    rx: Math.min(radius, half) || undefined,
  };
}

function border(style: CSSStyleDeclaration, side: string) {
  const width = Number.parseFloat(style.getPropertyValue(`border-${side}-width`));
  const solid = style.getPropertyValue(`border-${side}-style`) === "solid";
  return {
    stroke: style.getPropertyValue(`border-${side}-color`),
    "stroke-width": width,
    "stroke-dasharray": solid ? undefined : `${3 * width} ${2 * width}`,
  };
}

function paintBox(box: DOMRect, style: CSSStyleDeclaration): SVGElement[] {
  const fill = style.backgroundColor;
  const ground = fill === transparent ? [] : [create("rect", { ...outline(box, style), fill })];
  const sides = Object.entries({
    top: { x1: box.left, y1: box.top, x2: box.right, y2: box.top },
    right: { x1: box.right, y1: box.top, x2: box.right, y2: box.bottom },
    bottom: { x1: box.left, y1: box.bottom, x2: box.right, y2: box.bottom },
    left: { x1: box.left, y1: box.top, x2: box.left, y2: box.bottom },
  })
    .map(([side, line]) => ({ line, pen: border(style, side) }))
    .filter(({ pen }) => pen["stroke-width"] > 0 && pen.stroke !== transparent);
  if (sides.length < 4) return [...ground, ...sides.map(({ line, pen }) => create("line", { ...line, ...pen }))];
  const pen = border(style, "top");
  return [...ground, create("rect", { ...outline(box, style, pen["stroke-width"] / 2), ...pen, fill: "none" })];
}

/** Splits a text node where the browser has wrapped it, and at tabs, which SVG lacks. */
function lines(node: Text): { text: string; box: DOMRect }[] {
  const found: { from: number; to: number; box: DOMRect }[] = [];
  const range = document.createRange();
  for (const { 0: character, index } of node.data.matchAll(/\S/gu)) {
    const to = index + character.length;
    range.setStart(node, index);
    range.setEnd(node, to);
    // WebKit gives the first character after a wrap an empty box on the line before, as well as its own.
    const box = [...range.getClientRects()].findLast(({ width }) => width > 0);
    const line = found.at(-1);
    if (
      line &&
      !node.data.slice(line.to, index).includes("\t") &&
      (!box || Math.abs(box.top - line.box.top) < box.height / 2)
    ) {
      Object.assign(line, { to, box: box ? union(line.box, box) : line.box });
    } else if (box) {
      found.push({ from: index, to, box });
    }
  }
  return found.map(({ from, to, box }) => ({ text: node.data.slice(from, to), box }));
}

function union(line: DOMRect, next: DOMRect): DOMRect {
  const left = Math.min(line.left, next.left);
  return new DOMRect(left, line.top, Math.max(line.right, next.right) - left, line.height);
}

function paintWords(text: string, box: DOMRect, style: CSSStyleDeclaration): SVGElement {
  probe.font = fontOf(style);
  const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } = probe.measureText("");
  const keepsSpaces = /^(pre|pre-wrap|break-spaces)$/.test(style.whiteSpace) && text.includes("  ");
  const attributes = {
    x: box.left,
    y: box.top + (box.height + ascent - descent) / 2,
    textLength: box.width, // the reader's fonts may differ from the author's
    lengthAdjust: "spacingAndGlyphs",
    fill: style.color,
    "font-family": style.fontFamily,
    "font-size": style.fontSize,
    "font-weight": style.fontWeight,
    "font-style": style.fontStyle === "normal" ? undefined : style.fontStyle,
    "text-decoration": style.textDecorationLine === "none" ? undefined : style.textDecorationLine,
  };
  const words = create("text", attributes, text);
  if (keepsSpaces) words.setAttributeNS("http://www.w3.org/XML/1998/namespace", "xml:space", "preserve");
  return words;
}

function fontOf({ fontStyle, fontWeight, fontSize, fontFamily }: CSSStyleDeclaration): string {
  return `${fontStyle} ${fontWeight} ${fontSize} ${fontFamily}`;
}

/** The text of a `content` property. Firefox leaves attr() in it. */
function generatedText(element: Element, content: string): string {
  const parts = [...content.matchAll(/"((?:\\.|[^"\\])*)"|attr\(([\w-]+)\)/g)];
  const unescaped = (quoted: string) =>
    quoted.replace(/\\(?:([\da-f]+) ?|(.))/g, (_, code, plain) => plain ?? String.fromCodePoint(Number(`0x${code}`)));
  return parts.map(([, quoted, name]) => (name ? element.getAttribute(name) : unescaped(quoted))).join("");
}

/** Words that a style sheet adds, such as the values beside code. They have no box to ask for, only a style. */
function paintGenerated(element: Element, around: DOMRect): SVGElement[] {
  const style = getComputedStyle(element, "::after");
  const text = generatedText(element, style.content);
  if (!text) return [];
  const pixels = (name: string) => Number.parseFloat(style.getPropertyValue(name)) || 0;
  probe.font = fontOf(style);
  const inset = pixels("padding-left");
  const width = Math.min(probe.measureText(text).width + 2 * inset, pixels("width") || around.width);
  const left = style.float === "right" ? around.right - width : around.left + pixels("left") + pixels("margin-left");
  const box = new DOMRect(left, around.top + pixels("top"), width, pixels("height"));
  const words = new DOMRect(left + inset, box.y, width - 2 * inset, box.height);
  return [...paintBox(box, style), paintWords(text, words, style)];
}

/** Draws an element and all inside it, in the coordinates of the screen. */
export function drawElement(root: Element): SVGElement[] {
  let clips = 0;
  const clip = (box: DOMRect, style: CSSStyleDeclaration, content: SVGElement[]) => {
    const id = `ambler-clip-${++clips}`;
    const window = create("clipPath", { id }, create("rect", outline(box, style)));
    return [window, create("g", { "clip-path": `url(#${id})` }, ...content)];
  };
  const draw = (element: Element): SVGElement[] => {
    const style = getComputedStyle(element);
    if (isLeftOut(element, style) || style.visibility !== "visible" || element.matches(".visually-hidden")) return [];
    const box = element.getBoundingClientRect();
    const drawChild = (child: Node) => {
      if (child instanceof Element) return draw(child);
      return child instanceof Text ? lines(child).map(({ text, box }) => paintWords(text, box, style)) : [];
    };
    const isShapes = element instanceof SVGSVGElement;
    const content = isShapes
      ? copyShapes(element)
      : [...[...element.childNodes].flatMap(drawChild), ...paintGenerated(element, box)];
    const parts = [...paintBox(box, style), ...(style.overflow === "visible" ? content : clip(box, style, content))];
    return isShapes || style.opacity === "1" ? parts : [create("g", { opacity: style.opacity }, ...parts)];
  };
  return draw(root);
}
