import { type LaunchOptions, launch } from '../launch.js';
import { GameScreen, type GameScreenProps } from './game-screen.js';

export function launchGame(game: GameScreenProps, options: LaunchOptions): Promise<void> {
  return launch(<GameScreen {...game} />, options);
}
