/** The build puts this archive of a new PGlite data folder beside the server's bundle. */
export const EMPTY_DATABASE_FILE = 'empty-database.tar.gz';
