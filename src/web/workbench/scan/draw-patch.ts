import type { Corners } from './print.ts';
import type { Sheet } from './sheets.ts';

/** Draws a patch of a page, straightened, at the page's own resolution. Gives the canvas its size. */
export async function drawPatch(canvas: HTMLCanvasElement, { pages, page }: Sheet, corners: Corners): Promise<void> {
  const source = await pages.draw(page);
  const [[x, y], [rightX, rightY], , [downX, downY]] = corners.map(([left, top]) => [
    left * source.width,
    top * source.height,
  ]);
  const [width, height] = [Math.hypot(rightX - x, rightY - y), Math.hypot(downX - x, downY - y)];
  canvas.width = Math.max(1, Math.round(width));
  canvas.height = Math.max(1, Math.round(height));
  const onPage = [(rightX - x) / width, (rightY - y) / width, (downX - x) / height, (downY - y) / height, x, y];
  const context = canvas.getContext('2d');
  context?.setTransform(new DOMMatrix(onPage).inverse());
  context?.drawImage(source, 0, 0);
}
