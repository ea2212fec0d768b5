import {
  beardOf,
  beardWarnings,
  faceFrame,
  findHairline,
  hairlineWarnings,
  irisesOf,
  isBeardOutline,
  normedMetric,
  readHairline,
  round,
  USUAL_PUPIL_DISTANCE,
} from '@faceaura/measure';
import type { Analysis, AnalyzeInput, Refusal } from '@faceaura/tool-sdk';
import fitted from '../accuracy/fitted.json' with { type: 'json' };
import { answersTo, ask, askAboutOutline } from './advice/answers';
import { advisedFace } from './advice/needs';
import { recommend } from './advice/recommend';
import { classify, ranked } from './classifier/classify';
import { shapeFeatures } from './classifier/features';
import { drawMeasurements } from './drawing';
import { faceSize, isPupilDistance } from './eyewear/face-size';
import { isFrame, readFit } from './eyewear/frame-sizes';
import { wearsGlasses } from './eyewear/glasses-worn';
import { eyewearMetrics, ownFrameWidth } from './eyewear/metrics';
import { ownFrameIn } from './eyewear/own-frame';
import { paletteIn } from './eyewear/palette';
import { readForehead } from './forehead';
import { measure, measuredLines } from './measurements';
import { isShape } from './shapes';
import { isColour } from './eyewear/colours';

/** The second shape is named beside the first when its score is at least this share of the first's. */
const CLOSE_SECOND = 0.6;

export function analyze({ scan, options }: AnalyzeInput): Analysis | Refusal {
  const face = scan?.face;
  if (!scan || !face?.mesh) return { refusal: 'no-face' };
  const frame = faceFrame(face.mesh);
  const found = findHairline(face.patch, frame);
  const hairline = readHairline(options.hairline, found);
  if (!hairline) return { refusal: 'invalid-hairline', option: 'hairline' };
  const forehead = readForehead(options.forehead, frame);
  if (!forehead) return { refusal: 'invalid-forehead', option: 'forehead' };
  const { pupilDistance: typed, frame: id } = options;
  if (typed !== undefined && !isPupilDistance(typed)) {
    return { refusal: 'invalid-pupil-distance', option: 'pupilDistance' };
  }
  const own = ownFrameIn(options);
  if (options.ownFrame !== undefined && !own) return { refusal: 'invalid-own-frame', option: 'ownFrame' };

  const scores = classify(fitted.model, shapeFeatures(face.mesh), {
    addedLength: hairline.height - found.height,
    isForeheadNarrow: forehead.isPlaced && forehead.width < fitted.narrowForehead,
  });
  const [verdict, second] = ranked(scores);
  const runnerUp = scores[second] >= scores[verdict] * CLOSE_SECOND ? second : undefined;
  const adviceFor = isShape(options.adviceFor) ? options.adviceFor : verdict;
  const { lengthToWidth, foreheadToCheek, jawToCheek, chinAngle } = measure(
    measuredLines(frame, hairline.height, forehead.width),
  );
  const { norms } = fitted;
  const hasGlassesOn = wearsGlasses(face, options);
  const size = faceSize(scan, frame, typed);
  // Lenses shrink or enlarge the irises, and irises that give an impossible distance were misread.
  const hasScale =
    typed !== undefined || (irisesOf(face) === 'seen' && !hasGlassesOn && isPupilDistance(size.pupilDistance));
  const eyewear = {
    ...(hasScale && eyewearMetrics(size, typed !== undefined)),
    ...(own && { frameWidth: ownFrameWidth(own) }),
  };
  const { frameWidth: width } = eyewear;
  const sizing = width && { width: width.value, margin: (width.high ?? width.value) - width.value, own };
  // With no scale, frames are shown in proportion to the face.
  const shown = hasScale ? size : faceSize(scan, frame, USUAL_PUPIL_DISTANCE);
  const wearer = { pupilDistance: round(shown.pupilDistance, 2), faceWidth: width?.value ?? shown.frameWidth };
  const colour = isColour(options.frameColour) ? options.frameColour : undefined;
  const chosen = isFrame(id) ? { id, colour, fit: readFit(options.frameFit) } : undefined;
  const isBeard = isBeardOutline(face.patch, frame, options.outline);
  const questions = ask(options);

  const reading = {
    scores,
    metrics: {
      lengthToWidth: normedMetric(lengthToWidth, 'ratio', norms.lengthToWidth),
      foreheadToCheek: forehead.isPlaced
        ? normedMetric(foreheadToCheek, 'ratio', { ...norms.foreheadToCheek, margin: 0 })
        : { ...normedMetric(foreheadToCheek, 'ratio', norms.foreheadToCheek), isUnlisted: true },
      jawToCheek: normedMetric(jawToCheek, 'ratio', norms.jawToCheek),
      chinAngle: normedMetric(chinAngle, 'degrees', norms.chinAngle),
      ...eyewear,
    },
    ...(adviceFor !== verdict && { traits: { adviceFor } }),
  };

  return {
    verdict,
    ...(runnerUp && { runnerUp }),
    ...reading,
    portrait: [`portrait.${verdict}.${runnerUp ?? 'alone'}`],
    warnings: [...hairlineWarnings(hairline), ...beardWarnings(isBeard), ...(hasGlassesOn ? ['glasses-on'] : [])],
    offersRetake: hasGlassesOn,
    notes: [...(runnerUp ? ['between'] : []), 'ranges', 'geometric'],
    drawing: drawMeasurements(face.mesh, frame, hairline, forehead),
    questions: [...askAboutOutline(beardOf(face.patch, frame) !== 'none', isBeard, options), ...questions],
    recommendations: recommend(advisedFace(reading), answersTo(questions), {
      sizing,
      wearer,
      palette: paletteIn(options),
      undertone: options.undertone,
      chosen,
      sitter: { frame, hairline: hairline.height },
      isBeard,
    }),
  };
}
