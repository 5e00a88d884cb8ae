import { listingOfText, programOf } from '../listing/listing.ts';
import { MODELS } from '../machine/models.ts';
import { type Link, writeLink } from './links.ts';
import type { Phrase } from './messages/messages.ts';
import type { Services } from './services.ts';
import { optionsOf } from './session/machine.ts';

/** Puts text on the clipboard, or shows it to be copied where the browser forbids that. */
export async function copyText({ host, notices, settings }: Services, text: string, done: Phrase): Promise<void> {
  if (await host.copy(text, settings.text.peek().page.copyThis)) notices.tell(done);
}

/** It throws, and copies nothing, if the link's listing could not be loaded. */
export async function copyLink(services: Services, link: Link): Promise<void> {
  const { model = '6128' } = optionsOf(link);
  if (link.listing !== undefined) programOf(listingOfText(link.listing), MODELS[model].basicVersion);
  await copyText(services, writeLink(link, services.host.address()), (t) => t.links.copied);
}
