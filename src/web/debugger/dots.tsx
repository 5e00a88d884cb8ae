import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Rgb } from '../display/tubes.ts';

interface DotsProps {
  label: string;
  width: number;
  height: number;
  colourAt: (x: number, y: number) => Rgb;
}

/** A picture in the CPC's colours, drawn afresh each time that it is shown. */
export function Dots({ label, width, height, colourAt }: DotsProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const image = new ImageData(width, height);
    image.data.fill(0xff);
    for (let y = 0; y < height; y++)
      for (let x = 0; x < width; x++) image.data.set(colourAt(x, y), (y * width + x) * 4);
    canvas.current?.getContext('2d')?.putImageData(image, 0, 0);
  });
  return <canvas ref={canvas} width={width} height={height} role="img" aria-label={label} />;
}
