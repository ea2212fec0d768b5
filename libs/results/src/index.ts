export { CardDialog, type CardDialogProps } from './card/card-dialog';
export { EmptyState } from './empty-state';
export { Illustration, type IllustrationProps } from './illustration';
export { formatMetric } from './metric-format';
export { ReportView, type ReportViewProps } from './report-view';
export { saveFile } from './save-file';
export { ScoreList } from './score-bars';
export { Sketch } from './sketch';
export { WordingContext, type Wording } from './wording';
