import { getDocument, PDFWorker } from 'pdfjs-dist/legacy/build/pdf.mjs';
import type { TextContent } from 'pdfjs-dist/types/src/display/api.js';
import jbig2Url from 'pdfjs-dist/wasm/jbig2.wasm?url';
import jpeg2000Url from 'pdfjs-dist/wasm/openjpeg.wasm?url';
import jpeg2000ScriptUrl from 'pdfjs-dist/wasm/openjpeg_nowasm_fallback.js?url';
import { pageError } from '../../errors.ts';
import type { NamedBytes } from '../../files.ts';
import { createCanvas, type Source, scanError } from './pages.ts';

/** An A4 page at 300 dpi. The size that a scanned PDF claims for its paper is often wrong, so it is not used. */
const PAGE_PIXELS = 8_700_000;
const MOST_PAGES = 2000;

/** Scanned magazines are nearly all in these two picture formats. */
const DECODERS: Readonly<Record<string, string>> = { 'jbig2.wasm': jbig2Url, 'openjpeg.wasm': jpeg2000Url };

/** PDF.js asks for its decoders by name, and the build has renamed them. */
class Decoders {
  async fetch({ filename }: { filename: string }): Promise<Uint8Array> {
    if (!Object.hasOwn(DECODERS, filename)) throw new Error(`${filename} is not bundled.`);
    return new Uint8Array(await (await fetch(DECODERS[filename])).arrayBuffer());
  }
}

/** PDF.js's own `getTextContent` iterates over this stream, which Safari cannot do. */
async function textOfStream(stream: ReadableStream<TextContent>): Promise<string> {
  const reader = stream.getReader();
  let text = '';
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    for (const item of piece.value.items) if ('str' in item) text += item.str + (item.hasEOL ? '\n' : '');
  }
  return text;
}

export async function openPdf({ name, bytes }: NamedBytes): Promise<Source> {
  const port = new Worker(new URL('../workers/pdf-worker.ts', import.meta.url), { type: 'module' });
  const notFetched = new Promise<never>((_, reject) => {
    port.addEventListener('error', () => reject(pageError('partNotFetched')));
  });
  const task = getDocument({
    // PDF.js takes over the buffer that it is given.
    data: bytes.slice(),
    worker: PDFWorker.create({ port }),
    BinaryDataFactory: Decoders,
    // Where a site's policy forbids WebAssembly, PDF.js adds a name to this and imports it. The name falls after the #.
    wasmUrl: `${new URL(jpeg2000ScriptUrl, location.href)}#/`,
    useWorkerFetch: false,
    isEvalSupported: false,
  });
  const close = (): void => void task.destroy().finally(() => port.terminate());
  try {
    const pdf = await Promise.race([task.promise, notFetched]);
    if (pdf.numPages > MOST_PAGES) throw scanError('tooManyPages', name, MOST_PAGES);
    return {
      count: pdf.numPages,
      async draw(number) {
        const page = await pdf.getPage(number);
        const { width, height } = page.getViewport({ scale: 1 });
        const viewport = page.getViewport({ scale: Math.sqrt(PAGE_PIXELS / (width * height)) });
        const canvas = createCanvas(viewport.width, viewport.height);
        // For display, it would wait for animation frames, and a tab in the background has none.
        await page.render({ canvas, viewport, intent: 'print' }).promise;
        page.cleanup();
        return canvas;
      },
      textOf: async (number) => textOfStream((await pdf.getPage(number)).streamTextContent()),
      close,
    };
  } catch (error) {
    close();
    throw (error as Error).name === 'PasswordException' ? scanError('locked', name) : error;
  }
}
