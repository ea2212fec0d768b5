import type { PhotoRecord, StoredResult } from '@faceaura/contract';
import type { MirrorDialogProps, Outfit, Snapshot } from '@faceaura/mirror';
import { TryOnContext, type CardDialogProps, type Wording } from '@faceaura/results';
import type { AdviceGroup, Language, Look } from '@faceaura/tool-sdk';
import { useRef, useState, type ComponentType, type ReactElement, type ReactNode } from 'react';
import { owned, textOf } from '../results/owned';
import { useCardMaker } from '../results/use-card-maker';
import { useLazyDialog } from '../results/use-lazy-dialog';
import { usePhotoView } from '../scan/use-photo-view';
import { useVision } from '../scan/use-vision';

interface WithMirrorProps {
  /** Their looks are offered together. They are all of one photo. */
  results: readonly StoredResult[];
  /** Without it there is only the camera. */
  photo?: PhotoRecord;
  /** The page's card, on which a saved look takes the place of the photo and the advice. */
  source: CardDialogProps['source'];
  children: ReactNode;
}

function groupsOf(results: readonly StoredResult[]): AdviceGroup[] {
  return results.flatMap((result) =>
    result.report.recommendations.map((group) => ({
      ...group,
      id: `${result.id} ${group.id}`,
      items: group.items.map((advice) => owned(advice, result)),
    })),
  );
}

/** Finds the texts of those groups, whose names' keys have the result's id in their middle. */
function wordsOf(results: readonly StoredResult[], language: Language): Wording['text'] {
  const text = textOf(results, language);
  return (key) => text(key.replace(/^advice\.(\S+) /, '$1 advice.'));
}

/** Gives the advice inside it "Try it". What is on is still on when the mirror is opened again. */
export function WithMirror({ results, photo, source, children }: WithMirrorProps): ReactElement {
  const vision = useVision();
  // Not state: the page behind the mirror must not be drawn again at each move of a slider.
  const outfit = useRef<Outfit>(undefined);
  const [tried, setTried] = useState<Look>();
  const [saved, setSaved] = useState<{ picture: PhotoRecord['photo']; worn: AdviceGroup[] }>();
  const { open, close, shown, isLoading } = useLazyDialog<ComponentType<MirrorDialogProps>, never>(
    'mirror',
    async () => (await import('./mirror-code')).MirrorDialog,
  );

  function wordedIn(language: Language): Pick<typeof source, 'text' | 'toolTitle' | 'portrait'> {
    const page = source.translate?.(language) ?? source;
    const { toolTitle, portrait } = page;
    return { toolTitle, portrait, text: (key) => wordsOf(results, language)(key) ?? page.text(key) };
  }
  const card = useCardMaker({
    ...source,
    text: wordedIn(source.language).text,
    translate: source.translate && wordedIn,
    report: { ...source.report, drawing: undefined, questions: undefined, recommendations: saved?.worn ?? [] },
    photo: usePhotoView(saved?.picture),
  });
  const view = usePhotoView(photo?.photo);

  function tryOn(look: Look): void {
    setTried(look);
    open();
  }

  function save(snapshot: Snapshot, worn: AdviceGroup[]): void {
    // Closing the card leads back to the mirror as it was left.
    setTried(undefined);
    setSaved({ picture: { ...snapshot, id: 'look' }, worn });
    card.open({ reader: 'friends', showsPhoto: true });
  }

  return (
    <TryOnContext value={{ tryOn, awaited: isLoading ? tried : undefined }}>
      {children}
      {shown && (
        <shown.code
          {...{ vision, tried }}
          outfit={outfit.current}
          groups={groupsOf(results)}
          text={wordsOf(results, source.language)}
          scan={photo?.views?.[0].scan ?? photo?.scan}
          photo={view}
          onOutfit={(worn) => (outfit.current = worn)}
          onSave={save}
          onClose={close}
        />
      )}
      {card.dialog}
    </TryOnContext>
  );
}
