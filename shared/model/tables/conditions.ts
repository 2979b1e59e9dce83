import type { Modifier } from '../modifier';
import type { ConditionId, Modifiable } from '../vocabulary';

export interface Condition {
  name: string;
  summary: string;
  modifiers?: Modifier[];
  implies?: ConditionId[];
  /** The most that the creature can do in a turn. */
  limit?: 'nothing' | 'move' | 'single';
  losesDexterity?: true;
  halfSpeed?: true;
  /** The immunity that keeps it off. */
  immunity?: string;
}

const all = (amount: number, ...stats: Modifiable[]): Modifier[] => stats.map((stat) => ({ stat, amount }));
const when = (tag: string, amount: number, stat: Modifiable): Modifier => ({ stat, amount, when: [tag] });
/** The fear conditions share a label, so that their penalties overlap. */
const fear = all(-2, 'attack', 'saves', 'skills', 'checks').map((modifier) => ({ ...modifier, label: 'Fear' }));

// prettier-ignore
export const conditions: Record<ConditionId, Condition> = {
  blinded: { name: 'Blinded', summary: '−2 AC, no Dexterity bonus, half speed; half of its attacks miss.', losesDexterity: true, halfSpeed: true,
    modifiers: [...all(-2, 'ac'), when('search', -4, 'skills'), when('physical', -4, 'skills')] },
  'blown-away': { name: 'Blown away', summary: 'Bowled along by the wind, taking nonlethal damage.', implies: ['prone'] },
  checked: { name: 'Checked', summary: 'Cannot move forward against the force.' },
  confused: { name: 'Confused', summary: 'A d% roll decides each of its turns.', immunity: 'mind-affecting' },
  cowering: { name: 'Cowering', summary: 'No actions, −2 AC, no Dexterity bonus.', limit: 'nothing', losesDexterity: true, modifiers: all(-2, 'ac') },
  dazed: { name: 'Dazed', summary: 'No actions, but defends itself as usual.', limit: 'nothing' },
  dazzled: { name: 'Dazzled', summary: '−1 on attacks, Search and Spot.',
    modifiers: [...all(-1, 'attack'), when('search', -1, 'skills'), when('spot', -1, 'skills')] },
  deafened: { name: 'Deafened', summary: '−4 initiative, fails Listen, miscasts one verbal spell in five.', modifiers: all(-4, 'initiative') },
  disabled: { name: 'Disabled', summary: 'One move or standard action at half speed; exertion costs a hit point.', limit: 'single', halfSpeed: true },
  entangled: { name: 'Entangled', summary: '−2 on attacks, −4 Dexterity, half speed, no running or charging.', halfSpeed: true,
    modifiers: [...all(-2, 'attack'), ...all(-4, 'dex')] },
  exhausted: { name: 'Exhausted', summary: '−6 Strength and Dexterity, half speed.', halfSpeed: true, immunity: 'fatigue', modifiers: all(-6, 'str', 'dex') },
  fascinated: { name: 'Fascinated', summary: 'Does nothing but watch; −4 on Listen and Spot.', limit: 'nothing', immunity: 'mind-affecting',
    modifiers: [when('listen', -4, 'skills'), when('spot', -4, 'skills')] },
  fatigued: { name: 'Fatigued', summary: '−2 Strength and Dexterity, no running or charging.', immunity: 'fatigue', modifiers: all(-2, 'str', 'dex') },
  'flat-footed': { name: 'Flat-footed', summary: 'No Dexterity bonus to AC and no attacks of opportunity.' },
  frightened: { name: 'Frightened', summary: 'Flees if it can; −2 on attacks, saves and checks.', immunity: 'fear', modifiers: fear },
  grappling: { name: 'Grappling', summary: 'Threatens nobody, and has no Dexterity bonus against those outside the grapple.' },
  helpless: { name: 'Helpless', summary: 'Dexterity counts as 0, and −4 AC in melee.', limit: 'nothing', losesDexterity: true, modifiers: [when('melee', -4, 'ac')] },
  incorporeal: { name: 'Incorporeal', summary: 'Only magic harms it, and that only half of the time.' },
  invisible: { name: 'Invisible', summary: '+2 on attacks against the sighted, who lose their Dexterity bonus and miss it half of the time.', modifiers: all(2, 'attack') },
  'knocked-down': { name: 'Knocked down', summary: 'Thrown to the ground by the wind.', implies: ['prone'] },
  nauseated: { name: 'Nauseated', summary: 'A single move action each turn.', limit: 'move' },
  panicked: { name: 'Panicked', summary: 'Drops everything and flees; −2 on saves and checks.', limit: 'move', immunity: 'fear', modifiers: fear },
  paralyzed: { name: 'Paralyzed', summary: 'Helpless, with only mental actions.', implies: ['helpless'], immunity: 'paralysis' },
  petrified: { name: 'Petrified', summary: 'Turned to stone.', implies: ['unconscious'], immunity: 'petrification' },
  pinned: { name: 'Pinned', summary: 'Held still in a grapple: −4 AC against everyone else.', implies: ['grappling'], modifiers: [when('outside the grapple', -4, 'ac')] },
  prone: { name: 'Prone', summary: '−4 on melee attacks; −4 AC in melee and +4 at range.',
    modifiers: [when('melee', -4, 'attack'), when('melee', -4, 'ac'), when('ranged', 4, 'ac')] },
  shaken: { name: 'Shaken', summary: '−2 on attacks, saves and checks.', immunity: 'fear', modifiers: fear },
  sickened: { name: 'Sickened', summary: '−2 on attacks, weapon damage, saves and checks.', modifiers: all(-2, 'attack', 'damage', 'saves', 'skills', 'checks') },
  staggered: { name: 'Staggered', summary: 'One move or standard action each turn.', limit: 'single' },
  stunned: { name: 'Stunned', summary: 'Drops what it holds; no actions, −2 AC, no Dexterity bonus.', limit: 'nothing', losesDexterity: true, immunity: 'stunning', modifiers: all(-2, 'ac') },
  turned: { name: 'Turned', summary: 'Flees from whoever turned it, or cowers.', limit: 'move' },
  unconscious: { name: 'Unconscious', summary: 'Out cold and helpless.', implies: ['helpless'] },
};
