import '@fontsource-variable/heebo/index.css';
import '@fontsource-variable/vazirmatn/index.css';
import '@manyhands/art-studio/style.css';
import { startStudio } from '@manyhands/art-studio';
import { api } from './class-api.ts';
import config from './config.ts';

const { from, game } = Object.fromEntries(new URLSearchParams(location.search));

void startStudio(config, { api, from, game });
