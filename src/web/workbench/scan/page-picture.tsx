import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { clamp } from '../../../common/numbers.ts';
import { useLoaded } from '../../ui/hooks.ts';
import { useBench } from '../context.ts';
import { type Box, type Corners, type Point, pointIn } from './print.ts';
import type { Sheet } from './sheets.ts';

/** A smaller box, as a share of the page each way, was a slip of the hand. */
const LEAST_BOX = 0.008;

interface PagePictureProps {
  sheet: Sheet;
  zoom: number;
  onZoom: (steps: number) => void;
  /** While it is given, dragging draws a box. */
  onBox: ((box: Box) => void) | undefined;
}

const outline = (corners: Corners): string => `M${corners.join('L')}z`;

function boxBetween([x0, y0]: Point, [x1, y1]: Point): Box {
  return { left: Math.min(x0, x1), top: Math.min(y0, y1), right: Math.max(x0, x1), bottom: Math.max(y0, y1) };
}

function pointOf({ currentTarget, clientX, clientY }: MouseEvent): Point {
  const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
  return [clamp((clientX - left) / width, 0, 1), clamp((clientY - top) / height, 0, 1)];
}

/** What lies over the page, in shares of its width and height. */
function Overlay({ sheet, box }: { sheet: Sheet; box: Box | undefined }): JSX.Element {
  const { ruler, proof } = useBench().scans;
  const doubts = proof.marks.value.doubts.filter((doubt) => doubt.sheet === sheet.key);
  const leftOut = proof.marks.value.leftOut.filter((row) => row.sheet === sheet.key);
  const row = ruler.row.value;
  return (
    <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
      <path class="found-rows" d={ruler.rows.value.map(({ corners }) => outline(corners)).join('')} />
      <path class="found-doubts" d={doubts.map(({ corners }) => outline(corners)).join('')} />
      <path class="left-out" d={leftOut.map(({ corners }) => outline(corners)).join('')} />
      {row && <path class="ruler" d={outline(row.corners)} />}
      {box && <rect class="box" x={box.left} y={box.top} width={box.right - box.left} height={box.bottom - box.top} />}
    </svg>
  );
}

export function PagePicture({ sheet, zoom, onZoom, onBox }: PagePictureProps): JSX.Element {
  const { scans } = useBench();
  const { value: canvas, problem } = useLoaded(() => sheet.pages.draw(sheet.page), sheet.key);
  const [drag, setDrag] = useState<readonly [Point, Point] | undefined>(undefined);
  const viewport = useRef<HTMLDivElement>(null);
  const paper = useRef<HTMLDivElement>(null);
  const corners = scans.ruler.row.value?.corners;

  useLayoutEffect(() => {
    if (canvas) paper.current?.replaceChildren(canvas);
  }, [canvas]);

  useLayoutEffect(() => {
    const view = viewport.current;
    if (!view || !corners) return;
    const [[start], [, middle]] = [pointIn(corners, 0, 0.5), pointIn(corners, 0.5, 0.5)];
    view.scrollTo(start * view.scrollWidth - 16, middle * view.scrollHeight - view.clientHeight * 0.45);
  }, [corners?.join(), zoom, canvas]);

  const press = (event: PointerEvent): void => {
    if (!onBox) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    setDrag([pointOf(event), pointOf(event)]);
  };
  const release = (event: PointerEvent): void => {
    const box = drag && boxBetween(drag[0], pointOf(event));
    setDrag(undefined);
    if (!box) scans.pointAt(pointOf(event));
    else if (Math.min(box.right - box.left, box.bottom - box.top) > LEAST_BOX) onBox?.(box);
  };
  const wheel = (event: WheelEvent): void => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    onZoom(clamp(-event.deltaY / 50, -1, 1));
  };

  return (
    <div class="scan-viewport" ref={viewport} onWheel={wheel}>
      {problem && <p class="hint">{problem}</p>}
      <div
        class={onBox ? 'scan-page boxing' : 'scan-page'}
        style={{ width: `${zoom * 100}%` }}
        onPointerDown={press}
        onPointerMove={(event) => drag && setDrag([drag[0], pointOf(event)])}
        onPointerUp={release}
        onPointerCancel={() => setDrag(undefined)}
      >
        <div ref={paper} />
        {canvas && <Overlay sheet={sheet} box={drag && boxBetween(...drag)} />}
      </div>
    </div>
  );
}
