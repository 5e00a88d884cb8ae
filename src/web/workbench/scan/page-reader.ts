// Reads the pages of one listing, one after another. It runs in a worker.
import type { GreyImage, Box as PixelBox, ScannedListing, ScannedPage } from '../../../scan/types.ts';
import type { Box, ReadListing } from './print.ts';
import { keptFormOf, type ReadPage } from './read-lines.ts';

export interface PageToRead {
  readonly sheet: string;
  readonly picture: GreyImage;
  /** The part to read, if not all. */
  readonly box?: Box;
}

export interface Recogniser {
  readPage(picture: GreyImage, options: { box?: PixelBox; onProgress(share: number): void }): Promise<ScannedPage>;
  assemble(pages: readonly ScannedPage[]): ScannedListing;
}

export class PageReader {
  private readonly recogniser: Recogniser;
  private readonly pages: ReadPage[] = [];

  constructor(recogniser: Recogniser) {
    this.recogniser = recogniser;
  }

  /** Gives the whole listing so far, since a page may finish the last line of the one before, or settle its doubts. */
  async addPage({ sheet, picture, box }: PageToRead, onProgress: (share: number) => void): Promise<ReadListing> {
    const { width, height } = picture;
    const inPixels = box && {
      left: Math.floor(box.left * width),
      top: Math.floor(box.top * height),
      right: Math.ceil(box.right * width),
      bottom: Math.ceil(box.bottom * height),
    };
    const page = { ...(await this.recogniser.readPage(picture, { box: inPixels, onProgress })), sheet, width, height };
    const listing = this.recogniser.assemble([...this.pages, page]);
    this.pages.push(page);
    return keptFormOf(this.pages, listing);
  }
}
