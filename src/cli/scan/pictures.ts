// PNG and JPEG files, as grey pixels.

import jpegUrl from '@jsquash/jpeg/codec/dec/mozjpeg_dec.wasm?url';
import decodeJpeg, { init as loadJpeg } from '@jsquash/jpeg/decode.js';
import pngUrl from '@jsquash/png/codec/pkg/squoosh_png_bg.wasm?url';
import decodePng, { init as loadPng } from '@jsquash/png/decode.js';
import { imageMeta } from 'image-meta';
import { BadFileError } from '../../formats/bad-file.ts';
import { checkPixels, type GreyImage } from '../../scan/index.ts';
import { readAsset } from './assets.ts';

const DECODERS = {
  async png(bytes: ArrayBuffer): Promise<ImageData> {
    await loadPng(readAsset(pngUrl));
    return decodePng(bytes);
  },
  async jpg(bytes: ArrayBuffer): Promise<ImageData> {
    await loadJpeg({ wasmBinary: readAsset(jpegUrl).buffer, print() {}, printErr() {} } as object);
    // This turns a photograph the way that its camera was held.
    return decodeJpeg(bytes, { preserveOrientation: true });
  },
};

/** What is transparent lies on white. */
function greyOf({ width, height, data }: ImageData): GreyImage {
  const grey = new Uint8Array(width * height);
  for (let pixel = 0, at = 0; pixel < grey.length; pixel++, at += 4) {
    const level = (data[at] * 77 + data[at + 1] * 150 + data[at + 2] * 29) >> 8;
    grey[pixel] = 255 - ((255 - level) * data[at + 3]) / 255;
  }
  return { width, height, data: grey };
}

function headerOf(bytes: Uint8Array): { type?: string; width?: number; height?: number } {
  try {
    return imageMeta(bytes);
  } catch {
    return {};
  }
}

/** Checks the header at once, and gives what decodes the picture. */
export function openPicture(bytes: Uint8Array): () => Promise<GreyImage> {
  const { type, width = 0, height = 0 } = headerOf(bytes);
  if (type !== 'png' && type !== 'jpg') throw new BadFileError('The file is not a PNG, a JPEG or a PDF.');
  checkPixels(width, height);
  return async () => {
    try {
      return greyOf(await DECODERS[type](bytes.slice().buffer));
    } catch {
      throw new BadFileError('The picture is damaged, or of a kind that cannot be read.');
    }
  };
}
