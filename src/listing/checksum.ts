import { tokeniseLine } from '../basic/tokens/tokenise.ts';

/** Not the usual &1021: so the five lowest bits of every sum are zero. */
const POLYNOMIAL = 0x1020;

/** The "Get it right!" sum of Computing with the Amstrad, over a freshly tokenised line and its closing zero. */
function checksumOfTokens(tokens: Uint8Array): number {
  let sum = 0;
  for (const byte of tokens) {
    sum ^= byte << 8;
    for (let bit = 0; bit < 8; bit++) sum = sum & 0x8000 ? ((sum << 1) & 0xffff) ^ POLYNOMIAL : sum << 1;
  }
  return sum;
}

/** The sum of a line's statements, given as CPC text without the line number. */
export function checksumOf(statements: string): number {
  return checksumOfTokens(tokeniseLine(statements).tokens);
}

/** The sum to set beside a printed one. Spaces at a line's end do not show in print, so they count only if they must. */
export function checksumAgainst(statements: string, printed: number | undefined): number {
  const sum = checksumOf(statements);
  return sum === printed || !statements.endsWith(' ') ? sum : checksumOf(statements.replace(/ +$/, ''));
}

export function isPossibleChecksum(sum: number): boolean {
  return sum <= 0xffff && sum % 32 === 0;
}

/** As the magazine prints it. */
export function formatChecksum(sum: number): string {
  return String(sum).padStart(5, '0');
}
