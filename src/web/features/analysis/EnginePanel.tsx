import { ChevronsDown, Crosshair, Settings2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { whiteView } from '../../../review/white-view.ts';
import type { Outcome } from '../../../rules/outcome.ts';
import { Button } from '../../kit/ui/Button.tsx';
import { ErrorNotice, Notice } from '../../kit/ui/feedback.tsx';
import { optionsOf, Segmented, Switch } from '../../kit/ui/fields.tsx';
import { Card, Stack } from '../../kit/ui/Page.tsx';
import { scoreText } from '../../shared/engine/score-text.ts';
import { useText as useEngineText } from '../../shared/engine/texts/en.ts';
import { describeOutcome } from '../../shared/game/outcome.ts';
import { EngineLine, type EngineLineProps } from './EngineLine.tsx';
import styles from './EnginePanel.module.css';
import { changePreferences, LINE_COUNTS, usePreferences } from './preferences-store.ts';
import { useText } from './texts/en.ts';
import type { LiveEngine } from './use-live-engine.ts';

function EngineSettings(): ReactNode {
  const t = useText();
  const { lines, arrows } = usePreferences();
  return (
    <Stack className={styles.settings}>
      <Segmented
        label={t('engine.lines')}
        value={lines}
        options={optionsOf(LINE_COUNTS)}
        onChange={(value) => changePreferences({ lines: value })}
      />
      <Switch
        label={t('engine.arrows')}
        checked={arrows}
        onChange={(value) => changePreferences({ arrows: value })}
      />
    </Stack>
  );
}

interface EnginePanelProps extends Omit<EngineLineProps, 'line'> {
  readonly live: LiveEngine;
  /** How the board has ended the game here, if it has. */
  readonly outcome: Outcome | undefined;
  readonly paused: boolean;
  readonly showsThreat: boolean;
  /** Undefined where the position can have no threat. */
  readonly onToggleThreat: (() => void) | undefined;
}

export function EnginePanel(props: EnginePanelProps): ReactNode {
  const { live, outcome, paused, showsThreat, onToggleThreat, ...row } = props;
  const t = useText();
  const engineText = useEngineText();
  const { engine, lines } = usePreferences();
  const [showsSettings, setShowsSettings] = useState(false);
  // The lines hold still while one of them is being looked at.
  const [held, setHeld] = useState(live.report);
  if (!row.preview && held !== live.report) setHeld(live.report);
  const report = row.preview ? held : live.report;
  const { variant, turn } = row.snapshot;
  const best = report?.lines[0];
  const ending = outcome && describeOutcome(outcome);
  const score = best && scoreText(whiteView(variant, best.score, turn).score);
  const progress = report ? t('engine.depth', { depth: report.depth }) : t('engine.starting');
  const activity = paused ? t('engine.paused') : progress;
  // Empty rows hold the place, so that the moves below do not jump with every step.
  const rows = LINE_COUNTS.slice(0, engine && !paused ? lines : 0);

  return (
    <Card flush className={styles.panel} aria-label={t('engine.title')}>
      <div className={styles.head}>
        <div className={styles.switch}>
          <Switch
            label={t('engine.title')}
            checked={engine}
            onChange={(value) => changePreferences({ engine: value })}
          />
        </div>
        <strong data-testid="score">{ending?.score ?? score}</strong>
        <span className={styles.status}>
          {ending?.reason ?? (engine ? activity : t('engine.off'))}
        </span>
        {live.resting && best && (
          <Button
            size="small"
            icon={ChevronsDown}
            label={t('engine.deeper')}
            onClick={live.goDeeper}
          />
        )}
        <Button
          size="small"
          icon={Crosshair}
          label={t('threat.show')}
          aria-pressed={showsThreat}
          disabled={!onToggleThreat}
          onClick={onToggleThreat}
        />
        <Button
          size="small"
          icon={Settings2}
          label={t('engine.settings')}
          aria-expanded={showsSettings}
          onClick={() => setShowsSettings(!showsSettings)}
        />
      </div>
      {showsSettings && <EngineSettings />}
      <ErrorNotice error={live.error} />
      {report?.lacksNetwork && <Notice>{engineText('weaker')}</Notice>}
      {rows.length > 0 && (
        <ol className={styles.lines} aria-label={t('engine.bestLines')}>
          {rows.map((rank) => {
            const line = report?.lines[rank - 1];
            return line ? (
              <EngineLine key={rank} line={line} {...row} />
            ) : (
              <li key={rank} aria-hidden />
            );
          })}
        </ol>
      )}
    </Card>
  );
}
