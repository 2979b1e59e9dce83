/** Takes each part from one format version to the next. The parts are as that version wrote them, so they have no type. */
export type Migration = Partial<Record<'state' | 'rules' | 'logEntry' | 'document', (old: never) => unknown>>;

/** The first leads from version 1 to version 2. Adding one is what makes a new version. */
export const migrations: Migration[] = [];

/** Of both the database's records and `.rulezero` files. */
export const FORMAT_VERSION = migrations.length + 1;
