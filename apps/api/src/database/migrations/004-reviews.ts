export default [
  `create table reviews (
    id uuid primary key,
    tool text not null,
    account_id uuid references accounts on delete cascade,
    browser_hash text,
    stars integer not null check (stars between 1 and 5),
    comment text not null,
    language text not null,
    status text check (status in ('pending', 'approved', 'rejected')),
    updated_at timestamptz not null default now(),
    check ((account_id is null) <> (browser_hash is null)),
    check ((comment = '') = (status is null)),
    unique (account_id, tool),
    unique (browser_hash, tool)
  )`,
  `create index reviews_by_status on reviews (status, updated_at desc)`,
];
