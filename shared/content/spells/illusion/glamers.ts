import { defending, modifying } from '../../../model/passive-features';
import type { EffectRecipe, Outcome } from '../../../model/power';
import { hiddenBy } from '../divination/foiling';
import type { SpellDraft } from '../draft';
import { bonus, DURATION, feature, lasting, negates, only, radius, script } from '../notation';
import { onCaster, touchedAlly } from '../standing/headers';
import { disbelief, hushed, UNTIL_HOSTILE } from './illusion-rules';

const unseen = (traits: Partial<EffectRecipe> = {}) => [lasting(DURATION, { conditions: ['invisible'], ...traits })];
const disguised = (name: string) => [
  lasting(DURATION, {
    visible: false,
    features: [modifying(only('disguise', bonus(10, 'untyped', 'skills'))), disbelief(name)],
  }),
];

/** Friends take it freely, and foes get a save. */
const unlessWilling = (does: Outcome[]) => ({
  aim: 'allies' as const,
  rolls: false as const,
  does,
  cases: [{ when: 'foe', save: negates('will'), outcomes: does }],
});

// prettier-ignore
export const glamers: SpellDraft[] = [
  { name: 'Blur', tags: 'glamer', levels: { brd: 2, wiz: 2 }, components: 'V', ...touchedAlly, duration: '1 min/level (D)', summary: 'One attack in five misses.',
    text: 'The subject’s outline wavers, which gives it concealment: a 20% miss chance. *True seeing* undoes that, and *see invisibility* does not. It means nothing to a foe that does not see the subject.', does: [lasting(DURATION, { features: [defending({ missChance: 20 })] })] },
  { name: 'Displacement', tags: 'glamer', levels: { brd: 3, wiz: 3 }, components: 'V M', ...touchedAlly, duration: '1 round/level (D)', summary: 'Half of all attacks miss.',
    text: 'The subject seems to stand 2 feet from where it is. Attacks have a 50% miss chance, but it can be targeted as usual. *True seeing* shows its real place.', does: [lasting(DURATION, { features: [defending({ missChance: 50 })] })] },
  { name: 'Invisibility', tags: 'glamer', levels: { brd: 2, wiz: 2, trickery: 2, adept: 2, assassin: 2 }, components: 'V S M/DF', range: { text: 'Personal or touch', as: 'touch' }, target: 'You, a creature, or an object of up to 100 lb. a level', duration: '1 min/level (D)', save: 'Will negates (harmless) or Will negates (harmless, object)', sr: 'yes (harmless) or yes (harmless, object)', summary: 'Unseen until it attacks.',
    text: 'The subject and its gear cannot be seen, by friends or by darkvision. It still makes noise and leaves tracks. What it drops appears, and what it picks up vanishes once tucked away. Light that it carries still shines, and anything that sticks out over 10 feet shows.\n\nThe spell ends when it attacks a creature, which includes any spell that targets a foe or has one in its area. Harm done indirectly, as by summoning, cutting a rope or springing a trap, is no attack; nor is acting on an unattended object, or a spell that affects only allies. *Permanency* can make it last on an object.', does: unseen({ tags: UNTIL_HOSTILE }) },
  { name: 'Greater invisibility', like: 'Invisibility', levels: { brd: 4, wiz: 4, assassin: 4 }, components: 'V S', target: 'You or the creature touched', duration: '1 round/level (D)', save: 'Will negates (harmless)', summary: 'Unseen, even while it attacks.', text: 'As *invisibility*, but attacking does not end it.', does: unseen() },
  { name: 'Mass invisibility', like: 'Invisibility', levels: { wiz: 7 }, components: 'V S M', range: 'long', target: 'Any number of creatures, within 180 ft. of one another', targets: 'any', summary: 'A group is unseen until any of it attacks.',
    text: 'As *invisibility*, on a group whose members cannot see one another. It ends for all when any of them attacks, and for one alone that goes more than 180 feet from the nearest other. Of a pair, whoever moves away loses it.', leftToDm: ['End it on anyone who strays over 180 ft. from the rest.'], does: unseen({ features: [feature('broken-for-all')] }) },
  { name: 'Invisibility sphere', like: 'Invisibility', levels: { brd: 3, wiz: 3 }, components: 'V S M', area: radius(10, 'emanation around the first target'), summary: 'All within 10 ft. of the subject are unseen.',
    leftToDm: ['Those whom it hides can see one another, so give them no miss chance between themselves.'],
    text: 'As *invisibility*, on everyone within 10 feet of the subject as it is cast, and they can see one another. The sphere moves with the subject. Whoever leaves it appears, and newcomers do not vanish. An attack by the subject ends it for all; one by any other, only for that one.', persists: { follows: true }, does: [script('invisibility-sphere')] },
  { name: 'Disguise self', tags: 'glamer', levels: { brd: 1, wiz: 1, trickery: 1, assassin: 1 }, components: 'V S', ...onCaster, duration: '10 min/level (D)', summary: 'A new look, and +10 on Disguise.',
    text: 'You and your gear look as you choose, up to a foot taller or shorter and of any build, but with the same kind of body. You have +10 on a Disguise check. You feel and sound as before, and gain no abilities or manners. Whoever deals with the illusion gets a Will save to see through it.', does: disguised('The disguise') },
  { name: 'Seeming', like: 'Disguise self', levels: { brd: 5, wiz: 5 }, range: 'close', target: 'One creature for every two levels, within 30 ft. of one another', targets: 'floor(cl / 2)', duration: '12 hours (D)', save: 'Will negates or Will disbelief (if interacted with)', sr: 'yes or no; see text', summary: 'Disguises a group, with +10 on Disguise.',
    text: 'As *disguise self*, on others too. The unwilling have a Will save and spell resistance. One that is killed looks like itself again.', ...unlessWilling(disguised('The disguise')) },
  { name: 'Veil', tags: 'glamer', levels: { brd: 6, wiz: 6 }, components: 'V S', range: 'long', target: 'Any number of creatures, within 30 ft. of one another', targets: 'any', duration: 'concentration + 1 hour/level (D)', save: 'Will negates; see text', sr: 'yes; see text', summary: 'A group looks, feels and smells like any other creatures.',
    text: 'The subjects look, feel and smell like whatever you choose. To copy one individual takes your Disguise check, at +10. The unwilling have a Will save and spell resistance. Whoever deals with a subject gets a Will save to see through it, with no resistance. One that is killed looks like itself again.', ...unlessWilling(disguised('The veil')) },
  { name: 'Misdirection', tags: 'glamer', levels: { brd: 2, wiz: 2, assassin: 3 }, components: 'V S', range: 'close', target: 'One creature or object, of up to a 10-ft. cube', aim: 'ally', duration: '1 hour/level', save: 'None or Will negates; see text', summary: 'Spells that read auras read another object’s instead.',
    text: 'Choose a second object in range; neither gets a save. Spells that read auras, such as *detect evil*, *detect magic* and *discern lies*, report on that object in place of the subject unless their caster makes a Will save. Other divinations, such as *augury*, *detect thoughts* and scrying, are not fooled.', does: [lasting(DURATION, { visible: false, features: [hiddenBy('Misdirection', 'dc')] })] },
  { name: 'Silence', tags: 'glamer', levels: { brd: 2, clr: 2 }, components: 'V S', range: 'long', area: radius(20, 'emanation'), duration: '1 min/level (D)', save: 'Will negates; see text or none (object)', rolls: false, sr: 'yes; see text or no (object)', spellResistance: false, summary: 'No spoken spell or song, and no harm from sound, for those who stay in it.',
    text: 'No sound is made in the area, or enters or crosses it. Nobody there can talk or cast a spell with a verbal component, and sonic and language-dependent attacks fail there. On a point it stays put; on an object or a creature it moves along. An unwilling creature at its center, or an item that it holds or that makes magical sound, has a Will save and spell resistance against the whole spell. Others inside have neither.',
    persists: {}, versions: [{ name: 'On a point or a loose object', outcomes: [hushed] }, { name: 'On the first selected creature', persists: { follows: true }, outcomes: [script('center-silence')] }] },
  { name: 'Zone of silence', tags: 'glamer', levels: { brd: 4 }, components: 'V S', time: 1, range: 'personal', area: radius(5, 'emanation around you'), duration: '1 hour/level (D)', persists: { follows: true }, summary: 'No sound gets out of a 5-ft. zone around the caster.',
    leftToDm: ['Its sonic and language-dependent spells reach nobody outside.'],
    text: 'Within the zone, which moves with you, people talk as usual. Nothing from inside is heard outside, sonic and language-dependent spells included. It covers whoever is in it at the time. Lips can still be read with Spot.' },
];
