export const screenNames = [
  'Table',
  'Party',
  'Encounters',
  'Bestiary',
  'Reference',
  'House rules',
  'Rules lab',
  'Journal',
] as const;
export type ScreenName = (typeof screenNames)[number];

export type Overlay =
  | 'about'
  | 'backups'
  | 'campaigns'
  | 'content'
  | 'drawn'
  | 'new-campaign'
  | 'options'
  | 'pictures'
  | 'palette'
  | 'keys';

class Navigation {
  #name = $state(localStorage.getItem('screen'));
  readonly screen = $derived(screenNames.find((name) => name === this.#name) ?? screenNames[0]);
  /** The id of what the screen was asked to show, such as a character found through the palette. */
  subject = $state<string | null>(null);
  overlay = $state<Overlay | null>(null);

  go(name: ScreenName, subject: string | null = null) {
    this.#name = name;
    this.subject = subject;
    localStorage.setItem('screen', name);
    sessionStorage.setItem('visited', 'yes');
  }

  /** The app opens into a running fight, since the screen where it was left may not have reached the disk before a crash. */
  resume(fighting: boolean) {
    if (fighting && !sessionStorage.getItem('visited')) this.go('Table');
  }

  /** A campaign that is new to this window starts on the first screen. */
  goHome() {
    if (this.overlay === 'backups' || this.overlay === 'campaigns' || this.overlay === 'new-campaign')
      this.overlay = null;
    this.go(screenNames[0]);
  }
}

export const navigation = new Navigation();
