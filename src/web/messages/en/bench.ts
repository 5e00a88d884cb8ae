// What the first view says of the workbench and the debugger. The rest is in workbench.ts.

export const bench = {
  paused: 'Paused',
  stoppedInLine: (line: number) => `Stopped in line ${line}`,
  atBreakpoint: (address: string) => `Stopped at the breakpoint at ${address}`,
  stepped: (address: string) => `Stepped to ${address}`,
  cannotGoOn: 'The program cannot go on',
  versions: {
    beforeRepairs: 'Before the repairs',
    beforeRenumbering: 'Before renumbering',
    beforeCpcLines: 'Before the CPC’s lines',
    beforeReading: 'Before reading the scan',
    beforeRebuilding: 'Before it was made again from its parts',
    onCpc: 'On the CPC',
  },
};
