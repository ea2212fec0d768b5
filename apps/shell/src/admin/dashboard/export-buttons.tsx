import { Button, Spinner } from '@faceaura/ui';
import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { callAdmin } from '../admin-api';
import { RequestFailure } from '../parts/request-failure';

/** A browser reads the address some time after the click. */
const KEEP_FILE_MS = 60_000;

/** A plain link cannot carry the bearer token. */
async function download(path: string): Promise<void> {
  const response = await callAdmin(path);
  const link = document.createElement('a');
  link.download = /filename="(.+)"/.exec(response.headers.get('content-disposition') ?? '')?.[1] ?? '';
  link.href = URL.createObjectURL(await response.blob());
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_FILE_MS);
}

export function ExportButtons({ query }: { query: string }): ReactElement {
  const { t } = useTranslation('admin');
  const { mutate, isPending, variables, error } = useMutation({
    networkMode: 'always',
    mutationFn: (name: string) => download(`analytics/${name}.csv${query}`),
  });
  return (
    <>
      <div className="flex flex-wrap gap-2 max-sm:w-full max-sm:*:grow">
        {(['totals', 'ratings'] as const).map((name) => (
          <Button key={name} variant="outline" size="sm" onClick={() => isPending || mutate(name)}>
            {isPending && variables === name ? <Spinner /> : <Download aria-hidden strokeWidth={1.5} />}
            {t(`exports.${name}`)}
          </Button>
        ))}
      </div>
      {error && <RequestFailure error={error} className="w-full" />}
    </>
  );
}
