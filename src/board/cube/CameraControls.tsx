import { Box, Columns3, Grid3x3, RotateCcw, Rows3, ZoomIn, ZoomOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../../web/kit/ui/Button.tsx';
import { SPACING_RANGE } from '../../web/shared/board/spacing-store.ts';
import styles from './cube.module.css';
import { PRESETS, type Preset } from './scene/camera.ts';
import { useText } from './texts/index.ts';

export const ZOOM_STEP = 1.25;
const PRESET_ICONS = { angled: Box, front: Rows3, side: Columns3, top: Grid3x3 };

interface CameraControlsProps {
  readonly spacing: number;
  readonly onSpacing: (spacing: number) => void;
  readonly onLook: (preset: Preset) => void;
  readonly onZoom: (factor: number) => void;
  readonly onReset: () => void;
}

export function CameraControls(props: CameraControlsProps): ReactNode {
  const { spacing, onSpacing, onLook, onZoom, onReset } = props;
  const t = useText();
  return (
    <fieldset className={styles.controls} aria-label={t('camera')}>
      {PRESETS.map((preset) => (
        <IconButton
          key={preset}
          size="small"
          icon={PRESET_ICONS[preset]}
          label={t(`preset.${preset}`)}
          onClick={() => onLook(preset)}
        />
      ))}
      <input
        type="range"
        aria-label={t('spacing')}
        title={t('spacing')}
        min={SPACING_RANGE.least}
        max={SPACING_RANGE.most}
        step={0.05}
        value={spacing}
        onChange={({ target }) => onSpacing(target.valueAsNumber)}
      />
      <IconButton
        size="small"
        icon={ZoomIn}
        label={t('zoomIn')}
        onClick={() => onZoom(ZOOM_STEP)}
      />
      <IconButton
        size="small"
        icon={ZoomOut}
        label={t('zoomOut')}
        onClick={() => onZoom(1 / ZOOM_STEP)}
      />
      <IconButton size="small" icon={RotateCcw} label={t('reset')} onClick={onReset} />
    </fieldset>
  );
}
