export default [
  `create table daily_totals (
    day date not null,
    kind text not null,
    name text not null,
    tool text not null,
    language text not null,
    count bigint not null check (count > 0),
    primary key (day, kind, name, tool, language)
  )`,
];
