// Seeded random calls to the screen, text and graphics packs, with the registers that each must give or keep.
import { type ByEdition, EDITION_OF_MODEL, TRAITS } from '../../src/firmware/editions.ts';
import { SCREEN_VARIABLES } from '../../src/firmware/screen/variables.ts';
import { TEXT_VARIABLES } from '../../src/firmware/text/variables.ts';
import type { Cpc } from '../../src/machine/cpc.ts';
import type { Registers } from './stopwatch.ts';

export interface RandomCall {
  readonly name: string;
  readonly registers: Registers;
  /** The registers that the call must give or keep. */
  readonly results: readonly string[];
}

const KEPT = 'bc de hl';
const EVERYTHING = `af ${KEPT}`;
const BELL = 7;

/** Gives a function that makes up the next call, from the state of a machine. */
export function randomCalls(seed: number, cpc: Cpc): () => RandomCall {
  let state = seed;
  const below = (limit: number) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  const edition = EDITION_OF_MODEL[cpc.model.name];
  const variable = <Name extends string>(table: ByEdition<Name>, name: Name) => cpc.memory.peek(table[edition][name]);
  const columns = () => 20 << variable(SCREEN_VARIABLES, 'mode');
  const loosely = (limit: number) => (below(8) === 0 ? below(256) : below(limit + 2));
  const position = () => (loosely(columns()) << 8) | loosely(25);
  const coordinate = (size: number) => (below(12) === 0 ? below(4000) - 2000 : below(size + 100) - 50) & 0xffff;
  const step = () => [0, below(30) - 15, below(400) - 200][below(3)] & 0xffff;
  const span = (limit: number) => [below(limit), below(limit)].sort((one, other) => one - other);

  const any = () => ({});
  const flag = () => ({ a: below(2) * below(256) });
  const cell = () => ({ hl: (below(columns()) << 8) | below(25) });
  const point = () => ({ de: coordinate(640), hl: coordinate(400) });
  const offset = () => ({ de: step(), hl: step() });
  const address = () => ({ hl: 0xc000 + below(8) * 0x800 + (below(3) ? below(0x800) : 0x7b0 + below(0x50)) });
  const box = () => {
    const [[left, right], [top, bottom]] = [span(columns()), span(25)];
    return { hl: (left << 8) | top, de: (right << 8) | bottom, b: below(2) };
  };
  const output = () => {
    if (variable(TEXT_VARIABLES, 'controlLength') !== 0) return { a: below(below(2) ? 42 : 256) };
    const code = below(below(2) ? 32 : 256);
    return { a: code === BELL || (code === 21 && below(4)) ? 6 : code };
  };

  // A row has the entries, how often to call each, their arguments, and the registers to compare.
  const table: [string, number, () => Registers, string][] = [
    ['TXT_OUTPUT', 60, output, EVERYTHING],
    ['IND_TXT_OUT_ACTION', 4, output, ''],
    ['TXT_INITIALISE TXT_RESET TXT_VDU_DISABLE TXT_CLEAR_WINDOW SCR_INITIALISE SCR_RESET SCR_CLEAR', 0.3, any, ''],
    ['SCR_SET_MODE SCR_SET_OFFSET GRA_INITIALISE GRA_RESET GRA_CLEAR_WINDOW', 0.6, any, ''],
    ['TXT_WR_CHAR GRA_WR_CHAR TXT_SWAP_STREAMS SCR_SET_INK SCR_SET_BORDER SCR_ACCESS', 2, any, ''],
    ['TXT_SET_PEN TXT_SET_PAPER TXT_INVERSE SCR_SET_FLASHING', 1, any, 'bc de'],
    ['TXT_VDU_ENABLE TXT_CUR_ENABLE TXT_CUR_DISABLE TXT_PLACE_CURSOR IND_TXT_DRAW_CURSOR', 1, any, KEPT],
    ['GRA_SET_PEN GRA_SET_PAPER GRA_ASK_CURSOR GRA_GET_W_WIDTH GRA_GET_W_HEIGHT', 1, any, KEPT],
    ['SCR_CHAR_LIMITS SCR_GET_FLASHING', 1, any, KEPT],
    ['TXT_CUR_ON TXT_CUR_OFF TXT_GET_CONTROLS GRA_GET_ORIGIN', 1, any, EVERYTHING],
    ['TXT_GET_PEN TXT_GET_PAPER TXT_GET_CURSOR GRA_GET_PEN GRA_GET_PAPER', 1, any, `a ${KEPT}`],
    ['SCR_GET_LOCATION SCR_INK_ENCODE SCR_INK_DECODE', 1, any, `a ${KEPT}`],
    ['TXT_RD_CHAR TXT_GET_M_TABLE SCR_GET_MODE', 2, any, `a carry ${KEPT}`],
    ['TXT_GET_WINDOW TXT_GET_MATRIX', 1, any, `carry ${KEPT}`],
    ['TXT_STR_SELECT', 1, any, 'a bc de'],
    ['TXT_GET_BACK', 1, any, 'a bc'],
    ['SCR_GET_INK SCR_GET_BORDER', 1, any, 'bc'],
    ['TXT_SET_BACK', 1, flag, 'bc de'],
    ['TXT_SET_GRAPHIC', 1, () => ({ a: below(6) ? 0 : 1 }), KEPT],
    ['TXT_SET_CURSOR', 3, () => ({ hl: position() }), 'bc de'],
    ['TXT_SET_COLUMN TXT_SET_ROW', 1, () => ({ a: loosely(25) }), 'bc de'],
    ['TXT_VALIDATE', 1, () => ({ hl: position() }), `carry ${KEPT}`],
    ['TXT_WIN_ENABLE', 1, () => (below(3) ? { hl: position(), de: position() } : { hl: 0, de: 0x7f7f }), ''],
    ['TXT_SET_MATRIX', 1, () => ({ hl: address().hl & 0xfff0 }), 'carry'],
    ['TXT_SET_M_TABLE', 0.5, () => ({ de: below(300), hl: 0x8000 + below(4) * (below(2) ? 8 : 0x400) }), 'a carry hl'],
    ['IND_TXT_WRITE_CHAR SCR_CHAR_INVERT', 1, cell, ''],
    ['IND_TXT_UNWRITE', 1, cell, 'a carry'],
    ['SCR_CHAR_POSITION', 1, cell, KEPT],
    ['GRA_MOVE_ABSOLUTE GRA_LINE_ABSOLUTE', 6, point, ''],
    ['GRA_MOVE_RELATIVE GRA_LINE_RELATIVE GRA_PLOT_RELATIVE', 4, offset, ''],
    ['GRA_PLOT_ABSOLUTE IND_GRA_PLOT IND_GRA_LINE', 1, point, ''],
    ['GRA_WIN_WIDTH GRA_WIN_HEIGHT', 0.4, point, ''],
    ['GRA_SET_ORIGIN', 0.6, offset, 'de hl'],
    ['GRA_TEST_ABSOLUTE IND_GRA_TEST', 1, point, 'a'],
    ['GRA_TEST_RELATIVE', 1, offset, 'a'],
    ['SCR_DOT_POSITION', 1, point, 'bc hl'],
    ['SCR_SET_BASE', 0.3, () => ({ a: (below(3) ? 0xc0 : 0x40) + below(64) }), ''],
    ['SCR_NEXT_BYTE SCR_PREV_BYTE SCR_NEXT_LINE SCR_PREV_LINE SCR_PIXELS IND_SCR_WRITE', 1, address, KEPT],
    ['IND_SCR_READ', 1, () => ({ ...address(), c: [0x55, 0x22, 0x04][Math.log2(columns() / 20)] }), 'a'],
    ['SCR_FILL_BOX SCR_SW_ROLL SCR_HW_ROLL', 1, box, ''],
    ['SCR_FLOOD_BOX', 1, () => ({ ...address(), d: below(82), e: below(60) }), ''],
    ['SCR_UNPACK', 1, () => ({ hl: 0x3800 + below(256) * 8, de: 0x9800 }), 'de hl'],
    ['SCR_REPACK', 1, () => ({ ...cell(), de: 0x9800, a: [0, 0xf0, 0xff, 0xc0][below(4)] }), 'de'],
    ['SCR_HORIZONTAL', 1, ([de, bc] = span(columns() * 8)) => ({ de, bc, hl: below(200) }), ''],
    ['SCR_VERTICAL', 1, ([hl, bc] = span(200)) => ({ hl, bc, de: below(columns() * 8) }), ''],
  ];
  if (TRAITS[edition].hasLineStyles) {
    table.push(
      ['TXT_ASK_STATE', 1, any, `a ${KEPT}`],
      ['GRA_DEFAULT', 1, any, ''],
      ['GRA_SET_BACK GRA_SET_FIRST', 1, flag, EVERYTHING],
      ['GRA_SET_LINE_MASK', 1, any, EVERYTHING],
      ['GRA_FROM_USER', 1, point, KEPT],
      ['GRA_FILL', 1, () => ({ hl: 0x9900, de: below(3) ? 0x600 : 1 + below(40) }), 'carry'],
      ['SCR_SET_POSITION', 0.3, () => ({ a: 0xc0 + below(64) }), `a ${KEPT}`],
    );
  }
  const lots = table.flatMap(([names, weight, make, results]) =>
    names
      .split(' ')
      .flatMap((name) => Array.from({ length: Math.round(weight * 10) }, () => ({ name, make, results }))),
  );

  return () => {
    const { name, make, results } = lots[below(lots.length)];
    const registers = { af: below(0x10000), bc: below(0x10000), de: below(0x10000), hl: below(0x10000), ...make() };
    return { name, registers, results: results === '' ? [] : results.split(' ') };
  };
}
