import { TEXT_VARIABLES } from '../../src/firmware/text/variables.ts';

/** Everything that a call may be seen to have changed. */
export function observe(caller, results) {
  const { cpc, cpu, memory } = caller;
  const text = TEXT_VARIABLES[cpc.model.name];
  const stale = text.streams + memory.peek(text.selectedStream) * text.streamSize;
  const ranges =
    cpc.model.name === '464'
      ? [0xb1c8, 0xb1cf, 0xb1d7, 0xb1fd, 0xb20c, stale, stale + 15, 0xb298, 0xb2b8, 0xb33a]
      : [0xb693, 0xb6a5, 0xb6b2, stale, stale + 14, 0xb738, 0xb758, 0xb7ca, 0xb7d2, 0xb7f8];
  const variables = ranges.flatMap((start, index) => (index % 2 ? [] : caller.peek(start, ranges[index + 1] - start)));
  return {
    registers: [...results, 'ix', 'iy', 'altBc']
      .map((name) => [name, name === 'carry' ? cpu.f & 1 : cpu[name]])
      .join(' '),
    variables: Buffer.from(variables).toString('hex'),
    hardware: [...cpc.gateArray.palette, cpc.crtc.registers[12], cpc.crtc.registers[13]].join(),
  };
}

/** The first address of the screens, and of the matrices and buffers between them, where two machines differ. */
export function firstDifference(one, other) {
  for (const [start, end] of [
    [0x4000, 0x9900],
    [0xc000, 0x10000],
  ]) {
    const [first, second] = [one, other].map(({ memory }) => memory.ram.subarray(start, end));
    if (Buffer.compare(first, second) !== 0) return start + first.findIndex((byte, index) => byte !== second[index]);
  }
  return undefined;
}
