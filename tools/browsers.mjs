/** The oldest browsers that the site supports. web/shell/check.ts turns away older ones, and index.html names these. */
export const oldestBrowsers = { chrome: 109, firefox: 115, safari: 16.4, ios: 16.4 };
