import { messagesOf } from '../../common/messages.ts';

type Seen = { address: string; value: string; pc: string };

export const DEBUGGER_STOPS = {
  'debugger.read': ({ address, value, pc }: Seen) => `The instruction at ${pc} read ${value} from ${address}.`,
  'debugger.write': ({ address, value, pc }: Seen) => `The instruction at ${pc} wrote ${value} to ${address}.`,
  'debugger.input': ({ address, value, pc }: Seen) => `The instruction at ${pc} read ${value} from port ${address}.`,
  'debugger.output': ({ address, value, pc }: Seen) => `The instruction at ${pc} sent ${value} to port ${address}.`,
  'debugger.arrived': ({ pc }: { pc: string }) => `Stopped at ${pc}.`,
};

export const stopMessage = messagesOf(DEBUGGER_STOPS);
