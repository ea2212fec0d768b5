import { Slot } from '@radix-ui/react-slot';
import { cva, type VariantProps } from 'class-variance-authority';
import type { ComponentProps, ReactElement } from 'react';

// `outline`, `ghost` and `link` take the colour of the text around them, so they suit dark surfaces too.
const buttonVariants = cva(
  'inline-flex max-w-full shrink-0 cursor-pointer items-center justify-center gap-2.5 rounded-xs border text-center transition-colors duration-200 disabled:cursor-not-allowed disabled:opacity-50 [&_svg]:size-4 [&_svg]:shrink-0',
  {
    variants: {
      variant: {
        default: 'caps border-ink bg-ink text-white hover:border-gold-deep hover:bg-gold-deep',
        destructive: 'caps border-danger bg-danger text-white hover:bg-danger/90',
        outline: 'caps border-current/45 hover:border-current hover:bg-current/5',
        secondary: 'caps border-sand bg-sand text-ink hover:border-line hover:bg-line',
        ghost: 'caps border-transparent hover:bg-current/8',
        link: 'border-transparent underline decoration-gold underline-offset-4 hover:decoration-current',
        gold: 'caps border-gold bg-gold text-ink hover:border-gold-pale hover:bg-gold-pale',
      },
      size: { default: 'min-h-11 py-2', sm: 'min-h-9 py-1.5', lg: 'min-h-14 py-3', icon: 'size-11 [&_svg]:size-5!' },
    },
    compoundVariants: [
      { size: 'default', className: 'px-6' },
      { size: 'sm', className: 'px-4' },
      { size: 'lg', className: 'px-9' },
      { variant: 'link', className: 'px-0!' },
    ],
    defaultVariants: { variant: 'default', size: 'default' },
  },
);

export interface ButtonProps extends ComponentProps<'button'>, VariantProps<typeof buttonVariants> {
  /** Styles the one child, such as a link, instead of drawing a button. */
  asChild?: boolean;
}

export function Button({ asChild, variant, size, className, ...props }: ButtonProps): ReactElement {
  const classes = buttonVariants({ variant, size, className });
  return asChild ? <Slot className={classes} {...props} /> : <button type="button" className={classes} {...props} />;
}
