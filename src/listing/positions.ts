/** Turns offsets in a text into rows and columns, both counted from 1. */
export function positionFinder(text: string): (offset: number) => { row: number; column: number } {
  const starts = [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
  return (offset) => {
    let [low, high] = [0, starts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (starts[middle] <= offset) low = middle;
      else high = middle - 1;
    }
    return { row: low + 1, column: offset - starts[low] + 1 };
  };
}

const LONGEST_QUOTATION = 40;

/** The opening of a piece of text, short enough to stand in a message. */
export function quotationOf(text: string, { from, to }: { from: number; to: number }): string {
  const [row] = text.slice(from, to).trim().split('\n', 1);
  return row.length > LONGEST_QUOTATION ? `${row.slice(0, LONGEST_QUOTATION).trimEnd()}…` : row;
}
