export default [
  `alter table release_loads add column runs bigint not null default 0, add column faults bigint not null default 0`,
  `alter table releases add column pruned boolean not null default false`,
  `create table release_maps (
    tool_id text not null,
    hash text not null,
    maps text not null,
    primary key (tool_id, hash),
    foreign key (tool_id, hash) references releases
  )`,
  `create table release_crashes (
    tool_id text not null,
    hash text not null,
    place text not null,
    stage text not null,
    type text not null,
    frames jsonb not null,
    addresses bigint not null default 1,
    last_day date not null default current_date,
    primary key (tool_id, hash, place, stage, type),
    foreign key (tool_id, hash) references releases
  )`,
  `create table site_files (
    path text primary key,
    bytes bytea not null,
    is_brotli boolean not null,
    last_day date not null default current_date
  )`,
];
