import type { ReactNode } from 'react';
import { Color } from '../../../engine/core/color.js';
import { nameOf } from '../../../worlds/actor-type.js';
import { cellName } from '../../../worlds/phrases.js';
import { legible } from '../../kit/legible.js';
import { Popup } from '../../kit/popup.js';
import { SearchList } from '../../kit/search-list.js';
import { Select } from '../../kit/select.js';
import { useTheme } from '../../kit/theme.js';
import { addActor } from './constructor-popup.js';
import type { SimulationPopupProps } from './popup-props.js';

const WIDTH = 40;

export function PalettePopup({ controller, finish }: SimulationPopupProps): ReactNode {
  const { ground } = useTheme();
  const occupant = controller.camera.selected(controller.world);
  const items = controller.world.actorTypes.map(
    ({ type, glyph, color, className, isStudentType }) => ({
      type,
      className,
      label: `${glyph} ${type}`,
      detail: isStudentType ? 'yours' : className,
      color: legible(color, ground),
    }),
  );
  const title = occupant
    ? `Replace ${nameOf(occupant)}`
    : `Add at ${cellName(controller.camera.cursor)}`;
  return (
    <Popup title={title} width={WIDTH} onClose={() => finish()}>
      <SearchList
        items={items}
        namesOf={({ type, className }) => [type, className]}
        initialIndex={items.findIndex(({ type }) => type === controller.lastAdded)}
        action="add"
        onSelect={({ type }) => finish(() => addActor(controller, type))}
      />
    </Popup>
  );
}

export function ColorsPopup({ controller, finish }: SimulationPopupProps): ReactNode {
  const { ground } = useTheme();
  const constants = Object.entries(Color).filter(([name]) => name === name.toUpperCase());
  const named = constants.map(([name, color]: [string, Color]) => ({
    hex: color.toString(),
    label: `■ ${name.toLowerCase().replace('_', ' ')}`,
    detail: color.toString(),
    color: legible(color.rgb, ground),
  }));
  const items = [...named.reverse(), { hex: null, label: '  natural', detail: 'null' }];
  return (
    <Popup title="Recolour" width={WIDTH} onClose={() => finish()}>
      <Select
        items={items}
        action="paint"
        onSelect={({ hex }) =>
          finish(() =>
            controller.session.edit({
              action: 'recolor',
              cell: controller.camera.cursor,
              color: hex,
            }),
          )
        }
      />
    </Popup>
  );
}
