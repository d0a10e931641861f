import '@fontsource-variable/heebo/index.css';
import '@fontsource-variable/vazirmatn/index.css';
import '@manyhands/rooms/style.css';
import { startTogether } from '@manyhands/rooms/page';
import config from './config.ts';

startTogether({ ...config, viewer: 'replay.html' });
