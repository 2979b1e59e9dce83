class Theme {
  light = $state(localStorage.getItem('theme') === 'light');

  constructor() {
    this.#apply();
  }

  toggle() {
    this.light = !this.light;
    localStorage.setItem('theme', this.#apply());
  }

  #apply() {
    return (document.documentElement.dataset.theme = this.light ? 'light' : 'dark');
  }
}

export const theme = new Theme();
