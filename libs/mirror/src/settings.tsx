import { Button } from '@faceaura/ui';
import { Sparkles } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Worn } from './paint/paint-looks';

/** A gloss above this is shown as glossy. */
const GLOSSY = 0.5;

/** The strength and the finish, for a look that has them. */
export function Settings({ worn, onChange }: { worn: Worn; onChange(change: Partial<Worn>): void }): ReactElement {
  const { t } = useTranslation('mirror');
  const { look, strength = look.strength } = worn;
  const gloss = worn.gloss ?? look.layers.find((layer) => layer.gloss !== undefined)?.gloss;
  return (
    <>
      {strength !== undefined && (
        <label className="flex min-w-0 flex-1 items-center gap-3 text-sm text-mist">
          <span>{t('mirror.strength')}</span>
          <input
            type="range"
            min={10}
            max={100}
            step={5}
            value={Math.round(strength * 100)}
            onChange={({ target }) => onChange({ strength: target.valueAsNumber / 100 })}
            className="h-11 w-0 flex-1 cursor-pointer accent-gold"
          />
        </label>
      )}
      {gloss !== undefined && (
        <Button
          variant={gloss > GLOSSY ? 'gold' : 'outline'}
          aria-pressed={gloss > GLOSSY}
          className="gap-1.5! px-3!"
          onClick={() => onChange({ gloss: gloss > GLOSSY ? 0 : 1 })}
        >
          <Sparkles aria-hidden strokeWidth={1.5} />
          <span>{t('mirror.glossy')}</span>
        </Button>
      )}
    </>
  );
}
