import { cellName } from '../../worlds/phrases.js';
import type { Notice } from '../kit/message.js';
import type { SimulationController } from './controller.js';

/** What the status line says while the keys are not the usual ones. */
export function modePrompt({
  pendingCall,
  isPlaying,
  camera,
}: SimulationController): Notice | null {
  const parameter = pendingCall?.toPoint;
  if (pendingCall && parameter) {
    const argument = `${pendingCall.method.name}: ${parameter.name} is ${cellName(camera.cursor)}`;
    return { text: `${argument}. Move the cursor, then press Enter.`, tone: 'accent' };
  }
  if (!isPlaying) return null;
  return { text: 'PLAYING: keys and clicks go to the world, until Esc.', tone: 'accent' };
}
