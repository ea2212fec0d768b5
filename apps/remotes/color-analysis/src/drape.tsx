import { curvePath, distance, meshContour, meshPoint, rotate, toDegrees, type DepthPoint } from '@faceaura/measure';
import { PhotoCrop } from '@faceaura/tool-kit';
import type { PhotoView } from '@faceaura/tool-sdk';
import { useId, type ReactElement } from 'react';
import { capeAt } from './cape';

/** In face widths. */
const VIEW = { width: 1.6, height: 2.4, belowChin: 0.64 };
const SHEEN = ['#0003', '#fff9', '#0002', '#fff6', '#0004'];

export interface Sitter {
  photo: PhotoView;
  mesh: readonly DepthPoint[];
}

/** The visitor's head, set level, above a cape. No pixel of the face is changed. */
export function Drape({ photo, mesh, colour, isMetal }: Sitter & { colour: string; isMetal?: boolean }): ReactElement {
  const id = useId().replace(/\W/g, '');
  const [right, left] = [meshPoint(mesh, 'rightCheekbone'), meshPoint(mesh, 'leftCheekbone')];
  const lean = Math.atan2(left.y - right.y, left.x - right.x);
  const unit = distance(right, left);
  const level = mesh.map((point) => rotate(point, -lean));
  const chin = {
    x: (meshPoint(level, 'rightJawAngle').x + meshPoint(level, 'leftJawAngle').x) / 2,
    y: meshPoint(level, 'chin').y,
  };
  const [width, height] = [VIEW.width * unit, VIEW.height * unit];
  const view = { x: chin.x - width / 2, y: chin.y + VIEW.belowChin * unit - height, width, height };
  const { cloth, folds } = capeAt(chin, unit);
  const face = curvePath(meshContour(level, 'faceOval'), { closed: true });

  return (
    <span className="ca:relative ca:block ca:aspect-2/3 ca:overflow-hidden ca:bg-sand ca:forced-color-adjust-none">
      <PhotoCrop
        {...{ photo, view }}
        transform={new DOMMatrix().rotate(-toDegrees(lean))}
        resolution={900}
        className="ca:absolute ca:size-full"
      />
      <svg aria-hidden viewBox={Object.values(view).join(' ')} className="ca:absolute ca:size-full">
        <mask id={`${id}face`}>
          <rect {...view} fill="#fff" />
          <path d={face} />
        </mask>
        <clipPath id={`${id}cloth`}>
          <path d={cloth} />
        </clipPath>
        <filter id={`${id}soft`} filterUnits="userSpaceOnUse" {...view}>
          <feGaussianBlur stdDeviation={0.016 * unit} />
        </filter>
        <linearGradient id={`${id}sheen`}>
          {SHEEN.map((stop, index) => (
            <stop key={index} offset={0.2 + 0.15 * index} stopColor={stop} />
          ))}
        </linearGradient>
        <g mask={`url(#${id}face)`}>
          <path d={cloth} fillOpacity={0.45} filter={`url(#${id}soft)`} />
          <path d={cloth} fill={colour} className="ca:transition-[fill] ca:duration-300" />
          {isMetal && <path d={cloth} fill={`url(#${id}sheen)`} />}
          <g
            clipPath={`url(#${id}cloth)`}
            filter={`url(#${id}soft)`}
            fill="none"
            strokeLinecap="round"
            strokeWidth={0.03 * unit}
          >
            <path d={folds} stroke="#000" strokeOpacity={0.17} />
            <path d={folds} stroke="#fff" strokeOpacity={0.15} transform={`translate(0 ${0.05 * unit})`} />
          </g>
        </g>
      </svg>
    </span>
  );
}
