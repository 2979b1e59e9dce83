/** An export that was handed to the browser, which never says whether it reached the disk. */
export const download = $state<{ unconfirmed: { id: string; name: string } | null }>({ unconfirmed: null });
