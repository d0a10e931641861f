import '@fontsource-variable/heebo/index.css';
import '@fontsource-variable/vazirmatn/index.css';
import '@manyhands/rooms/style.css';
import { startTogether } from '@manyhands/rooms/page';
import { api } from './class-api.ts';
import config from './config.ts';

startTogether({ ...config, api, viewer: 'replay.html', packedViewer: 'game.html' });
