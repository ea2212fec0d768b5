export default [`create table accounts (id uuid primary key)`];
