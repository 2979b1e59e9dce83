/** Of both the database's checkpoints and `.rulezero` files. */
export const FORMAT_VERSION = 1;
