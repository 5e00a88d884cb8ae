import { expose } from 'comlink';
import { allowsWebAssembly } from '../../../common/web-assembly.ts';
import { assembleListing, loadRecogniser, type Recogniser, readPage } from '../../../scan/index.ts';
import weightsUrl from '../../../scan/weights.bin?url';
import { PageReader } from '../scan/page-reader.ts';
import './errors.ts';

/** The page words these by their names. */
const failure = (name: 'NotFetched' | 'NoWebAssembly'): Error => Object.assign(new Error(name), { name });

async function fetchBytes(address: string): Promise<Uint8Array> {
  const response = await fetch(address).catch(() => undefined);
  const content = response?.ok && (await response.arrayBuffer().catch(() => undefined));
  if (!content) throw failure('NotFetched');
  return new Uint8Array(content);
}

async function load(): Promise<Recogniser> {
  // Before the weights are fetched in vain.
  if (!allowsWebAssembly()) throw failure('NoWebAssembly');
  return loadRecogniser(await fetchBytes(weightsUrl));
}

let recogniser: Recogniser | undefined;

expose(
  new PageReader({
    async readPage(picture, options) {
      recogniser ??= await load();
      return readPage(picture, recogniser, options);
    },
    assemble: assembleListing,
  }),
);
