import { identify } from '../emulator/media.ts';
import type { Services } from './services.ts';

/** The files in roms/amstrad/, which only the development server names and serves: a build never holds them. */
export async function addCheckoutRoms({ session, notices }: Services): Promise<void> {
  const { extra } = session.roms;
  for (const [name, address] of import.meta.env.CHECKOUT_ROMS as readonly [string, string][]) {
    const bytes = new Uint8Array(await (await fetch(address)).arrayBuffer());
    await notices.attempt(() => {
      const images = identify(name, bytes).flatMap((media) => (media.kind === 'rom' ? media.roms : []));
      extra.value = [...extra.peek(), ...images];
    });
  }
}
