// Anyone can sign up with any address, and Supabase keeps the first password however often that is repeated. A second
// sign-up looks like a resent code, so any further mail to an unverified address puts its password in doubt, and
// verifying then removes it, whichever client verifies. The mark is made with the mail, since Supabase writes its own
// copy of the metadata back as it verifies.
export default [
  `create function faceaura.guard_password() returns trigger language plpgsql set search_path = '' as $$
  begin
    if new.email_confirmed_at is not null then
      if old.raw_user_meta_data::jsonb ? 'needs_password' and new.encrypted_password = old.encrypted_password then
        new.encrypted_password := '';
      end if;
    elsif new.confirmation_sent_at <> old.confirmation_sent_at
      or new.recovery_sent_at is distinct from old.recovery_sent_at then
      new.raw_user_meta_data := coalesce(new.raw_user_meta_data::jsonb, '{}') || '{"needs_password": true}';
    end if;
    return new;
  end $$`,
  `do $$ begin
    if exists (
      select from pg_class join pg_namespace on pg_namespace.oid = relnamespace
      where nspname = 'auth' and relname = 'users' and has_table_privilege(pg_class.oid, 'trigger')
    ) then
      create trigger faceaura_guard_password before update on auth.users
        for each row when (old.email_confirmed_at is null) execute function faceaura.guard_password();
    end if;
  end $$`,
];
