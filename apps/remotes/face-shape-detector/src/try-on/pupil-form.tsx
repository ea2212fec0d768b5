import { Button, Field } from '@faceaura/tool-kit';
import { useHost } from '@faceaura/tool-sdk';
import { useState, type ReactElement } from 'react';
import { PUPIL_DISTANCES } from '../eyewear/face-size';
import { readPupilDistance, type PupilProblem } from './typed-pupil-distance';
import { useWords } from './use-words';

interface PupilFormProps {
  typed?: number;
  /** Without a value, the scale goes back to the iris. */
  onChange(pupilDistance: number | undefined): void;
}

export function PupilForm({ typed, onChange }: PupilFormProps): ReactElement {
  const { language } = useHost();
  const word = useWords();
  const [text, setText] = useState(typed?.toLocaleString(language) ?? '');
  const [problem, setProblem] = useState<PupilProblem>();

  function apply(): void {
    const reading = text.trim() === '' ? { value: undefined } : readPupilDistance(text);
    setProblem('problem' in reading ? reading.problem : undefined);
    if ('value' in reading) onChange(reading.value);
  }

  return (
    <form
      className="fs:print:hidden"
      onSubmit={(event) => {
        event.preventDefault();
        apply();
      }}
    >
      <Field
        label={word('pupils.label')}
        hint={word('pupils.hint')}
        error={problem && word(`problem.${problem}`, PUPIL_DISTANCES)}
        autoComplete="off"
        value={text}
        onChange={({ target }) => setText(target.value)}
        suffix={
          <Button type="submit" variant="secondary">
            {word('pupils.apply')}
          </Button>
        }
      />
    </form>
  );
}
