// Copies an <svg> of the page, with what its style sheets say written onto each shape.
import { create, isLeftOut, round } from "./svg";

const inherited = [
  "fill",
  "fill-opacity",
  "fill-rule",
  "stroke",
  "stroke-width",
  "stroke-opacity",
  "stroke-dasharray",
  "stroke-dashoffset",
  "stroke-linecap",
  "stroke-linejoin",
  "paint-order",
  "marker-start",
  "marker-end",
  "visibility",
  "font-family",
  "font-size",
  "font-style",
  "font-weight",
  "text-anchor",
  "dominant-baseline",
  "writing-mode",
];

/** The properties that are not inherited, each with the value that needs no mention. */
const own = { opacity: "1", "vector-effect": "none", "text-decoration-line": "none", "clip-path": "none" };

/** Attributes that mean nothing away from the page. */
const pageOnly = /^(class|style|role|tabindex|transform|aria-.*|data-.*)$/;

function presentation(style: CSSStyleDeclaration, parent?: CSSStyleDeclaration): Record<string, string> {
  const attributes: Record<string, string> = {};
  for (const name of inherited) {
    const value = style.getPropertyValue(name);
    if (value !== parent?.getPropertyValue(name)) attributes[name] = value;
  }
  for (const [name, usual] of Object.entries(own)) {
    const value = style.getPropertyValue(name);
    if (value !== usual) attributes[name.replace("-line", "")] = value;
  }
  return attributes;
}

/** The matrix of an element on the screen, which includes the transforms of CSS. */
function placement(element: Element): DOMMatrix | undefined {
  const matrix = element instanceof SVGGraphicsElement ? element.getScreenCTM() : null;
  return matrix ? DOMMatrix.fromMatrix(matrix) : undefined;
}

function transform(matrix: DOMMatrix | undefined): string | undefined {
  if (!matrix) return undefined;
  const numbers = [matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f].map(round).join(" ");
  return numbers === "1 0 0 1 0 0" ? undefined : `matrix(${numbers})`;
}

/** The copy of a whole <svg> is in the coordinates of the screen. */
export function copyShapes(
  element: Element,
  parentStyle?: CSSStyleDeclaration,
  parentPlace = new DOMMatrix(),
): SVGElement[] {
  const style = getComputedStyle(element);
  if (isLeftOut(element, style)) return [];
  const place = placement(element);
  const isViewport = element instanceof SVGSVGElement;
  const kept = [...element.attributes].filter(
    ({ name }) => !isViewport && !pageOnly.test(name) && !inherited.includes(name),
  );
  const children = [...element.childNodes].flatMap<SVGElement | string>((child) =>
    child instanceof Element ? copyShapes(child, style, place) : [child.textContent ?? ""],
  );
  const attributes = {
    ...Object.fromEntries(kept.map(({ name, value }) => [name, value])),
    ...presentation(style, parentStyle),
    transform: transform(place && parentPlace.inverse().multiply(place)),
  };
  return [create(isViewport ? "g" : element.localName, attributes, ...children)];
}
