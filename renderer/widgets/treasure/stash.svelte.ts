export const stash = $state({ open: false });
