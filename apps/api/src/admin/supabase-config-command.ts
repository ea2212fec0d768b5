import { Argument, InvalidArgumentError, type Command } from 'commander';
import { SCHEMA } from '../database/database';
import passwordGuard from '../database/migrations/008-password-guard';
import { MAILS_PER_HOUR, supabaseConfig } from '../mail/supabase-config';
import type { AdminContext } from './admin-context';

const SMTP_FIRST =
  'First give the project your SMTP server: smtp_host, smtp_port, smtp_user, smtp_pass and smtp_admin_email. Supabase takes the mail limit and the templates only after that.\n';

function parseCount(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError('It must be a whole number above 0.');
  return Number(text);
}

export function supabaseConfigCommand(program: Command, { settings: { siteUrl }, print }: AdminContext): void {
  const names = Object.keys(supabaseConfig(siteUrl));
  program
    .command('supabase-config')
    .description('print the Auth settings and mail templates that a Supabase project needs for SITE_URL')
    .addArgument(new Argument('[setting]', 'print this one alone, ready to paste').choices(names))
    .option('--mails-per-hour <count>', 'the most that the whole project may send', parseCount, MAILS_PER_HOUR)
    .action((setting: string | undefined, { mailsPerHour }: { mailsPerHour: number }) => {
      const config = supabaseConfig(siteUrl, mailsPerHour);
      if (setting) return print(String(config[setting]));
      program.configureOutput().writeErr?.(SMTP_FIRST);
      print(JSON.stringify(config, null, 2));
    });
  program
    .command('password-guard')
    .description('print the SQL that a Supabase project needs when DATABASE_URL is not its own database')
    .action(() => print(`${[`create schema if not exists ${SCHEMA}`, ...passwordGuard].join(';\n')};`));
}
