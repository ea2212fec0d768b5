import { Argument, type Command } from 'commander';
import { supabaseConfig } from '../mail/supabase-config';
import type { AdminContext } from './admin-context';

export function supabaseConfigCommand(program: Command, { settings, print }: AdminContext): void {
  const config = supabaseConfig(settings.siteUrl);
  program
    .command('supabase-config')
    .description('print the Auth settings and mail templates that a Supabase project needs for SITE_URL')
    .addArgument(new Argument('[setting]', 'print this one alone, ready to paste').choices(Object.keys(config)))
    .action((setting?: string) => print(setting ? String(config[setting]) : JSON.stringify(config, null, 2)));
}
