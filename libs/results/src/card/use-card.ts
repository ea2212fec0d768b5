import { useEffect, useState } from 'react';
import type { CardContent } from './card-content';
import { renderCard } from './render-card';

/** Lets a run of keystrokes or ticks end before the card is drawn again. */
const PAUSE_MS = 150;

export interface Card {
  file: File;
  /** A `blob:` address. */
  url: string;
  content: CardContent;
}

export interface CardState {
  /** The latest that was drawn, which may be of earlier choices. */
  latest?: Card;
  /** Only this may leave the page: an earlier card could still have the photo on it. */
  current?: Card;
  hasFailed: boolean;
}

/** Draws `content` again whenever it is a new object. */
export function useCard(content: CardContent, name: string): CardState {
  const [latest, setLatest] = useState<Card>();
  const [failed, setFailed] = useState<CardContent>();

  useEffect(() => {
    let isWanted = true;
    const timer = setTimeout(async () => {
      try {
        const file = await renderCard(content, name);
        if (isWanted) setLatest({ file, content, url: URL.createObjectURL(file) });
      } catch (error) {
        console.error(error);
        if (isWanted) setFailed(content);
      }
    }, PAUSE_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [content, name]);

  useEffect(() => latest && (() => URL.revokeObjectURL(latest.url)), [latest]);

  return { latest, current: latest?.content === content ? latest : undefined, hasFailed: failed === content };
}
