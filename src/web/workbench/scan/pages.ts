// A picture or a PDF, as pages to draw and to read.
import { BadFileError, namingFile } from '../../../formats/bad-file.ts';
import { hasTextAt } from '../../../formats/byte-text.ts';
import { checkPixels } from '../../../scan/problems.ts';
import type { GreyImage } from '../../../scan/types.ts';
import { errorMaker, PageError } from '../../errors.ts';
import type { NamedBytes } from '../../files.ts';
import type { Pages } from '../tools.ts';
import { wordsOf } from '../words.ts';

/** An A4 page at 350 dpi, and within the largest canvas that a phone allows. A larger picture is scaled down to it. */
const MOST_DRAWN_PIXELS = 12_000_000;
/** A canvas takes up to 48 MB. Two pages are on view at once where the text runs from one to the next. */
const MOST_KEPT_DRAWN = 2;

export const scanError = errorMaker((t) => wordsOf(t).scan.errors);

/** What a kind of file has to give. */
export type Source = Omit<Pages, 'greyOf'>;

export function createCanvas(width: number, height: number): HTMLCanvasElement {
  return Object.assign(document.createElement('canvas'), { width: Math.ceil(width), height: Math.ceil(height) });
}

/** An image element knows the size before it has decoded anything, and turns a photograph the right way up. */
async function openPicture({ name, bytes }: NamedBytes): Promise<Source> {
  const image = new Image();
  const address = URL.createObjectURL(new Blob([bytes as BlobPart]));
  await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src: address })).finally(() =>
    URL.revokeObjectURL(address),
  );
  const pixels = image.naturalWidth * image.naturalHeight;
  namingFile(name, () => checkPixels(image.naturalWidth, image.naturalHeight));
  const scale = Math.min(1, Math.sqrt(MOST_DRAWN_PIXELS / pixels));
  async function draw(): Promise<HTMLCanvasElement> {
    const canvas = createCanvas(image.naturalWidth * scale, image.naturalHeight * scale);
    const context = canvas.getContext('2d') as CanvasRenderingContext2D;
    context.fillStyle = 'white';
    context.imageSmoothingQuality = 'high';
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.drawImage(image, 0, 0, canvas.width, canvas.height);
    return canvas;
  }
  return { count: 1, draw, close() {} };
}

function greyOfCanvas(canvas: HTMLCanvasElement): GreyImage {
  const { width, height } = canvas;
  const rgba = (canvas.getContext('2d') as CanvasRenderingContext2D).getImageData(0, 0, width, height).data;
  const data = new Uint8Array(width * height);
  for (let at = 0; at < data.length; at++)
    data[at] = (rgba[at * 4] * 77 + rgba[at * 4 + 1] * 150 + rgba[at * 4 + 2] * 29) >> 8;
  return { width, height, data };
}

/** Gives a function that opens files. All of them share one small store of the pages that were drawn last. */
export function pageOpener(): (file: NamedBytes) => Promise<Pages> {
  let drawn: { source: Source; page: number; canvas: Promise<HTMLCanvasElement> }[] = [];

  function draw(source: Source, page: number): Promise<HTMLCanvasElement> {
    const known = drawn.find((each) => each.source === source && each.page === page);
    const entry = known ?? { source, page, canvas: source.draw(page) };
    drawn = [entry, ...drawn.filter((each) => each !== entry)].slice(0, MOST_KEPT_DRAWN);
    return entry.canvas;
  }

  return async (file) => {
    const open = hasTextAt(file.bytes, 0, '%PDF') ? (await import('./pdf.ts')).openPdf : openPicture;
    const source = await open(file).catch((error) => {
      throw error instanceof PageError || error instanceof BadFileError ? error : scanError('unreadable', file.name);
    });
    return {
      ...source,
      draw: (page) => draw(source, page),
      greyOf: async (page) => greyOfCanvas(await draw(source, page)),
      close() {
        drawn = drawn.filter((each) => each.source !== source);
        source.close();
      },
    };
  };
}
