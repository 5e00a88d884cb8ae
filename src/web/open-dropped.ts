import { chooseFiles, type NamedBytes, readFile } from './files.ts';
import type { Services } from './services.ts';

/** Opens files as the browser gives them. One that cannot be read is left out, with a word why. */
export async function openDropped({ session, notices }: Services, files: readonly File[]): Promise<void> {
  if (files.length === 0) return;
  notices.clearProblems();
  const read: NamedBytes[] = [];
  for (const file of files) await notices.attempt(async () => read.push(await readFile(file)));
  await session.openFiles(read);
}

export async function chooseAndOpen(services: Services): Promise<void> {
  await openDropped(services, await chooseFiles());
}
