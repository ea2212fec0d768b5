export default [
  `create table quota_days (
    account_id uuid primary key references accounts on delete cascade,
    day date not null,
    ends_at timestamptz not null,
    used integer not null check (used >= 0)
  )`,
  `create table counted_scans (
    account_id uuid not null references accounts on delete cascade,
    scan_id uuid not null,
    day date not null,
    primary key (account_id, scan_id)
  )`,
];
