import { startStudio } from '@manyhands/art-studio';
import '@manyhands/art-studio/style.css';
import { meadow } from '@manyhands/assets';
import { description as duel } from '@manyhands/game-duel/description';
import { description as island } from '@manyhands/game-island/description';
import { canvasRenderer } from '@manyhands/renderer-canvas';

void startStudio({ games: [duel, island], renderer: canvasRenderer, art: [meadow] });
