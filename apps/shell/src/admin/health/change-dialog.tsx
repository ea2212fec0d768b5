import type { ToolStatus } from '@faceaura/api-schema';
import { Button, Dialog, Spinner } from '@faceaura/ui';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { FormEvent, ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { toast } from '../../toasts/toast';
import { ADMIN_KEY, callAdmin } from '../admin-api';
import { useFormats } from '../formats';
import { RequestFailure } from '../parts/request-failure';

export type Action = 'promote' | 'rollback' | 'disable' | 'enable';

export interface ChangeDialogProps {
  tool: string;
  action: Action;
  /** What visitors will notice. */
  effect: string;
  /** Gives the request's body, or nothing if a field has just been marked as wrong. */
  readFields?(): object | undefined;
  onClose(): void;
  children?: ReactNode;
}

/** Asks before it changes what is served, and then says what is. */
export function ChangeDialog({ tool, action, effect, readFields, onClose, children }: ChangeDialogProps): ReactElement {
  const { t } = useTranslation('admin');
  const format = useFormats();
  const queryClient = useQueryClient();
  const { mutate, isPending, error } = useMutation({
    networkMode: 'always',
    mutationFn: async (body: object): Promise<ToolStatus> =>
      (await callAdmin(`tools/${tool}/${action}`, 'POST', body)).json(),
    onSuccess({ releases }) {
      const served = releases.filter(({ percent }) => percent > 0);
      const shares = served.map(({ version, percent }) => `${version} (${format.share(percent, 100)})`).join(', ');
      const description = shares ? t('controls.serving', { shares }) : t('controls.servingNothing');
      toast({ title: t(`controls.${action}.done`, { tool }), description });
      onClose();
    },
    // A request that got no answer may have been carried out all the same.
    onSettled: () => void queryClient.invalidateQueries({ queryKey: [ADMIN_KEY] }),
  });

  function submit(event: FormEvent): void {
    event.preventDefault();
    const body = readFields ? readFields() : {};
    if (body && !isPending) mutate(body);
  }

  return (
    <Dialog
      open
      onOpenChange={onClose}
      title={t(`controls.${action}.question`, { tool })}
      description={effect}
      closeLabel={t('controls.close')}
    >
      <form noValidate onSubmit={submit} className="flex flex-col gap-5">
        {children}
        {error && <RequestFailure error={error} />}
        <div className="flex flex-wrap justify-end gap-3">
          <Button variant="ghost" onClick={onClose}>
            {t('controls.cancel')}
          </Button>
          <Button type="submit" variant={action === 'disable' ? 'destructive' : 'default'} disabled={isPending}>
            {isPending && <Spinner />}
            {t(`controls.${action}.button`)}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
