import type { ReactElement } from 'react';
import { createPortal } from 'react-dom';

/** The card shrinks to fit, so it takes one page of any size. 25 cm fits Letter, where `vh` is not the page's height. */
const PRINT_RULES = `
@page { margin: 12mm }
@media print {
  body > :not([data-card-sheet]) { display: none !important }
  body > [data-card-sheet] { display: block; width: 100%; height: min(25cm, 99vh); object-fit: contain; object-position: top }
}`;

/** While this is drawn, printing gives the card and nothing else, from the browser's own menu too. */
export function PrintSheet({ url }: { url?: string }): ReactElement {
  return createPortal(
    <>
      <style>{PRINT_RULES}</style>
      <img data-card-sheet src={url} alt="" className="hidden" />
    </>,
    document.body,
  );
}
