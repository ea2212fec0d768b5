export { EmptyState } from './empty-state';
export { Illustration, type IllustrationProps } from './illustration';
export { ReportView, type ReportViewProps } from './report-view';
