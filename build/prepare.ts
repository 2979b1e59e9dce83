// npm runs this before it packs the project or installs it from a git URL.
import { shipGameLicense } from './game-license';
import { ensureBuilt } from './project';

ensureBuilt();
shipGameLicense();
