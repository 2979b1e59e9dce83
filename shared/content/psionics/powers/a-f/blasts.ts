// Powers that deal damage at once.
import { condition, cone, damage, death, line, negates, radius } from '../../../spells/notation';
import type { PowerDraft } from '../../draft';
import { ENERGY_SAVES, ENERGY_TEXT, energySave, energyVersions, every, halved, instant } from '../../notation';

const ray = { range: 'close', effect: 'A ray', touch: 'ranged', ...instant } as const;
const aDie = every(1, '+1d6 damage');
const energy = { discipline: 'psychokinesis', display: 'auditory', ...instant, ...energySave } as const;

/** An energy power whose DC grows by 1 for every two dice. */
const growing = (dice: number): Pick<PowerDraft, 'augments' | 'augmented'> => ({
  augments: [every(1, '+1d6 damage, and +1 to the DC for every two dice')],
  augmented: ({ a }) => ({ versions: energyVersions(dice + a), dcBonus: halved(a) }),
});

const dust = (dice: number) => [damage(`${dice}d6`, 'untyped', { disintegrates: true })];

// prettier-ignore
export const blasts: PowerDraft[] = [
  { name: 'Breath of the black dragon', discipline: 'psychometabolism', tags: 'acid', levels: { psion: 6, warrior: 6 }, display: 'visual', range: 'close', area: { shape: 'cone', feet: '25 + 5 * floor(cl / 2)' }, ...instant, save: 'Reflex half', sr: 'yes',
    summary: 'A cone of acid for 11d6.', text: 'You spew acid over everything in the cone, for 11d6 damage.', augments: [aDie], augmented: ({ a }) => ({ does: [damage(`${11 + a}d6`, 'acid')] }) },
  { name: 'Concussion blast', discipline: 'psychokinesis', tags: 'force', levels: { psion: 2 }, display: 'auditory', range: 'medium', target: 'One creature or object', ...instant, sr: 'yes', summary: '1d6 force damage that never misses.',
    text: 'A blow of force deals 1d6 damage, which you may make nonlethal. It strikes anyone you can see, in a melee or behind cover, short of total cover or total concealment. It also damages unattended objects that are not magical.',
    augments: [every(2, '+1d6 damage'), every(2, 'one more target, within 15 feet of another')],
    augmented: ({ a, b }) => ({ targets: `${1 + b}`, versions: [{ name: 'Lethal', outcomes: [damage(`${1 + a}d6`, 'force')] }, { name: 'Nonlethal', outcomes: [damage(`${1 + a}d6`, 'force', { nonlethal: true })] }] }) },
  { name: 'Crisis of life', discipline: 'telepathy', tags: 'mind-affecting death', levels: { telepath: 7 }, display: 'mental', range: 'medium', target: 'One creature', ...instant, save: 'Fortitude partial; see text', sr: 'yes', summary: 'Stops a heart of up to 11 HD, or deals 7d6.',
    text: 'A target of up to 11 Hit Dice dies unless it saves. One that saves, or has more Hit Dice, takes 7d6 damage.', augments: [every(1, '+1 Hit Die')],
    augmented: ({ a }) => ({ does: [death], onSave: [damage('7d6')], cases: [{ when: `hd > ${11 + a}`, outcomes: [damage('7d6')] }] }) },
  { name: 'Crystal shard', discipline: 'metacreativity', tags: 'creation', levels: { psion: 1 }, display: 'auditory material', ...ray, summary: 'A ranged touch for 1d6 piercing.', text: 'You shoot a sharp crystal as a ranged touch attack, for 1d6 piercing damage.',
    augments: [aDie], augmented: ({ a }) => ({ does: [damage(`${1 + a}d6`, 'piercing')] }) },
  { name: 'Psionic disintegrate', discipline: 'psychoportation', tags: 'objects', levels: { psion: 6 }, display: 'auditory material visual', ...ray, range: 'medium', save: 'Fortitude partial (object)', sr: 'yes', summary: 'A ray for 22d6, or 5d6 on a save; the slain are dust.',
    text: 'A ranged touch deals 22d6 damage, or 5d6 on a save however it is augmented. Whoever it brings to 0 hit points is turned to dust, and leaves its gear behind. It destroys up to a 10-foot cube of lifeless matter, even something made of force, but not a *null psionics field*.',
    augments: [every(1, '+2d6 damage on a failed save')], augmented: ({ a }) => ({ does: dust(22 + 2 * a), onSave: dust(5) }) },
  { name: 'Dissipating touch', discipline: 'psychoportation', tags: 'teleportation', levels: { psion: 1, warrior: 1 }, display: 'auditory visual', range: 'touch', target: 'The creature or object touched', ...instant, sr: 'yes (object)', summary: 'A touch for 1d6.',
    text: 'Your melee touch sends a little of the target far away, for 1d6 damage.', augments: [aDie], augmented: ({ a }) => ({ does: [damage(`${1 + a}d6`)] }) },
  { name: 'Dissolving touch', discipline: 'psychometabolism', tags: 'acid', levels: { warrior: 2 }, display: 'visual', range: 'touch', target: 'The creature or object touched', ...instant, summary: 'A touch for 4d6 acid.',
    text: 'Your hand, claw or bite deals 4d6 acid damage with a melee touch attack. The acid cannot hurt you, and is harmless a round after it is used.', augments: [every(2, '+1d6 damage')], augmented: ({ a }) => ({ does: [damage(`${4 + a}d6`, 'acid')] }) },
  { name: 'Energy ball', ...energy, levels: { kineticist: 4 }, range: 'long', area: radius(20, 'spread'), summary: '7d6 of cold, electricity, fire or sound in a 20-foot spread.', text: `An explosion with almost no pressure deals 7d6 damage to every creature and object in it. ${ENERGY_SAVES}`, ...growing(7) },
  { name: 'Energy bolt', ...energy, levels: { psion: 3 }, range: 120, area: line(120), summary: '5d6 of cold, electricity, fire or sound in a 120-foot line.', text: `A stroke from your fingertips deals 5d6 damage to every creature and object in the line. ${ENERGY_SAVES}`, ...growing(5) },
  { name: 'Energy burst', ...energy, levels: { psion: 3 }, range: 40, area: radius(40, 'burst around you'), affects: 'not(self)', summary: '5d6 of cold, electricity, fire or sound all around you.', text: `Energy bursts out of you for 5d6 damage to every other creature and object within 40 feet. ${ENERGY_SAVES}`, ...growing(5) },
  { name: 'Energy cone', ...energy, levels: { kineticist: 3 }, range: 60, area: cone(60), summary: '5d6 of cold, electricity, fire or sound in a 60-foot cone.', text: `A cone spreads from your hand, and deals 5d6 damage to every creature and object in it. ${ENERGY_SAVES}`, ...growing(5) },
  { name: 'Energy missile', ...energy, levels: { kineticist: 2 }, range: 'medium', target: 'Up to five creatures or objects, within 15 ft. of one another', targets: '5', summary: '3d6 of cold, electricity, fire or sound to each of five targets.',
    text: `Up to five different targets each take 3d6 damage. ${ENERGY_SAVES}`, augments: [every(1, '+1d6 damage and +1 to the DC')], augmented: ({ a }) => ({ versions: energyVersions(3 + a), dcBonus: a }) },
  { name: 'Energy ray', ...energy, ...ray, save: undefined, levels: { psion: 1 }, summary: 'A ray for 1d6 of cold, electricity, fire or sound.', text: `A ranged touch deals 1d6 damage. ${ENERGY_TEXT} It also has +3 to hit a target in metal armor.`, augments: [aDie],
    augmented: ({ a }) => ({ versions: energyVersions(1 + a, (_, type) => ({ save: undefined, ...(type === 'electricity' && { touchModifiers: [{ amount: 3, label: 'Metal armor', ask: 'is it wearing metal armor?' }] }) })) }) },
  { name: 'Energy stun', ...energy, levels: { psion: 2 }, range: 'close', area: radius(5, 'burst'), summary: '1d6 of energy in a 5-foot burst, which can stun.', text: `All in the burst take 1d6 damage. Whoever fails the save for half must also make a Will save or be stunned for a round. ${ENERGY_SAVES}`,
    augments: [every(1, '+1d6 damage and +1 to the DC')],
    augmented: ({ a }) => ({ dcBonus: a, versions: energyVersions(1 + a, (hurt) => ({ outcomes: [hurt, { kind: 'save', save: negates('will'), outcomes: [condition('stunned', '1')] }] })) }) },
  { name: 'Energy wave', ...energy, levels: { psion: 7 }, range: 120, area: cone(120), summary: '13d6 of cold, electricity, fire or sound in a 120-foot cone.', text: `A flood of energy spreads from your hand, and deals 13d6 damage to every creature and object in it. ${ENERGY_SAVES}`, ...growing(13) },
  { name: 'Exhalation of the black dragon', discipline: 'psychometabolism', tags: 'acid', levels: { warrior: 3 }, display: 'visual', ...ray, sr: 'yes', summary: 'A ranged touch for 3d6 acid.', text: 'You spit acid as a ranged touch attack, for 3d6 damage.',
    augments: [every(2, '+1d6 damage')], augmented: ({ a }) => ({ does: [damage(`${3 + a}d6`, 'acid')] }) },
];
