// All that a tool may draw with. Published tools rely on every name here, so none may change or go.
export { Illustration, type IllustrationProps } from '@faceaura/results';
export {
  Button,
  Choice,
  Field,
  Notice,
  Panel,
  PhotoCrop,
  Tab,
  TabList,
  TabPanel,
  Tabs,
  type PhotoCropProps,
} from '@faceaura/ui';
export {
  MirrorSlot as Mirror,
  ScanGateSlot as ScanGate,
  UploaderSlot as Uploader,
  type MirrorProps,
  type ScanGateProps,
  type UploaderProps,
} from '@faceaura/uploader';
export { ToolGuide, type ToolGuideProps } from './tool-guide';
