// dist/check.js: tells a browser that is too old for the site. It is a script of its own, in ES5, since
// such a browser may not even parse the others.
if (
  !(
    "DecompressionStream" in window && // Safari 16.4, Firefox 113
    "MathMLElement" in window && // Chrome 109
    "inert" in HTMLElement.prototype &&
    "findLast" in Array.prototype &&
    "timeout" in AbortSignal &&
    CSS.supports("container-type", "size")
  )
) {
  document.querySelector(".too-old")?.removeAttribute("hidden");
}
