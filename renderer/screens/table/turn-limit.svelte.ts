let seconds = $state(Number(localStorage.getItem('turn-timer')));

/** How long the turn timer gives, or 0 for no timer. It belongs to this machine, not to the campaign. */
export const turnLimit = {
  get seconds() {
    return seconds;
  },
  set seconds(value) {
    seconds = value;
    localStorage.setItem('turn-timer', String(value));
  },
};
