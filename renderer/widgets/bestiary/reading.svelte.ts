import { navigation } from '../../client/navigation.svelte';

/** Text that was pasted, or a file with its name. */
export interface Source {
  name?: string;
  text: string;
}

/** What the Bestiary screen has been handed to read. An empty list asks for a paste. */
class Reading {
  sources = $state.raw<Source[] | null>(null);
}

export const reading = new Reading();

export function pasteStatBlock() {
  navigation.go('Bestiary');
  reading.sources = [];
}
