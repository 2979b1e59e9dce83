import { MINUTE } from '../../../model/time';
import { hiddenBy } from '../divination/foiling';
import type { SpellDraft } from '../draft';
import { DURATION, feature, lasting, radius, remove, ROUNDS } from '../notation';
import { cubesByLevel, onCaster } from '../standing/headers';
import { disbelief, illusionFeatures, illusionScripts } from './illusion-rules';

const DISBELIEF = 'Will disbelief (if interacted with)';

/** An illusion with no subject: its caster bears it, and has the action that calls for saves. */
const image = (name: string) => ({
  name,
  aim: 'nobody' as const,
  save: DISBELIEF,
  rolls: false as const,
  onUser: [lasting(DURATION, { features: [disbelief(name)] })],
});
const LARGE = 'A figment within a 20-ft. cube and one 10-ft. cube a level, shapeable';
const onObject = { range: 'touch', aim: 'nobody' } as const;

// prettier-ignore
export const figments: SpellDraft[] = [
  { ...image('Silent image'), tags: 'figment', levels: { brd: 1, wiz: 1 }, components: 'V S F', range: 'long', effect: 'A figment within four 10-ft. cubes and one more a level, shapeable', duration: 'concentration', summary: 'An image with no sound, smell, feel or warmth.', features: illusionFeatures, scripts: illusionScripts,
    text: 'You make the sight of an object, a creature or a force, and can move it within the spell’s bounds. It has no sound, smell, texture or temperature. Whoever studies or touches it gets a Will save to know it for an illusion.' },
  { ...image('Minor image'), like: 'Silent image', levels: { brd: 2, wiz: 2 }, duration: 'concentration + 2 rounds', summary: 'An image with slight sounds.', text: 'As *silent image*, with slight sounds, but no speech that can be understood.' },
  { ...image('Major image'), like: 'Silent image', levels: { brd: 3, wiz: 3 }, duration: 'concentration + 3 rounds', summary: 'An image with sound, smell and warmth.',
    leftToDm: ['End it if it is struck and the caster does not make it react.'],
    text: 'As *silent image*, with sound, smell and temperature. While you concentrate you can move it anywhere in range. It vanishes when a foe strikes it, unless you make it react as it should.' },
  { ...image('Persistent image'), like: 'Silent image', levels: { brd: 5, wiz: 5 }, duration: '1 min/level (D)', summary: 'A full image that follows a script by itself.',
    text: 'As *silent image*, with sound, speech, smell and temperature. It acts out a script that you set, and needs no concentration.' },
  { ...image('Permanent image'), like: 'Silent image', levels: { brd: 6, wiz: 6 }, cost: { gp: 100, of: 'powdered jade' }, effect: LARGE, duration: 'permanent (D)', summary: 'A full image that lasts for good.',
    text: 'As *silent image*, with sound, smell and temperature, and with no end. It is still, except while you concentrate to move it within range.' },
  { ...image('Programmed image'), like: 'Silent image', levels: { brd: 6, wiz: 6 }, cost: { gp: 25, of: 'jade dust' }, effect: LARGE, duration: { text: 'Permanent until triggered, then 1 round/level', discharged: true }, summary: 'A full image that waits for a trigger.',
    text: 'As *silent image*, with sound, speech, smell and temperature. It appears when a condition that you set is met, such as a word. The trigger must be something seen, heard, felt or smelled, as for *magic mouth*, and so cannot be an alignment.', leftToDm: ['End it a round a level after its trigger.'] },
  { ...image('Ghost sound'), tags: 'figment', levels: { brd: 0, wiz: 0, adept: 0, assassin: 1 }, components: 'V S M', range: 'close', effect: 'Illusory sounds', duration: '1 round/level (D)', summary: 'A noise as loud as four people a level, at most twenty.',
    text: 'You make a sound of almost any one kind, which may swell, fade, come nearer or stay put. It is as loud as four humans a level, at most twenty: a horde of rats is eight, a lion’s roar sixteen and a dire tiger’s twenty. It can go with a *silent image*. *Permanency* can make it last.' },
  { ...image('Ventriloquism'), tags: 'figment', levels: { brd: 1, wiz: 1 }, components: 'V F', range: 'close', effect: 'A sound, usually speech', duration: '1 min/level (D)', summary: 'Throws the caster’s voice.',
    text: 'Your voice, in any language that you know, or any other sound that you can utter, seems to come from elsewhere. A listener who saves knows it for false, but still hears it.' },
  { ...image('Illusory wall'), tags: 'figment', levels: { wiz: 4 }, components: 'V S', range: 'close', effect: 'An image 1 ft. by 10 ft. by 10 ft.', duration: 'permanent', summary: 'A wall, floor or ceiling that is not there.',
    text: 'A wall, floor or ceiling looks wholly real, but things pass through it. What it hides can be found by any means other than sight. Touch or probing shows it to be false, without making it go away.' },
  { ...image('Hallucinatory terrain'), tags: 'glamer', levels: { brd: 4, wiz: 4 }, components: 'V S M', time: 10 * MINUTE, range: 'long', area: cubesByLevel(30), duration: '2 hours/level (D)', summary: 'One kind of natural ground seems another.',
    text: 'Natural ground takes on the look, sound and smell of another kind. Buildings, gear and creatures there look as they always did.' },
  { ...image('Mirage arcana'), like: 'Hallucinatory terrain', levels: { brd: 5, wiz: 5 }, components: 'V S', time: undefined, area: cubesByLevel(20), duration: 'concentration + 1 hour/level (D)', summary: 'Any place seems another, buildings and all.',
    text: 'As *hallucinatory terrain*, for any place, and to the touch as well. It can change buildings or add them. It cannot disguise, hide or add creatures, though they can hide in it as in a real place.' },
  { ...image('Screen'), tags: 'glamer', levels: { wiz: 8, trickery: 7 }, components: 'V S', time: 10 * MINUTE, range: 'close', area: cubesByLevel(30), aim: 'allies', duration: '24 hours', save: `None or ${DISBELIEF}; see text`, summary: 'An area shows only what the caster chooses, to eyes and to scrying.',
    text: 'You say, in broad terms and once for all, what is and is not seen and heard in the area. Scrying shows that scene, with no save. An onlooker gets a save only with cause for doubt, and not merely for walking in, so long as those who are hidden keep out of its way.', persists: {}, does: [lasting(DURATION, { name: 'Screened', features: [hiddenBy('The false scene')] })] },
  { name: 'False vision', tags: 'glamer', levels: { brd: 5, wiz: 5, trickery: 5 }, components: 'V S M', cost: { gp: 250, of: 'jade dust' }, range: 'touch', area: radius(40, 'emanation'), aim: 'allies', duration: '1 hour/level (D)', summary: 'Scrying into the area sees a false scene.',
    text: 'Any scrying on the area shows a scene of your making, like a *major image*. It is still, except while you concentrate to change it.', persists: {}, does: [lasting(DURATION, { features: [hiddenBy('The false scene')] })] },
  { ...image('Project image'), tags: 'shadow', levels: { brd: 6, wiz: 7 }, components: 'V S M', cost: { gp: 5, of: 'materials for a doll' }, range: 'medium', effect: 'One shadow double', duration: '1 round/level (D)', summary: 'A double through which the caster can see and cast.',
    text: 'An intangible double looks, sounds and smells like you, and copies you unless you spend a move action to direct it. As a free action on your turn you can change between its senses and your own; while you use its, your body is blind and deaf. Any spell of touch range or more can come from it, with the usual effect, but it can cast only illusions on itself. Objects always count as having saved against it. The spell ends if your line of effect to it is broken for even a moment, as by teleporting.',
    leftToDm: ['The caster’s body is blinded and deafened while it uses the double’s senses.', 'End it if the line of effect is broken.'] },
  { name: 'Mirror image', tags: 'figment', levels: { brd: 2, wiz: 2, adept: 2 }, components: 'V S', ...onCaster, duration: '1 min/level (D)', summary: '1d4 figments and one for three levels, at most eight, draw off attacks.',
    text: '1d4 doubles, and one more for every three levels, at most eight in all, cluster within 5 feet of you or one another and copy all you do. Roll to see which of you an attack or a targeted spell finds. A double has AC 10 + your size and Dexterity modifiers, and a hit destroys it. Area spells only seem to harm them. By moving you mingle with them again. They are no help if you are invisible, or against an attacker that cannot see or shuts its eyes.',
    does: [remove('mirror-image'), lasting(DURATION, { features: [feature('figments')], points: 'min(1d4 + floor(cl / 3), 8)' })] },
  { name: 'Mislead', tags: 'figment glamer', levels: { brd: 5, luck: 6, wiz: 6, trickery: 6 }, components: 'S', range: 'close', target: 'You', effect: 'One illusory double', aim: 'self', duration: { text: '1 round/level (D) and concentration + 3 rounds; see text', concentration: true, after: '3', dismissible: true }, save: `None or ${DISBELIEF}; see text`, summary: 'The caster turns invisible as a double appears.',
    text: 'You have *greater invisibility* for a round a level. At the same instant a double, like a *major image*, appears in range, or exactly over you so that nobody sees the change. It moves at your speed, talks and gestures, and can only pretend to attack or cast. From the next round you concentrate to direct it; once you stop, it carries on as it was for 3 rounds.',
    does: [lasting(ROUNDS, { conditions: ['invisible'] }), lasting(null, { name: 'Illusory double', visible: false, features: [disbelief('The double')] })] },
  { name: 'Magic aura', tags: 'glamer', levels: { brd: 1, magic: 1, wiz: 1 }, components: 'V S F', ...onObject, target: 'One object touched, of up to 5 lb. a level', duration: '1 day/level (D)', save: 'None; see text', summary: 'Gives an object a false aura, or hides its own.',
    text: 'To detection spells the object seems ordinary, or an item or under a spell of your choice. One who examines it with *identify* or the like learns the truth on a Will save, and otherwise never will. It fails on an artifact or any aura as strong. Arms and armor that are not masterwork look suspicious with an aura.', onUser: [lasting(DURATION, { features: [disbelief('The false aura')] })] },
  { name: 'Magic mouth', tags: 'glamer', levels: { brd: 1, wiz: 2 }, components: 'V S M', cost: { gp: 10, of: 'jade dust' }, range: 'close', target: 'One creature or object', duration: 'permanent until discharged', save: 'Will negates (object)', sr: 'yes (object)', summary: 'A mouth speaks up to 25 words when something happens.',
    text: 'When an event that you name happens, a mouth appears on the subject and says up to 25 words in a language that you know, over as much as 10 minutes. It cannot cast, or speak command words. The trigger must be seen or heard within 15 feet a level. Disguises and illusions fool it, as do invisibility, magical darkness, silence and stealth, but not plain darkness. It cannot tell alignment, class, level or Hit Dice except by dress. *Permanency* can make it last.',
    cases: [{ when: 'not(foe)', outcomes: [lasting(DURATION, {})] }], does: [lasting(DURATION, {})] },
  { name: 'Phantom trap', tags: 'glamer', levels: { wiz: 2 }, components: 'V S M', cost: { gp: 50, of: 'special dust' }, ...onObject, target: 'The object touched', duration: 'permanent (D)', summary: 'A lock or a hinge seems to be trapped.',
    text: 'Anyone who can find traps, by skill or by magic, is quite sure that this small mechanism has one. Nothing happens if it is sprung. The spell fails if there is another within 50 feet.' },
  { name: 'Illusory script', tags: 'phantasm mind-affecting', levels: { brd: 3, wiz: 3, assassin: 2 }, components: 'V S M', cost: { gp: 50, of: 'lead-based ink' }, time: MINUTE, timeText: '1 minute or longer; see text', range: 'touch', touch: false, target: 'One object touched, of up to 10 lb.', targets: 'any', duration: '1 day/level (D)', save: 'Will negates; see text', sr: 'yes', summary: 'Writing that only the chosen can read, and that lays a suggestion on others.',
    text: 'Only those whom you name can read the text. To others it is strange or magical writing, though an illusionist knows what it is. One of them who tries to read it makes a Will save, or for 30 minutes follows a suggestion that you set, such as to put the book down and go. Dispelling it wipes out the message. *True seeing* together with *read magic* or *comprehend languages* reads it. A longer text takes longer to write.',
    again: { label: 'The selected try to read the script', action: 'free', rounds: DURATION }, does: [lasting('300', { name: 'Suggestion', visible: false })] },
];
