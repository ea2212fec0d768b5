import type { ReactElement } from 'react';
import { InParts } from '../../../shared/loading/in-parts';
import { Hero } from './hero';
import { Journal } from './journal';
import {
  CallToAction,
  DataPrivacy,
  HowItWorks,
  IntelligentAnalysis,
  PremiumExperience,
  Science,
} from './story-sections';
import { SuccessMetrics } from './success-metrics';
import { ToolsSection } from './tools-section';

export function HomePage(): ReactElement {
  return (
    <InParts>
      <Hero />
      <ToolsSection />
      <IntelligentAnalysis />
      <PremiumExperience />
      <HowItWorks />
      <SuccessMetrics />
      <Science />
      <DataPrivacy />
      <CallToAction />
      <Journal />
    </InParts>
  );
}
