/**
 * The oldest browsers that the site supports. The build lowers its syntax and its CSS for them, and
 * tests/web/oldest-browsers.test.ts refuses any use of an API that one of them lacks.
 */
export const OLDEST_BROWSERS = { chrome: '111', firefox: '121', safari: '16.4' } as const;
