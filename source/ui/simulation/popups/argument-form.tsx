import type { ReactNode } from 'react';
import type { Field } from '../../../formats/fields.js';
import type { Json } from '../../../formats/scene.js';
import { argumentField } from '../../../worlds/calls/argument-fields.js';
import type { Parameter } from '../../../worlds/calls/parameter.js';
import { Form } from '../../kit/form.js';
import { Popup } from '../../kit/popup.js';

const WIDTH = 56;

interface ArgumentFormProps {
  readonly title: string;
  readonly parameters: readonly Parameter[];
  /** What was last typed, by title and parameter. The form adds to it. */
  readonly lastAnswers: Map<string, string>;
  readonly action: string;
  /** An `InputError` that it throws is shown in the form. */
  readonly onSubmit: (answers: (Json | undefined)[]) => void;
  readonly onClose: () => void;
}

/** Asks for the arguments of a constructor or a method, by its parameters' names. */
export function ArgumentForm(props: ArgumentFormProps): ReactNode {
  const { title, parameters, lastAnswers, action, onSubmit, onClose } = props;
  const rows = parameters.map((parameter) => {
    const key = `${title} ${parameter.name}`;
    const { wanted, read } = argumentField(parameter);
    const field: Field<Json | undefined> = {
      wanted,
      read(text, name) {
        const value = read(text, name);
        lastAnswers.set(key, String(text));
        return value;
      },
    };
    return { label: parameter.name, field, initial: lastAnswers.get(key) };
  });
  return (
    <Popup title={title} width={WIDTH} onClose={onClose}>
      <Form<Record<number, Json | undefined>>
        fields={Object.fromEntries(rows.entries())}
        action={action}
        onSubmit={(answers) => onSubmit(rows.map((_, index) => answers[index]))}
      />
    </Popup>
  );
}
