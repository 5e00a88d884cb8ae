// Reads the verdicts off the lines that SHAKER prints.
import type { CrtcType } from '../../src/chips/crtc/variants.ts';

/** As in "#0051 (exp:#0031)", "#1F (Exp xE)" and "#0080 (#0084 expected)". */
const WITH_EXPECTED =
  /#([\dA-F]{2,4})(?: usec)? *(?:WRONG!?)? *\((?:(?:00=VSYNC DEAD )?exp[: ]*#?(x?[\dA-F]+)\b|#([\dA-F]+) exp)/gi;
/** As in "#03F2 (CRTC 0.3.4:3F2/CRTC 1.2:1F4)" and "#58 (CRTC 3+4:#58/ OTHERS:#59)". */
const BY_TYPE = /#([\dA-F]+) \(CRTC (.*)\)/;
/** Lines that say WRONG when they are, and otherwise give just the measurement, or OK. */
const SELF_MARKED = /^RESULT:|CPU=#|VSYNC=#\w{4}|R7=\d+(:| >>)#|^TEST \w: |STATUS .*(OK|WRONG)/;

function agrees(measured: string, expected: string): boolean {
  // A reading of the PPI's port B: only its VSYNC bit is being tested.
  if (/^[x5][EF]$/.test(expected)) return measured.endsWith(expected[1]);
  return Number.parseInt(measured, 16) === Number.parseInt(expected, 16);
}

/** Whether each measurement on the line is what a real CPC of that type gives. */
export function verdictsOf(line: string, type: CrtcType): boolean[] {
  const pairs = [...line.matchAll(WITH_EXPECTED)];
  if (pairs.length > 0) return pairs.map(([, measured, after, before]) => agrees(measured, after ?? before));
  const [, measured, choices] = BY_TYPE.exec(line) ?? [];
  if (choices) {
    const choice = [...choices.matchAll(/([\d.+]+|OTHERS):#?([\dA-F]+)/g)].find(
      ([, types]) => types === 'OTHERS' || types.includes(String(type)),
    );
    return choice ? [agrees(measured, choice[2])] : [];
  }
  return SELF_MARKED.test(line) ? [!/WRONG|BOUU/.test(line)] : [];
}
