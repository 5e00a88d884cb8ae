// What can be wrong with a saved state or a snapshot. The page has the translations.
import { badFilesOf } from '../formats/bad-file.ts';

export const STATE_PROBLEMS = {
  'state.notState': () => 'This is not a Patatrac save state.',
  'state.later': () => 'This state was saved by a later version of Patatrac.',
  'state.damaged': () => 'This save state is damaged or cut short.',
  'state.invalid': ({ path }: { path: string }) => `This save state is damaged: ${path} is not valid.`,
  'state.needsCartridge': ({ name }: { name: string }) => `This state needs the cartridge "${name}".`,
  'snapshot.inLowerRom': ({ address }: { address: string }) =>
    `This snapshot was taken at &${address} in the lower ROM, so it needs Amstrad's ROMs.`,
  'snapshot.inUpperRom': ({ address }: { address: string }) =>
    `This snapshot was taken at &${address} in the upper ROM, so it needs Amstrad's ROMs.`,
  'snapshot.needsCartridge': () => 'This snapshot runs from a Plus cartridge: open the cartridge first.',
};

export const badState = badFilesOf(STATE_PROBLEMS);
