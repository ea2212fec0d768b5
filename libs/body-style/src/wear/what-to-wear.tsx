import { useHost, type ExtrasProps } from '@faceaura/tool-sdk';
import type { ReactElement } from 'react';
import { SchemeChoice } from '../form/scheme-choice';
import { OCCASIONS } from '../outfits/recipes';
import { chosenScheme, chosenUnits } from '../report/read-options';
import { shapesOf } from '../shape/shape-rules';
import type { SharedTexts } from '../shared-texts';
import '../styles.css';
import { drawnGirths, knownGirths } from './known-girths';
import { OutfitPicker } from './outfit-picker';
import { ShopChart } from './shop-chart';
import { SizeCards } from './size-cards';

/** Sizes, the shop's own chart and outfits. A stored result that has no scheme gets them once one is chosen. */
export function WhatToWear({ report, options, revise }: ExtrasProps): ReactElement {
  const { t } = useHost<SharedTexts>();
  const scheme = chosenScheme(options);
  const shape = scheme && shapesOf(scheme).find((name) => name === report.verdict);
  const girths = knownGirths(report);

  return (
    <section className="bs:space-y-10">
      <div className="bs:flex bs:flex-wrap bs:items-end bs:justify-between bs:gap-x-10 bs:gap-y-5">
        <h2 className="bs:font-display bs:text-4xl bs:sm:text-5xl">{t('wear.title')}</h2>
        <div className="bs:print:hidden">
          <SchemeChoice value={scheme} onChange={(value) => revise({ scheme: value })} />
        </div>
      </div>
      {!scheme && <p className="bs:text-muted">{t('wear.no-scheme')}</p>}
      {scheme && !girths && <p className="bs:text-muted">{t('wear.no-girths')}</p>}
      {scheme && girths && (
        <>
          <SizeCards {...{ girths, scheme }} />
          <ShopChart girths={girths} units={chosenUnits(options)} />
        </>
      )}
      {scheme && shape && (
        <OutfitPicker
          {...{ shape, scheme, options }}
          girths={drawnGirths(report)}
          occasion={OCCASIONS.find((name) => name === options.occasion) ?? OCCASIONS[0]}
          onChange={(occasion) => revise({ occasion })}
        />
      )}
    </section>
  );
}
