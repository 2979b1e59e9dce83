const outcome = (each) => {
  if (each.kind === 'affliction') {
    const { dc, initial, secondary, damage } = each.affliction;
    return `${dc} ${(damage ?? [...initial, ...secondary]).map(outcome).join(' ')}`;
  }
  if (each.kind === 'negative-levels') return `${each.amount} levels ${each.dc}`;
  if (each.kind === 'cue' || each.kind === 'death') return each.kind;
  return [each.amount, each.ability, each.drain && 'drain', each.type, each.condition, each.rounds]
    .filter(Boolean)
    .join(' ');
};
const power = ({ name, save, outcomes }) =>
  [save && `${save.kind} ${save.dc}`, ...outcomes.map(outcome)].filter(Boolean).join(' ') || name.toLowerCase();
const reduction = ({ amount, bypass }) => `${amount}/${bypass.map((all) => all.join('+')).join('|') || '-'}`;

/** A sheet in shorthand, to set beside what a stat block prints. What it lacks is left out. */
export function summary({ attacks, routines, defenses, powers, spellLike, spellcasting }) {
  const facts = {
    full: routines.map((blows) => blows.map(({ bonus, damage = '-' }) => `${bonus}:${damage}`).join(' ')).join(' | '),
    crit: [
      ...new Set(
        attacks
          .filter((each) => each.threat < 20 || each.multiplier > 2)
          .map((each) => `${each.threat}x${each.multiplier}`),
      ),
    ].join(' '),
    plus: [
      ...new Set(
        attacks.flatMap(({ extra, riders }) => [
          ...extra.map(({ dice, type }) => `${dice} ${type}`),
          ...riders.map(power),
        ]),
      ),
    ].join('; '),
    dr: defenses.reduction?.map(reduction).join(),
    sr: defenses.spellResistance,
    resist: Object.entries(defenses.resistances ?? {})
      .sort()
      .flat()
      .join(' '),
    immune: defenses.immunities?.join(' '),
    weak: defenses.vulnerabilities?.join(' '),
    heals: defenses.regeneration ? reduction(defenses.regeneration) : defenses.fastHealing,
    breath: powers
      .filter(({ name }) => /breath|gaze|trample/i.test(name))
      .map(power)
      .join('; '),
    innate:
      spellLike.length > 0 &&
      `CL${spellLike[0].casterLevel} ${spellLike.map(({ uses, dc }) => `${uses ?? '*'}${dc ? `:${dc}` : ''}`).join(' ')}`,
    casts: spellcasting
      .map(({ className, casterLevel, slots }) => `${className} ${casterLevel} ${slots.join('/')}`)
      .join(),
  };
  return Object.fromEntries(Object.entries(facts).filter(([, fact]) => fact));
}
