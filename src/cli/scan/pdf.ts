// The pages of a PDF, as grey pixels. PDFium draws them, whatever they hold: JBIG2, CCITT, JPEG 2000 or text.
import { type PDFiumDocument, PDFiumLibrary } from '@hyzyla/pdfium';
import pdfiumUrl from '@hyzyla/pdfium/pdfium.wasm?url';
import { BadFileError } from '../../formats/bad-file.ts';
import type { GreyImage } from '../../scan/index.ts';
import { readAsset } from './assets.ts';

const DOTS_PER_POINT = 300 / 72;
/** In pixels. Some scanners state a page of any size, with a point to each of their pixels or far less. */
const [SHORTEST_SIDE, LONGEST_SIDE] = [2400, 4200];

let library: Promise<PDFiumLibrary> | undefined;

export async function openPdf(bytes: Uint8Array): Promise<PDFiumDocument> {
  library ??= PDFiumLibrary.init({ wasmBinary: readAsset(pdfiumUrl).buffer });
  return (await library).loadDocument(bytes).catch((error: Error) => {
    throw new BadFileError(/password/i.test(error.message) ? 'The PDF needs a password.' : 'The PDF is damaged.');
  });
}

/** Pages count from 1. */
export async function drawPage(pdf: PDFiumDocument, number: number): Promise<GreyImage> {
  const page = pdf.getPage(number - 1);
  const { originalWidth, originalHeight } = page.getOriginalSize();
  const side = Math.max(originalWidth, originalHeight);
  if (!(Math.min(originalWidth, originalHeight) >= 1)) throw new BadFileError('The page is damaged.');
  const scale = Math.min(Math.max(side * DOTS_PER_POINT, SHORTEST_SIDE), LONGEST_SIDE) / side;
  const { width, height, data } = await page.render({ scale, colorSpace: 'Gray' });
  return { width, height, data };
}
