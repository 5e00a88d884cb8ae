export const scan = {
  /** What a choice is, since a zero and a capital O look much alike on any screen. */
  kindOf(choice: string): string {
    if (choice === '') return 'nothing';
    if (choice.trim() === '') return 'space';
    if (choice.length > 1) return '';
    if (/\d/.test(choice)) return 'digit';
    if (/\p{Lu}/u.test(choice)) return 'capital';
    return /\p{Ll}/u.test(choice) ? 'small letter' : 'sign';
  },
  scan: 'Scan',
  add: 'Read a scan',
  remove: 'Remove the scan',
  removed: (name: string) => `“${name}” is in the bin.`,
  newListing: (name: string) => `The scan is a new listing, “${name}”.`,
  addTo: (name: string) => `Add it to “${name}” instead`,
  readBefore: (name: string) => `You have read this scan before: here is “${name}” as you left it.`,
  readAgain: 'Read it afresh',

  page: 'Page',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  rulerUp: 'Ruler up (Alt+↑)',
  rulerDown: 'Ruler down (Alt+↓)',
  readPage: 'Read the page',
  drawBox: 'Read a box',
  boxHint: 'Drag a box round the lines to read.',
  takeText: 'Take the text that this PDF holds',
  holdsNoText: 'This page is only a picture: it holds no text.',
  showPage: 'Show the whole page',
  showStrips: 'Show the print above each line',

  notRead: 'The scan has not been read.',
  whichPages: 'Which pages hold the listing?',
  from: 'From',
  to: 'to',
  read: 'Read',
  readingPage: (page: number, pages: number) => (pages > 1 ? `Reading page ${page} of ${pages}…` : 'Reading the page…'),
  onPages: (pages: string, cause: string) => `Page ${pages}: ${cause}`,
  doubtsLeft: (lines: number, doubts: number) =>
    `${lines} ${lines === 1 ? 'line' : 'lines'} read, ${doubts} ${doubts === 1 ? 'doubt' : 'doubts'} to settle.`,
  noDoubts: (lines: number) => `${lines} ${lines === 1 ? 'line' : 'lines'} read, and no doubt is left.`,
  nextDoubt: 'Next doubt (F4)',
  doubt: 'What is printed here?',
  choosingHint: 'Enter takes it, ↑ ↓ choose another, or just type.',
  settleTwins: (count: number, choice: string) => `${count} more like it: “${choice}” (Shift+Enter)`,
  reasons: {
    print: 'The print could be read in another way.',
    fault: 'As it was read, this is not right in BASIC.',
    number: 'This line number is out of order.',
    spaces: 'These spaces could not be counted.',
    joined: 'This row may not belong to the line above it.',
  },
  leftOut: 'Left out of the scan’s listing',
  countLeftOut: (rows: number) => `${rows} left out`,
  putIn: 'Put it in at the cursor',
  errors: {
    unreadable: (name: string) => `${name} is not a picture or a PDF that can be read.`,
    locked: (name: string) => `${name} needs a password. Save a copy without one.`,
    noWebAssembly: () => 'Reading a scan needs WebAssembly, which this browser or this site’s security policy forbids.',
    tooManyPages: (name: string, most: number) => `${name} has more than ${most} pages.`,
  },
};
