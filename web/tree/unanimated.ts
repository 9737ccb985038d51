// Stands in for d3-transition and d3-interpolate, which d3-zoom imports for animated zooms. The camera moves by CSS.

export function interrupt() {}
export function interpolateZoom() {}
