export default [
  `create table tools (id text primary key, rollout jsonb not null)`,
  `create table releases (
    tool_id text not null references tools,
    hash text not null,
    position integer generated always as identity,
    built jsonb not null,
    source text not null check (source in ('bundled', 'uploaded', 'hosted')),
    url text,
    published_at timestamptz not null default now(),
    primary key (tool_id, hash)
  )`,
  `create table release_files (
    tool_id text not null,
    hash text not null,
    path text not null,
    bytes bytea not null,
    primary key (tool_id, hash, path),
    foreign key (tool_id, hash) references releases
  )`,
  `create table release_loads (
    day date not null default current_date,
    tool_id text not null,
    hash text not null,
    loads bigint not null,
    failures bigint not null,
    total_ms bigint not null,
    primary key (day, tool_id, hash),
    foreign key (tool_id, hash) references releases
  )`,
  `create table tool_tokens (digest text primary key, tool_id text not null)`,
  `create table audit_log (
    id integer generated always as identity primary key,
    at timestamptz not null default now(),
    tool_id text not null,
    action text not null,
    actor text not null,
    token_name text,
    account_id uuid references accounts on delete set null,
    details jsonb not null
  )`,
];
