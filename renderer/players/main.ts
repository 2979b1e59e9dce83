import '../ui/styles.css';
import { mount } from 'svelte';
import PlayersScreen from './players-screen.svelte';

mount(PlayersScreen, { target: document.body });
