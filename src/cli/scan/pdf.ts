// The pages of a PDF, as grey pixels. PDFium draws them, whatever they hold: JBIG2, CCITT, JPEG 2000 or text.
import { init } from '@embedpdf/pdfium';
import pdfiumUrl from '@embedpdf/pdfium/pdfium.wasm?url';
import { clamp } from '../../common/numbers.ts';
import { BadFileError } from '../../formats/bad-file.ts';
import type { GreyImage } from '../../scan/index.ts';
import { readAsset } from './assets.ts';

export interface Pdf {
  readonly pages: number;
  /** Pages count from 1. */
  draw(page: number): GreyImage;
}

const DOTS_PER_POINT = 300 / 72;
/** Bounds on a page's longer side, in pixels. Some scanners state a page of any size, such as a point to each pixel. */
const [SHORTEST_SIDE, LONGEST_SIDE] = [2400, 4200];
/** From PDFium's fpdfview.h. */
const [GREY_BITMAP, PASSWORD_ERROR, WHITE] = [1, 4, 0xffffffff];

const library = await init({ wasmBinary: readAsset(pdfiumUrl).buffer });
library.PDFiumExt_Init();
const heap = (): Uint8Array => (library.pdfium as unknown as { HEAPU8: Uint8Array }).HEAPU8;

function drawPage(document: number, number: number): GreyImage {
  const page = library.FPDF_LoadPage(document, number - 1);
  if (!page) throw new BadFileError('The page is damaged.');
  const sides = [library.FPDF_GetPageWidthF(page), library.FPDF_GetPageHeightF(page)];
  const scale = clamp(Math.max(...sides) * DOTS_PER_POINT, SHORTEST_SIDE, LONGEST_SIDE) / Math.max(...sides);
  const [width, height] = sides.map((side) => Math.max(Math.round(side * scale), 1));
  const pixels = library.pdfium.wasmExports.malloc(width * height);
  const bitmap = library.FPDFBitmap_CreateEx(width, height, GREY_BITMAP, pixels, width);
  library.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, WHITE);
  library.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, 0);
  const data = heap().slice(pixels, pixels + width * height);
  library.FPDFBitmap_Destroy(bitmap);
  library.pdfium.wasmExports.free(pixels);
  library.FPDF_ClosePage(page);
  return { width, height, data };
}

export function openPdf(bytes: Uint8Array): Pdf {
  const place = library.pdfium.wasmExports.malloc(bytes.length);
  if (!place) throw new BadFileError('There is no room for another PDF of this size.');
  heap().set(bytes, place);
  const document = library.FPDF_LoadMemDocument(place, bytes.length, '');
  if (!document) {
    throw new BadFileError(
      library.FPDF_GetLastError() === PASSWORD_ERROR ? 'The PDF needs a password.' : 'The PDF is damaged.',
    );
  }
  return { pages: library.FPDF_GetPageCount(document), draw: (page) => drawPage(document, page) };
}
