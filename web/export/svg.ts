// What the exporters share: making SVG elements, and text that any reader of SVG accepts.

export const transparent = "rgba(0, 0, 0, 0)";

const svgNamespace = "http://www.w3.org/2000/svg";

type Attributes = Record<string, string | number | undefined>;

export function create(name: string, attributes: Attributes = {}, ...children: (Node | string)[]): SVGElement {
  const element = document.createElementNS(svgNamespace, name);
  for (const [key, value] of Object.entries(attributes)) {
    if (value !== undefined) element.setAttribute(key, typeof value === "number" ? round(value) : legalText(value));
  }
  element.append(...children.map((child) => (typeof child === "string" ? legalText(child) : child)));
  return element;
}

export function round(value: number): string {
  return String(Math.round(value * 1000) / 1000);
}

/** XML has no way to write most control characters, or half of a surrogate pair. */
function legalText(text: string): string {
  return text.replace(/(?![\t\n\r])[\p{Cc}\p{Cs}\ufffe\uffff]/gu, "\ufffd");
}

export function createCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("This browser gave no canvas to draw on.");
  return context;
}

/** A canvas for asking the browser about fonts. */
export const probe = createCanvas(1, 1);

export function isLeftOut(element: Element, style: CSSStyleDeclaration): boolean {
  return element.hasAttribute("data-picture-skip") || style.display === "none" || style.opacity === "0";
}
