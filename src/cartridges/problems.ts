export const CARTRIDGE_PROBLEMS = {
  'cartridge.stopped': ({ title, cause }: { title: string; cause: string }) =>
    `The cartridge ${title} has stopped: ${cause}`,
};
