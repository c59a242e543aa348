import {
  Box,
  Columns3,
  Grid3x3,
  RotateCcw,
  Rows3,
  ScanSearch,
  ZoomIn,
  ZoomOut,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { SPACING_RANGE, useWords } from '../host/host.ts';
import { IconButton } from '../host/widgets.tsx';
import styles from './cube.module.css';
import { PRESETS, type Preset } from './scene/camera.ts';

export const ZOOM_STEP = 1.25;
const PRESET_ICONS = { angled: Box, front: Rows3, side: Columns3, top: Grid3x3 };

interface CameraControlsProps {
  readonly spacing: number;
  readonly onSpacing: (spacing: number) => void;
  readonly onLook: (preset: Preset) => void;
  readonly onZoom: (factor: number) => void;
  readonly onFrame: () => void;
  readonly onReset: () => void;
}

export function CameraControls(props: CameraControlsProps): ReactNode {
  const { spacing, onSpacing, onLook, onZoom, onFrame, onReset } = props;
  const { t } = useWords();
  return (
    <fieldset className={styles.controls} aria-label={t('cube.camera')}>
      {PRESETS.map((preset) => (
        <IconButton
          key={preset}
          icon={PRESET_ICONS[preset]}
          label={t(`cube.preset.${preset}`)}
          onClick={() => onLook(preset)}
        />
      ))}
      <div className={styles.slider}>
        <input
          type="range"
          aria-label={t('cube.spacing')}
          title={t('cube.spacing')}
          min={SPACING_RANGE.least}
          max={SPACING_RANGE.most}
          step={0.05}
          value={spacing}
          onChange={({ currentTarget }) => onSpacing(currentTarget.valueAsNumber)}
        />
      </div>
      <IconButton icon={ZoomIn} label={t('cube.zoomIn')} onClick={() => onZoom(ZOOM_STEP)} />
      <IconButton icon={ZoomOut} label={t('cube.zoomOut')} onClick={() => onZoom(1 / ZOOM_STEP)} />
      <IconButton icon={ScanSearch} label={t('cube.frame')} onClick={onFrame} />
      <IconButton icon={RotateCcw} label={t('cube.reset')} onClick={onReset} />
    </fieldset>
  );
}
