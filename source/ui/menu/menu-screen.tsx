import { Box, useApp } from 'ink';
import { type ReactNode, useState } from 'react';
import type { Opening } from '../../playback/session.js';
import { useTerminalSize } from '../../terminal/terminal-context.js';
import { type BuiltInWorld, kindOf } from '../../worlds/catalogue.js';
import { builtInSource, composeScene } from '../../worlds/scene/compose.js';
import type { StudentClass } from '../../worlds/student-class.js';
import type { Keymap } from '../kit/binding.js';
import { Label } from '../kit/label.js';
import type { Notice } from '../kit/message.js';
import { Panel } from '../kit/panel.js';
import { Screen } from '../kit/screen.js';
import { Select } from '../kit/select.js';
import { OpenPopup } from '../open-popup.js';
import { Description } from './description.js';
import {
  FIRST_PAGE,
  type MenuEntry,
  MORE_WORLDS,
  type OtherScreen,
  UNSAVED_WORK,
} from './entries.js';
import { Preview } from './preview.js';
import { type RecoveryOffer, RecoveryPopup } from './recovery-popup.js';
import { SizePopup, type SizeQuestion } from './size-popup.js';

const LIST_WIDTH = 24;
const ROOMY_FROM_ROWS = 20;
const PADDED_FROM_ROWS = 22;
const PREVIEW_FROM_COLUMNS = 50;

interface MenuScreenProps {
  readonly classes: readonly StudentClass[];
  /** The label of the entry to highlight, which outlasts a visit to another screen. */
  readonly highlighted: string | undefined;
  readonly question: SizeQuestion | undefined;
  readonly offer: RecoveryOffer;
  readonly onHighlight: (label: string | undefined) => void;
  readonly onAsk: (question: SizeQuestion | undefined) => void;
  readonly onOpen: (opening: Opening) => void;
  readonly onShow: (screen: OtherScreen) => void;
}

export function MenuScreen(props: MenuScreenProps): ReactNode {
  const { classes, highlighted, question, offer, onHighlight, onAsk, onOpen, onShow } = props;
  const { exit } = useApp();
  const { columns, rows } = useTerminalSize();
  const [popup, setPopup] = useState<'open' | 'recover'>();
  const [notice, setNotice] = useState<Notice>();
  const isFirstPage = MORE_WORLDS.every(({ label }) => label !== highlighted);
  const hasUnsavedWork = offer.works.length > 0;
  const firstPage = hasUnsavedWork ? [UNSAVED_WORK, ...FIRST_PAGE] : FIRST_PAGE;
  const entries = isFirstPage ? firstPage : MORE_WORLDS;
  const index = Math.max(
    0,
    entries.findIndex(({ label }) => label === highlighted),
  );
  const entry = entries[index] as MenuEntry;
  const hasPreview = columns >= PREVIEW_FROM_COLUMNS;

  const isRoomy = hasPreview && rows >= ROOMY_FROM_ROWS;

  const goBack = (): void => onHighlight(FIRST_PAGE.find(({ target }) => target === 'more')?.label);

  function openBuiltIn(world: BuiltInWorld): void {
    try {
      const opening = {
        title: world.title,
        scene: composeScene(builtInSource(world), {}, classes, () => {}),
      };
      if (kindOf(world).isSolo) onAsk({ opening, given: {} });
      else onOpen(opening);
    } catch (error) {
      // A user's constructor may throw.
      setNotice({ text: (error as Error).message, tone: 'danger' });
    }
  }

  function select({ target }: MenuEntry): void {
    if (typeof target !== 'string') openBuiltIn(target);
    else if (target === 'more') onHighlight(MORE_WORLDS[0]?.label);
    else if (target === 'back') goBack();
    else if (target === 'open' || target === 'recover') setPopup(target);
    else if (target === 'quit') exit();
    else onShow(target);
  }

  const keymap: Keymap = [
    {
      keys: ['esc'],
      label: 'back',
      description: 'To the first page',
      enabled: !isFirstPage,
      run: goBack,
    },
    { keys: ['q'], label: 'quit', description: 'Quit', run: () => exit() },
  ];

  return (
    <Screen
      title={isFirstPage ? '' : 'More worlds'}
      status={hasPreview && isFirstPage ? 'four classic teaching worlds' : ''}
      keymap={keymap}
      notice={notice}
    >
      <Box flexGrow={1} flexBasis={0}>
        <Panel
          title="Menu"
          width={hasPreview ? LIST_WIDTH : '100%'}
          flexShrink={0}
          paddingX={1}
          paddingY={rows >= PADDED_FROM_ROWS ? 1 : 0}
        >
          <Select
            key={entries[0]?.label}
            items={entries}
            initialIndex={index}
            action="open"
            onHighlight={({ label }) => {
              setNotice(undefined);
              onHighlight(label);
            }}
            onSelect={select}
          />
          {isRoomy && <Description text={entry.description} />}
        </Panel>
        {hasPreview && <Preview {...entry} />}
      </Box>
      {!isRoomy && (
        <Box marginX={1} flexShrink={0} flexDirection="column">
          <Label tone="muted">{entry.description}</Label>
        </Box>
      )}
      {popup === 'open' && (
        <OpenPopup classes={classes} onOpen={onOpen} onClose={() => setPopup(undefined)} />
      )}
      {popup === 'recover' && hasUnsavedWork && (
        <RecoveryPopup {...offer} onClose={() => setPopup(undefined)} />
      )}
      {question && <SizePopup {...question} onOpen={onOpen} onClose={() => onAsk(undefined)} />}
    </Screen>
  );
}
