/** Just under the longest string that V8 can hold. */
export const MOST_FILE_BYTES = 500_000_000;
export const MOST_NESTING = 64;

export const tooLarge = `That file is over ${MOST_FILE_BYTES / 1e6} MB, which is the most that Rule Zero reads.`;

/** Log entries that are read, checked or written between one report of progress and the next. */
export const LOG_PAGE = 2000;
/** Pictures that an import writes at a time, since each write is one message to the store. */
export const PICTURE_PAGE = 20;
