/** Of both the database's records and `.rulezero` files. Each version after the first has an entry in `migrations/`. */
export const FORMAT_VERSION = 2;
