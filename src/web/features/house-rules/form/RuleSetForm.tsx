import { BookOpen, Download, Link, Microscope, Scale, Upload } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { defineFromBytes, RULE_FILE_BYTES_TO_READ } from '../../../../notation/rule-file/bytes.ts';
import { MAX_NAME_LENGTH } from '../../../../notation/rule-file/shape.ts';
import { writeRuleFile } from '../../../../notation/rule-file/write.ts';
import type { Variant } from '../../../../rules/variant.ts';
import { definitionOf } from '../../../../variants/built-in.ts';
import { absoluteUrl, navigate } from '../../../kit/navigation/router.ts';
import { Button } from '../../../kit/ui/Button.tsx';
import { copyText } from '../../../kit/ui/clipboard.ts';
import { download, fileName } from '../../../kit/ui/download.ts';
import { FileChooser } from '../../../kit/ui/FileChooser.tsx';
import { TextField } from '../../../kit/ui/fields.tsx';
import { Card } from '../../../kit/ui/Page.tsx';
import { rulesQuery } from '../../../shared/rule-sets/rules-link.ts';
import { pagePath } from '../../../shared/teaching/pages.ts';
import { rename } from '../draft/draft.ts';
import { FairnessDialog } from '../fairness/FairnessDialog.tsx';
import { useText } from '../texts/en.ts';
import { edit, open } from '../work.ts';
import styles from './form.module.css';
import type { FormProps } from './form-props.ts';
import { Library } from './Library.tsx';

interface RuleSetFormProps extends FormProps {
  /** Undefined while the draft cannot be played. */
  readonly variant: Variant | undefined;
  readonly onRefusal: (error: unknown) => void;
}

export function RuleSetForm({ draft, variant, onRefusal }: RuleSetFormProps): ReactNode {
  const t = useText();
  const [tried, setTried] = useState<Variant>();

  function importFrom([file]: File[]): void {
    const start = file.slice(0, RULE_FILE_BYTES_TO_READ).arrayBuffer();
    start.then((bytes) => open(defineFromBytes(new Uint8Array(bytes)))).catch(onRefusal);
  }

  const actions = [
    ['fair.title', Scale, setTried],
    ['handbook', BookOpen, (rules) => navigate(pagePath(rules, 'board'))],
    ['analyse', Microscope, (rules) => navigate(`/analysis?${rulesQuery(rules)}`)],
    ['copyLink', Link, (rules) => copyText(absoluteUrl(`/house-rules?${rulesQuery(rules)}`))],
    [
      'export',
      Download,
      (rules) =>
        download(
          `${fileName(rules.name, 'rules')}.json`,
          writeRuleFile(definitionOf(rules)),
          'application/json',
        ),
    ],
  ] as const satisfies (readonly [string, unknown, (rules: Variant) => unknown])[];

  return (
    <>
      <Card className={styles.form}>
        <TextField
          label={t('name')}
          maxLength={MAX_NAME_LENGTH}
          value={draft.name}
          onChange={(name) => edit(rename(draft, name), 'name')}
        />
        <div className={styles.actions}>
          {actions.map(([key, icon, act]) => (
            <Button
              key={key}
              size="small"
              icon={icon}
              disabled={!variant}
              onClick={() => variant && act(variant)}
            >
              {t(key)}
            </Button>
          ))}
          <FileChooser size="small" icon={Upload} onFiles={importFrom}>
            {t('import')}
          </FileChooser>
        </div>
        {tried && <FairnessDialog variant={tried} onClose={() => setTried(undefined)} />}
      </Card>
      <Library />
    </>
  );
}
